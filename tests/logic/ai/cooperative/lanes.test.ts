import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cooperative } from '../../../../src/logic/ai/cooperative/cooperative';
import { Lanes, newLane, onward, routeLeft } from '../../../../src/logic/ai/cooperative/lanes';
import { Loops } from '../../../../src/logic/ai/cooperative/loops';
import type { ColonySetup } from '../../../../src/logic/colony/rules';
import { TAIL_RULES, type TailRule } from '../../../../src/logic/core/board';
import type { Cell } from '../../../../src/logic/core/grid';
import { firstPlan } from '../../../support/colonies';
import { draw, drawnColony, rowsOf } from '../../../support/drawn-board';
import { playWatched } from './games';

function drawnLanes(drawing: string, tail?: TailRule) {
  const { world } = drawnColony(drawing, tail);
  const lanes = new Lanes(world);
  const at = (x: number, y: number) => world.board.grid.cellAt(x, y);
  return { world, lanes, loops: new Loops(world, lanes), at };
}

/** The board with the loop that snake A would hold where it lies. */
function loopOn(drawing: string, tail?: TailRule) {
  const { world, loops } = drawnLanes(drawing, tail);
  const [way] = loops.after(world.snakes[0], []);
  return way.length > 0 ? draw(world, way) : undefined;
}

describe('finding a loop', () => {
  test('a straight snake of 4 needs two cells, or three with a solid tail', () => {
    const drawing = `
      > > > A *
      . . . . .`;
    expect(loopOn(drawing)?.[1]).toBe('..oo.');
    expect(loopOn(drawing, 'solid')?.[1]).toBe('.ooo.');
  });

  test('a coiled snake needs none', () => {
    expect(
      loopOn(`
      v < *
      > A .`),
    ).toEqual(['v<*', '>A.']);
  });

  test('from a corridor, the lane leads out to where there is room to turn', () => {
    expect(
      loopOn(`
      > > > A . . . *
      > > > > B . . .`),
    ).toEqual(
      rowsOf(`
      > > > A o o o *
      > > > > B o o .`),
    );
  });

  test('a loop never crosses the food', () => {
    expect(
      loopOn(`
      > > > A
      . . * .`),
    ).toBeUndefined();
  });

  test('a snake of 7 cannot turn in 2×3', () => {
    expect(
      loopOn(`
      > > > > > > A . . .
      * > > > > > B . . .`),
    ).toBeUndefined();
  });
});

describe('right of way', () => {
  test('no snake loops through the cells that another holds, until it lets go', () => {
    const { world, lanes, loops } = drawnLanes(`
      * > > > A
      . . . . .
      . > > > B`);
    const [a, b] = world.snakes;
    lanes.hold(a.id, newLane('ranging', [], loops.after(a, [])[0]));
    expect(loops.after(b, [])[0]).toEqual([]);
    lanes.hold(a.id, undefined);
    expect(loops.after(b, [])[0]).toHaveLength(5);
  });

  test('a snake lets go of its route as it walks, and then goes round its loop', () => {
    const { lanes, at } = drawnLanes(`
      > > > A . . . .
      * . . . . . . .`);
    const loop = [at(6, 0), at(7, 0), at(7, 1), at(6, 1), at(6, 0)];
    let lane = newLane('ranging', [at(4, 0), at(5, 0), at(6, 0)], loop);
    const walked = Array.from({ length: 8 }, () => {
      lane = onward(lane);
      const [next] = routeLeft(lane);
      lanes.advance(0, lane);
      return next;
    });
    expect(walked).toEqual([at(4, 0), at(5, 0), ...loop, at(7, 0)]);
    expect(new Set(walked.filter((cell) => lanes.holder(cell) === 0))).toEqual(new Set(loop));
  });

  test('a snake with no loop in reach takes the move with most room', () => {
    const { plan } = firstPlan(
      cooperative,
      `
      . A . . . . . . . . . . . . . . . . . . * . . . . . . .
      B ^ C < < < D < < < < < < E < < < < < < F < < < < < < .
      ^ ^ < . . . . . . . . . . . . . . . . . . . . . . . . .
      ^ < . . . . . . . . . . . . . . . . . . . . . . . . . .`,
    );
    expect([plan.move, plan.errand, plan.held]).toEqual(['R', 'seeking room', []]);
  });
});

describe('the guarantee', () => {
  /** Plays up to the endgame, and lists each turn in which a lane failed without its cause. */
  function brokenPromises(setup: ColonySetup) {
    const faults: string[] = [];
    const holdings: (readonly Cell[])[] = [];
    const fed = new Set<number>();
    playWatched(setup, 200, ({ world: { board, food }, snake, plan }) => {
      if (board.grid.area - board.covered <= 48) return;
      const held = holdings[snake.id] ?? [];
      if (held.includes(food)) fed.add(snake.id);
      const hasLane =
        plan.held.length > 0 || plan.errand === 'nesting' || plan.reason.kind === 'asleep';
      if (held.length > 0 && !hasLane && !('objection' in plan.reason) && !fed.has(snake.id)) {
        faults.push(`${snake.id} lost its lane`);
      }
      if (plan.wayBack.length > 0 && !held.includes(food)) fed.delete(snake.id);

      holdings.forEach((cells, id) => {
        if (id === snake.id) return;
        if (plan.held.some((cell) => cells.includes(cell))) {
          faults.push(`${snake.id} overlaps ${id}`);
        }
        if (!cells.includes(plan.route[0])) return;
        if (plan.errand !== 'seeking room') faults.push(`${snake.id} trespasses on ${id}`);
        holdings[id] = [];
      });
      // A dividing snake's holdings are about to be shared with its newborn.
      holdings[snake.id] = snake.length === 7 && plan.route[0] === food ? [] : plan.held;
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
