import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_AIS } from '../../../src/logic/ai/ai-list';
import { ColonyGame } from '../../../src/logic/colony/game';
import type { World } from '../../../src/logic/colony/world';
import { NO_CELL } from '../../../src/logic/core/grid';
import { playOut, smallSetup } from '../../support/colonies';
import { draw } from '../../support/drawn-board';

/** Every invariant of the rules that a board breaks. */
function faultsOf({ board, snakes, food }: World, startingSnakes: number) {
  const cells = snakes.flatMap((snake) => snake.cells());
  const meals = snakes.reduce((sum, snake) => sum + snake.meals, 0);
  const invariants = {
    'no overlap': new Set(cells).size === cells.length,
    'a cell for each meal':
      cells.length === 4 * startingSnakes + meals && cells.length === board.covered,
    'sizes 4 to 7': snakes.every(({ length }) => length >= 4 && length <= 7),
    'on the board': cells.every((cell) => board.grid.contains(...board.grid.pointOf(cell))),
    'the board knows its snakes': snakes.every((snake) =>
      snake.cells().every((cell) => board.occupant(cell) === snake.id),
    ),
    'no gaps': snakes.every((snake) =>
      snake
        .cells()
        .slice(1)
        .every((cell, index) => board.grid.distance(cell, snake.at(index)) === 1),
    ),
    'food on an empty cell': board.isFull ? food === NO_CELL : board.isEmpty(food),
  };
  return Object.entries(invariants).flatMap(([name, holds]) => (holds ? [] : name));
}

describe.each(Object.entries(BUILT_IN_AIS))('a game played by %s', (_, { create: createAi }) => {
  test('keeps every invariant until it ends', () => {
    fc.assert(
      fc.property(smallSetup, (setup) => {
        const game = ColonyGame.start(setup, createAi);
        const faults = faultsOf(game.world, setup.snakes);
        while (!game.isOver) {
          game.advance();
          faults.push(...faultsOf(game.world, setup.snakes));
        }
        expect(faults).toEqual([]);
        expect(game.foul).toBeUndefined();
        expect(game.ending === 'full').toBe(game.world.board.isFull);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('is the same when restored after every tick, or interrupted within them', () => {
    fc.assert(
      fc.property(smallSetup, (setup) => {
        const straight = playOut(ColonyGame.start(setup, createAi, 250));
        let game = ColonyGame.start(setup, createAi, 250);
        while (!game.isOver) {
          game = game.checkpoint().restore();
          while (!game.advance(() => true));
        }
        expect(game.foul).toBeUndefined();
        expect([game.tick, draw(game.world)]).toEqual([straight.tick, draw(straight.world)]);
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  test('runs on the largest board', () => {
    const setup = {
      size: { width: 1000, height: 1000 },
      tail: 'solid',
      seed: 1,
      snakes: 1,
    } as const;
    expect(playOut(ColonyGame.start(setup, createAi, 2000)).world.board.covered).toBeGreaterThan(4);
  });
});
