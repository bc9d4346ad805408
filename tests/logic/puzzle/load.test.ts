import { createReadStream, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readText } from '../../../src/logic/core/text-stream';
import { describeReading } from '../../../src/logic/puzzle/describe';
import { printPuzzle } from '../../../src/logic/puzzle/format';
import { type LoadOptions, loadPuzzle } from '../../../src/logic/puzzle/load';
import { outcomeOf } from '../../../src/logic/puzzle/outcome';
import { EXAMPLE, refusalOf, scoreNaively } from '../../support/puzzles';

const square = (side: number) => ({ width: side, height: side });
const OPTIONS: LoadOptions = { defaultSize: square(20), tail: 'vacates' };
const loadSample = (name: string) =>
  loadPuzzle(readFileSync(`assets/samples/${name}.txt`, 'utf8'), OPTIONS);
const sampleText = (name: string) => readText(createReadStream(`tests/samples/puzzles/${name}`));

test("the size is the user's choice, else the file's, else the default", () => {
  const stated = 'size\n8x8\nfruit\nmoves';
  expect(loadPuzzle(stated, { ...OPTIONS, chosenSize: square(5) }).size).toEqual(square(5));
  expect(loadPuzzle(stated, OPTIONS).size).toEqual(square(8));
  expect(loadPuzzle('fruit\nmoves', OPTIONS).size).toEqual(square(20));
});

test('a fruit off the board is named and placed, with a size that would hold all', () => {
  const error = refusalOf(() => loadPuzzle('My game\nfruit\n1,1\n 3,20 29,2\nmoves\nD', OPTIONS));
  expect(error.message).toBe(
    'Line 4, column 2: fruit 2, at 3,20, is off the 20x20 board. A size of 30x30 or more holds every fruit. To state the board, write a line such as "size 8x8".',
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

test.each(['dated-title.txt', 'semicolons.csv', 'tabs.tsv', 'appended-moves.txt'])(
  'the sample %s scores 204',
  async (name) => {
    expect(outcomeOf(loadPuzzle(await sampleText(name), OPTIONS)).score).toBe(204);
  },
);

test.each([
  ['undecodable-move.txt', 'Line 4, column 4: A byte that is not UTF-8'],
  ['zeroed-moves.txt', /^Line 4, column 4: .*not plain text: it holds <U\+0000>/],
  ['letter-in-a-number.txt', 'Line 2, column 5: "1i2"'],
  ['bracket-for-a-digit.txt', 'Line 2, column 8: "]"'],
  ['semicolon-for-a-move.txt', 'Line 4, column 5: ";"'],
  ['y-first.txt', 'Line 1, column 1: "y,x" puts y before x'],
  ['bare-size.txt', /^Line 1, column 1: "8,8".*"size 8x8"/],
  ['window-size.txt', /^Line 1, column 8: "HEIGHT = 800".*"size 8x8"/],
  ['direction-table.txt', /^Line 2, .* at line 1, as a second list/],
  ['old-lists-in-comments.txt', /^Line 1, .* at line 3, as a second list/],
])('the sample %s is refused', async (name, message) => {
  const text = await sampleText(name);
  expect(refusalOf(() => loadPuzzle(text, OPTIONS)).message).toMatch(message);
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
