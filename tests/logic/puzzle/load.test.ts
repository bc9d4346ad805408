import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeReading } from '../../../src/logic/puzzle/describe';
import { printPuzzle } from '../../../src/logic/puzzle/format';
import { type LoadOptions, loadPuzzle } from '../../../src/logic/puzzle/load';
import { outcomeOf } from '../../../src/logic/puzzle/outcome';
import { EXAMPLE, refusalOf, scoreNaively } from '../../support/puzzles';

const square = (side: number) => ({ width: side, height: side });
const OPTIONS: LoadOptions = { defaultSize: square(20), tail: 'vacates' };
const loadSample = (name: string) =>
  loadPuzzle(readFileSync(`assets/samples/${name}.txt`, 'utf8'), OPTIONS);

test("the size is the user's choice, else the file's, else the default", () => {
  const stated = 'size\n8x8\nfruit\nmoves';
  expect(loadPuzzle(stated, { ...OPTIONS, chosenSize: square(5) }).size).toEqual(square(5));
  expect(loadPuzzle(stated, OPTIONS).size).toEqual(square(8));
  expect(loadPuzzle('fruit\nmoves', OPTIONS).size).toEqual(square(20));
});

test('a fruit off the board is named and placed, with a size that would hold all', () => {
  const error = refusalOf(() => loadPuzzle('My game\nfruit\n1,1\n 3,20 29,2\nmoves\nD', OPTIONS));
  expect(error.message).toBe(
    'Line 4, column 2: fruit 2, at 3,20, is off the 20x20 board. A size of 30x30 or more holds every fruit.',
  );
});

test("the short sample is the puzzle's example", () => {
  expect(loadSample('example')).toMatchObject(EXAMPLE);
});

test('the long sample ends in a bite on 20x20', () => {
  const game = loadSample('long-game');
  expect(game.size).toEqual(square(20));
  expect(outcomeOf(game)).toMatchObject({
    ending: 'self',
    score: scoreNaively(game).scores.at(-1),
  });
});

test.each([
  ['fruit_coords = [(1, 0), (2, 0),\n    (2, 2)]\nmoves = "RRDD"\n', 304],
  ['Apples: 1,0 2,0\n2,2\nRRDD\n', 304],
  ['fruit = [(1, 0), (2, 2)]\nmoves = r"RRDD"\n', 204],
  ['Board size: 3x3\nfruit\n1,0\nmoves\nRRRR\n', 102],
  ['{\n  "width": 3,\n  "height": 3,\n  "fruit": [[1, 0]],\n  "moves": "RRRR"\n}\n', 102],
  ['fruitstr = "1,0 2,2"\nmoves = "RRDD"\n', 204],
  ['fruit\n1,0 2,2\n# from my notes\nmoves\nRRDD\n', 204],
  ['{"input": "fruit\\n1,0 2,2\\nmoves\\nRRDD"}', 204],
])('%j scores %i', (text, score) => {
  expect(outcomeOf(loadPuzzle(text, OPTIONS)).score).toBe(score);
});

test('a first fruit off the board may have been meant as its size', () => {
  const error = refusalOf(() => loadPuzzle('20,20\n1,1 3,5\nD', OPTIONS));
  expect(error.message).toContain('If that is the size of the board, write "size" before it.');
});

test('the example without its size is pointed out, unless a size was chosen', () => {
  const text = printPuzzle({ ...EXAMPLE, size: undefined });
  expect(loadPuzzle(text, OPTIONS).notes).toEqual([
    "This is the puzzle's example, which scores 321 on 20x20. The puzzle plays it on 8x8, which gives 320.",
  ]);
  expect(loadPuzzle(text, { ...OPTIONS, chosenSize: square(20) }).notes).toEqual([]);
  expect(loadPuzzle(text, { ...OPTIONS, defaultSize: square(8) }).notes).toEqual([]);
});

test.each([
  ['1,0\nR', undefined, '1 fruit and 1 move on 20x20, the default size.'],
  ['3x2\n1,0 2,0\nRR', undefined, '2 fruit and 2 moves on 3x2, the size that the puzzle states.'],
  ['3x2\n1,0\nRR', square(5), '1 fruit and 2 moves on 5x5, the size that you chose.'],
])('the reading of %j says where its size came from', (text, chosenSize, words) => {
  expect(describeReading(loadPuzzle(text, { ...OPTIONS, chosenSize }))).toBe(words);
});
