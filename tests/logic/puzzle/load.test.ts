import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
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
