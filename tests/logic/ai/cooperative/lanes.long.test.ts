import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENDGAME_CELLS } from '../../../../src/logic/ai/cooperative/tuning';
import type { ColonySetup } from '../../../../src/logic/colony/rules';
import { TAIL_RULES } from '../../../../src/logic/core/board';
import type { Cell } from '../../../../src/logic/core/grid';
import { playWatched } from './games';

describe('the guarantee', () => {
  /** Plays up to the endgame, and lists each turn in which a lane failed without its cause. */
  function brokenPromises(setup: ColonySetup) {
    const faults: string[] = [];
    const holdings: (readonly Cell[])[] = [];
    const fed = new Set<number>();
    playWatched(setup, 200, ({ world: { board, food }, snake, plan }) => {
      if (board.grid.area - board.covered <= ENDGAME_CELLS) return;
      const reserved = holdings[snake.id] ?? [];
      if (reserved.includes(food)) fed.add(snake.id);
      const hasLane =
        plan.reserved.length > 0 || plan.purpose === 'nesting' || plan.reason.kind === 'asleep';
      if (reserved.length > 0 && !hasLane && !('objection' in plan.reason) && !fed.has(snake.id)) {
        faults.push(`${snake.id} lost its lane`);
      }
      if (plan.wayBack.length > 0 && !reserved.includes(food)) fed.delete(snake.id);

      holdings.forEach((cells, id) => {
        if (id === snake.id) return;
        if (plan.reserved.some((cell) => cells.includes(cell))) {
          faults.push(`${snake.id} overlaps ${id}`);
        }
        if (!cells.includes(plan.route[0])) return;
        if (plan.purpose !== 'seeking space') faults.push(`${snake.id} trespasses on ${id}`);
        holdings[id] = [];
      });
      // A dividing snake's holdings are about to be shared with its newborn.
      holdings[snake.id] = snake.length === 7 && plan.route[0] === food ? [] : plan.reserved;
    });
    return faults;
  }

  test('lanes never overlap, and one is lost only to food on it, a trespass or a gamble', () => {
    const side = fc.integer({ min: 9, max: 14 });
    const setups = fc.record({
      size: fc.record({ width: side, height: side }),
      tail: fc.constantFrom(...TAIL_RULES),
      seed: fc.nat(),
      snakes: fc.integer({ min: 1, max: 10 }),
    });
    fc.assert(
      fc.property(setups, (setup) => {
        expect(brokenPromises(setup)).toEqual([]);
      }),
      { seed: 1, numRuns: 40 },
    );
  }, 60_000);
});
