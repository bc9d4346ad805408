import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diagnose } from '../../../src/logic/puzzle/diagnosis';
import type { PuzzleGame } from '../../../src/logic/puzzle/load';
import { outcomeOf, withOtherTailRule } from '../../../src/logic/puzzle/outcome';
import { anyGame, drawnPuzzle, EXAMPLE, scoreNaively } from '../../support/puzzles';

const iGot = (got: number, game: PuzzleGame) => diagnose(game, outcomeOf(game), got);

const CORNER = `
  .2.
  1..
  ...`;

test.each([
  ['fatal move', EXAMPLE, 321, 21],
  ['100 instead of 101', EXAMPLE, 317, 6],
  ['no collision check against the body', drawnPuzzle('.12.', 'RRLL'), 204, 3],
  ['no collision check at all', drawnPuzzle('.1', 'UDR'), 103, 1],
  ['the other tail rule, "solid"', drawnPuzzle('.1.', 'RLRR'), 101, 2],
  ['the other tail rule, "vacates"', drawnPuzzle('.1.', 'RLRR', 'solid'), 104, 2],
  ['x and y swapped', drawnPuzzle(CORNER, 'DD'), 2, 1],
  ['all fruit on the board at once', drawnPuzzle(CORNER, 'RDL'), 203, 1],
  ['20x20 instead of 8x8', EXAMPLE, 321, 21],
  ['8x8 instead of 20x20', { ...EXAMPLE, size: { width: 20, height: 20 } }, 320, 21],
  ['4x2 instead of 3x1', drawnPuzzle('...', 'RRRRR'), 3, 3],
])('recognises %s', (words, game, got, departsAt) => {
  expect(iGot(got, game).suspects).toContainEqual({
    mistake: expect.stringContaining(words),
    departsAt,
  });
});

test('says the right score, the likely mistake and its first move', () => {
  expect(iGot(317, EXAMPLE).lines).toEqual([
    'The right score is 320, not 317.',
    'The likely mistake is scoring a fruit move as 100 instead of 101. It first departs from the right game at move 6.',
  ]);
});

test('says so when the score is right, and when no mistake fits', () => {
  expect(iGot(320, EXAMPLE)).toEqual({ suspects: [], lines: ['320 is the right score.'] });
  expect(iGot(999, EXAMPLE).suspects).toEqual([]);
  expect(iGot(999, EXAMPLE).lines[1]).toMatch(/^None of the known mistakes/);
});

test('the move named is the first after which a naive solver with that mistake is off', () => {
  const mistakes: [string, (game: PuzzleGame) => PuzzleGame][] = [
    ['tail rule', withOtherTailRule],
    ['swapped', (game) => ({ ...game, fruit: game.fruit.map(([x, y]) => [y, x]) })],
  ];
  fc.assert(
    fc.property(anyGame, fc.constantFrom(...mistakes), (game, [words, misread]) => {
      const right = scoreNaively(game).scores;
      const wrong = scoreNaively(misread(game)).scores;
      const got = wrong[wrong.length - 1];
      fc.pre(got !== right.at(-1));
      let departsAt = 0;
      while (right[departsAt] === wrong[departsAt]) departsAt++;
      expect(iGot(got, game).suspects).toContainEqual({
        mistake: expect.stringContaining(words),
        departsAt,
      });
    }),
    { seed: 1, numRuns: 200 },
  );
});
