import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cooperative } from '../../../../src/logic/ai/cooperative/cooperative';
import { ColonyGame } from '../../../../src/logic/colony/game';
import { positionOf } from '../../../../src/logic/colony/position';
import { TAIL_RULES, type TailRule } from '../../../../src/logic/core/board';
import { playOut } from '../../../support/colonies';
import { anySetup, expectSameAfterRestore, plansOf, playWatched, reasons, setupOf } from './games';

const SLOW = { timeout: 60_000 };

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
      (colony) => reasons(colony).filter((purpose) => purpose === 'asleep').length,
    );
    expect(before).toBeGreaterThan(40);
    expect(after).toBeGreaterThanOrEqual(before - 2);
    expect(playOut(resumed).ending).toBe('full');
  });
});

test('a game goes on from any checkpoint as it did the first time', SLOW, () => {
  fc.assert(fc.property(anySetup, fc.nat(120), expectSameAfterRestore), { seed: 1, numRuns: 60 });
});

test.each(TAIL_RULES)(
  'a game restored at every tick ends as it does unbroken, with tail %s',
  (tail) => {
    for (let seed = 0; seed < 3; seed++) {
      const game = ColonyGame.start(setupOf(9, 8 + seed, { tail, seed }), cooperative);
      let restored = game.checkpoint().restore();
      while (!game.isOver) {
        restored = restored.checkpoint().restore();
        game.advance();
        restored.advance();
        expect(plansOf(restored)).toEqual(plansOf(game));
      }
    }
  },
);

test.each(TAIL_RULES)('rectangles end in a sure win, where the tail is %s', (tail) => {
  for (const [width, height] of [
    [14, 11],
    [11, 14],
    [16, 9],
    [12, 7],
    [9, 20],
    [13, 13],
    [6, 6],
  ]) {
    const kinds: string[] = [];
    const game = playWatched(setupOf(width, height, { tail }), Infinity, ({ world, plan }) => {
      const isDecided = plan.move !== undefined && plan.reason.kind !== 'asleep';
      if (isDecided && !world.board.isFull) kinds.push(plan.reason.kind);
    });
    expect(game.ending).toBe('full');
    expect(new Set(kinds.slice(kinds.indexOf('sure win')))).toEqual(new Set(['sure win']));
    expect(kinds).toContain('endgame');
  }
});
