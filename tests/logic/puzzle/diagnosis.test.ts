import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diagnose } from '../../../src/logic/puzzle/diagnosis';
import { rightSolver } from '../../../src/logic/puzzle/diagnosis/mistakes';
import { playAs } from '../../../src/logic/puzzle/diagnosis/solver';
import type { PuzzleGame } from '../../../src/logic/puzzle/game';
import { loadPuzzle } from '../../../src/logic/puzzle/load';
import { outcomeOf, withOtherTailRule } from '../../../src/logic/puzzle/outcome';
import { anyGame, drawnPuzzle, EXAMPLE, scoreNaively } from '../../support/puzzles';
import { generatedGame } from './chance';

function iGot(got: number, game: PuzzleGame, at?: number) {
  const { lines, explanations } = diagnose(game, got, at);
  const suspects = explanations.map(({ mistakes, departsAt, endsAfter }) => ({
    mistakes: mistakes.map(({ name }) => name),
    departsAt,
    endsAfter,
  }));
  return { lines, suspects };
}
const onSix = (text: string) =>
  loadPuzzle(text, { defaultSize: { width: 6, height: 6 }, tail: 'vacates' });

const CORNER = `
  .2.
  1..
  ...`;

test.each([
  ['fatal move', EXAMPLE, 321, 21],
  ['100 instead of 101', EXAMPLE, 317, 6],
  ['no collision check against the body', drawnPuzzle('.12.', 'RRLL'), 204, 3],
  ['a snake that never grows', drawnPuzzle('.12.', 'RRLL'), 204, 3],
  ['a tail that is never cleared', onSix('2,0 5,5 RRDLULDDDD'), 104, 5],
  ['a reversal', drawnPuzzle('...1', 'RLRRR'), 1, 2],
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
    mistakes: [expect.stringContaining(words)],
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
  expect(iGot(320, EXAMPLE)).toMatchObject({ suspects: [], lines: ['320 is the right score.'] });
  expect(iGot(999, EXAMPLE).suspects).toEqual([]);
  expect(iGot(999, EXAMPLE).lines[1]).toMatch(/^Nothing known fits .* your score after a move/);
});

test('no answer takes more than three assumptions, an early end among them', () => {
  const game = generatedGame(1);
  const counts = Array.from({ length: 300 }, (_, step) => iGot(7 * step, game).suspects)
    .flat()
    .map(({ mistakes, endsAfter }) => mistakes.length + (endsAfter === undefined ? 0 : 1));
  expect(Math.max(...counts)).toBe(3);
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
        mistakes: [expect.stringContaining(words)],
        departsAt,
      });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a solver with no mistake plays as the rules do', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const { moves, meals } = outcomeOf(game);
      expect(playAs(rightSolver(game), game)).toMatchObject({ moves, meals });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['2,0 5,5 RRDLULDDDD', 104, 'move 5, which enters 1,0, a cell that the snake had left'],
  ['5,5 RRLD', 2, 'move 3, which is a reversal at length 1'],
  ['1,0 RRLD', 102, 'move 3, which enters 1,0, the cell that the tail is leaving'],
  ['3,0 RRRR', 2, 'move 3, which eats the fruit at 3,0'],
  ['0,5 RRRRRD', 4, 'move 5, which enters the last column, at 5,0'],
  ['0,5 RRRRD', 2, 'Nothing is special about move 3, so your list may be cut short'],
])('on %s, %i is an early end', (text, got, words) => {
  expect(iGot(got, onSix(text)).lines).toContainEqual(expect.stringContaining(words));
});

test('the right score of any earlier move is recognised, and that move is named', () => {
  const game = generatedGame(1);
  const scores = scoreNaively(game).scores.slice(0, -1);
  expect(scores.length).toBeGreaterThan(50);
  scores.forEach((score, move) => {
    const earlyEnd = { mistakes: [], endsAfter: move, departsAt: move + 1 };
    expect(iGot(score, game).suspects).toContainEqual(earlyEnd);
  });
});

test('finds three mistakes together, and ranks them above two with an early end', () => {
  const [first, second] = iGot(204, onSix('4,4 0,2 0,1 RRRDDD')).suspects;
  expect(first.mistakes.join()).toMatch(/100 instead of 101.*y,x.*all fruit/);
  expect([second.mistakes.length, second.endsAfter]).toEqual([2, 4]);
});

test('finds a mistake together with a list cut short', () => {
  const { lines } = iGot(412, onSix('1,0 2,0 3,0 4,0 0,5 RRRRDLULLLDDDDD'));
  expect(lines[1]).toMatch(
    /^This fits.*no collision check against the body.*last 3 moves are missing/,
  );
});

test('a score after a move is checked against that move', () => {
  expect(iGot(209, EXAMPLE, 9).lines).toEqual(['209 is the right score after move 9.']);
  expect(iGot(207, EXAMPLE, 9).lines.slice(0, 2)).toEqual([
    'The right score after move 9 is 209, not 207.',
    expect.stringContaining('100 instead of 101'),
  ]);
  expect(iGot(106, EXAMPLE, 5).lines[1]).toContain('numbering the moves from 0');
});
