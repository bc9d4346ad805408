import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cooperative } from '../../../../src/logic/ai/cooperative/cooperative';
import type { StrategyFactory } from '../../../../src/logic/ai/strategy';
import type { TailRule } from '../../../../src/logic/core/board';
import { ColonyGame } from '../../../../src/logic/colony/game';
import { firstPlan, playOut, smallSetup } from '../../../support/colonies';

const GAMES = 20;

function fills(width: number, height: number, tail: TailRule, snakes = 1) {
  return Array.from({ length: GAMES }, (_, seed) => {
    const game = ColonyGame.start({ size: { width, height }, tail, seed, snakes }, cooperative);
    return playOut(game).world.board.covered / (width * height);
  }).sort((a, b) => a - b);
}

describe('the result', () => {
  test.each([
    [10, 10, 1],
    [11, 11, 1],
    [13, 10, 1],
    [24, 6, 1],
    [12, 12, 18],
  ])('%i×%i from %i snakes fills in 9 games of 10', (width, height, snakes) => {
    expect(fills(width, height, 'vacates', snakes)[GAMES / 10]).toBe(1);
  });

  test('with a solid tail the median fill is over 95%', () => {
    expect(fills(13, 13, 'solid')[GAMES / 2]).toBeGreaterThan(0.95);
  });
});

describe('the guarantee', () => {
  /** Plays a game, and lists each turn in which the promise of a lane failed without its cause. */
  function brokenPromises(setup: Parameters<typeof ColonyGame.start>[0]) {
    const faults: string[] = [];
    const holdings: (readonly number[])[] = [];
    const watched: StrategyFactory = (world) => {
      const strategy = cooperative(world);
      const fed = new Set<number>();
      return {
        beginTick: () => strategy.beginTick?.(),
        plan(snake) {
          const held = holdings[snake.id] ?? [];
          const plan = strategy.plan(snake);
          if (held.includes(world.food)) fed.add(snake.id);
          const hasLane = plan.held.length > 0 || plan.reason === 'nesting';
          const gambles = plan.reason === 'hunting' && world.tick - world.lastMeal > 40;
          if (held.length > 0 && !hasLane && !gambles && !fed.has(snake.id)) {
            faults.push(`${snake.id} lost its lane`);
          }
          if (plan.reason !== 'nesting' && !held.includes(world.food)) fed.delete(snake.id);

          holdings.forEach((cells, id) => {
            if (id === snake.id) return;
            if (plan.held.some((cell) => cells.includes(cell))) {
              faults.push(`${snake.id} overlaps ${id}`);
            }
            if (!cells.includes(plan.route[0])) return;
            if (hasLane) faults.push(`${snake.id} trespasses on ${id}`);
            holdings[id] = [];
          });
          // A dividing snake's holdings are about to be shared with its newborn.
          holdings[snake.id] = snake.length === 7 && plan.route[0] === world.food ? [] : plan.held;
          return plan;
        },
      };
    };
    playOut(ColonyGame.start(setup, watched, 400));
    return faults;
  }

  test('lanes never overlap, and one is lost only to food on it, a trespass or a gamble', () => {
    fc.assert(
      fc.property(smallSetup, (setup) => {
        expect(brokenPromises(setup)).toEqual([]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('a snake with no loop in reach takes the move with most room', () => {
    const { plan } = firstPlan(
      cooperative,
      `
      . A . . * .
      B ^ C < < <
      ^ ^ < > > v
      ^ < . . . D`,
    );
    expect(plan).toMatchObject({ move: 'R', reason: 'seeking room', held: [] });
  });
});

test('while there is room every snake is on the move, and none retires', () => {
  const setup = { size: { width: 16, height: 16 }, tail: 'vacates', seed: 1, snakes: 1 } as const;
  const game = ColonyGame.start(setup, cooperative);
  const reasons = new Set<string>();
  while (game.world.board.covered < 64) {
    game.advance();
    for (const { plan } of game.turns) reasons.add(plan.reason);
  }
  expect([...reasons]).toEqual(expect.arrayContaining(['hunting', 'ranging']));
  expect([...reasons]).not.toContain('nesting');
  expect([...reasons]).not.toContain('stuck');
});
