import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cooperative } from '../../../../src/logic/ai/cooperative/cooperative';
import { ColonyGame } from '../../../../src/logic/colony/game';
import { positionOf } from '../../../../src/logic/colony/position';
import type { ColonySetup } from '../../../../src/logic/colony/rules';
import type { TailRule } from '../../../../src/logic/core/board';
import { playOut } from '../../../support/colonies';
import { draw } from '../../../support/drawn-board';
import { anySetup, reasons } from './games';

const SLOW = { timeout: 60_000 };

function setupOf(width: number, height: number, more?: Partial<ColonySetup>): ColonySetup {
  return { size: { width, height }, tail: 'vacates', seed: 1, snakes: 1, ...more };
}

/** The cells that each of a few games leaves empty, fewest first. */
function cellsLeft(games: number, width: number, height: number, tail: TailRule, snakes: number) {
  return Array.from({ length: games }, (_, seed) => {
    const game = ColonyGame.start(setupOf(width, height, { tail, seed, snakes }), cooperative);
    return width * height - playOut(game).world.board.covered;
  }).sort((a, b) => a - b);
}

describe('the result', SLOW, () => {
  test.each([
    [10, 10, 1],
    [11, 11, 1],
    [13, 10, 1],
    [60, 4, 1],
    [12, 12, 18],
    [40, 3, 15],
  ])('%i×%i from %i snakes fills in 4 games of 5', (width, height, snakes) => {
    expect(cellsLeft(5, width, height, 'vacates', snakes)[3]).toBe(0);
  });

  test.each([1, 21])('with a solid tail, 13×13 from %i snakes fills in 9 games of 11', (snakes) => {
    expect(cellsLeft(11, 13, 13, 'solid', snakes)[8]).toBe(0);
  });

  test('a colony that is put on a late board with no memory finds its nest again', () => {
    const game = ColonyGame.start(setupOf(16, 16), cooperative);
    while (game.world.board.covered < 200) game.advance();
    const resumed = ColonyGame.start(
      setupOf(16, 16, { board: positionOf(game.world) }),
      cooperative,
    );
    resumed.advance();
    const [before, after] = [game, resumed].map(
      (colony) => reasons(colony).filter((errand) => errand === 'asleep').length,
    );
    expect(before).toBeGreaterThan(40);
    expect(after).toBeGreaterThanOrEqual(before - 2);
    expect(playOut(resumed).ending).toBe('full');
  });
});

test('a game goes on from any checkpoint as it did the first time', SLOW, () => {
  fc.assert(
    fc.property(anySetup, fc.nat(120), (setup, tick) => {
      const game = ColonyGame.start(setup, cooperative, tick + 30);
      while (game.tick < tick && !game.isOver) game.advance();
      const restored = game.checkpoint().restore();
      while (!game.isOver) {
        game.advance();
        restored.advance();
        expect([draw(restored.world), reasons(restored)]).toEqual([
          draw(game.world),
          reasons(game),
        ]);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('while there is room every snake is on the move, and none retires', () => {
  const game = ColonyGame.start(setupOf(16, 16), cooperative);
  const seen = new Set<string>();
  while (game.world.board.covered < 56) {
    game.advance();
    for (const errand of reasons(game)) seen.add(errand);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['hunting', 'ranging']));
  expect([...seen]).not.toContain('nesting');
  expect([...seen]).not.toContain('stuck');
});
