import type { TailRule } from '../core/board';
import { printSize, type Size } from '../core/grid';

import { EXAMPLE_SIZE, isExample } from './example';
import { parsePuzzle, placeOfFruit, type Puzzle } from './format';
import { outcomeOf } from './outcome';
import { PuzzleError } from './puzzle-error';

/** A puzzle with everything decided that its score depends on. */
export interface PuzzleGame extends Puzzle {
  readonly size: Size;
  readonly sizeFrom: 'chosen' | 'file' | 'default';
  /** The size in the file, which the user's choice may have overridden. */
  readonly statedSize?: Size;
  readonly tail: TailRule;
  /** What the user should know of the reading, such as a skipped line. A dozen at most. */
  readonly notes: readonly string[];
}

/** What decides a score besides the text. */
export interface LoadOptions {
  /** The size that the user asked for, if any. */
  readonly chosenSize?: Size;
  readonly defaultSize: Size;
  readonly tail: TailRule;
}

/**
 * The game in a text, on the board that the user chose, else the file's own, else the default.
 * Throws a {@link PuzzleError} if the text does not parse or a fruit is off that board.
 */
export function loadPuzzle(
  text: string,
  { chosenSize, defaultSize, tail }: LoadOptions,
): PuzzleGame {
  const { fruit, moves, size: statedSize } = parsePuzzle(text);
  const size = chosenSize ?? statedSize ?? defaultSize;
  const sizeFrom = chosenSize ? 'chosen' : statedSize ? 'file' : 'default';
  const game: PuzzleGame = { fruit, moves, size, sizeFrom, statedSize, tail, notes: [] };
  checkFruitIsOnBoard(game, text);
  return { ...game, notes: exampleNotes(game) };
}

function checkFruitIsOnBoard({ fruit, size }: PuzzleGame, text: string): void {
  const outside = fruit.findIndex(([x, y]) => x >= size.width || y >= size.height);
  if (outside < 0) return;
  const side = 1 + fruit.reduce((most, [x, y]) => Math.max(most, x, y), 0);
  throw new PuzzleError(
    'fruit off the board',
    `fruit ${outside + 1}, at ${fruit[outside]}, is off the ${printSize(size)} board. ` +
      `A size of ${side}x${side} or more holds every fruit.`,
    placeOfFruit(text, outside),
  );
}

/** Copied as the puzzle prints it, the example has no size, and so misses the puzzle's answer. */
function exampleNotes(game: PuzzleGame): string[] {
  if (game.sizeFrom !== 'default' || !isExample(game)) return [];
  const here = outcomeOf(game).score;
  const there = outcomeOf({ ...game, size: EXAMPLE_SIZE }).score;
  if (here === there) return [];
  return [
    `This is the puzzle's example, which scores ${here} on ${printSize(game.size)}. ` +
      `The puzzle plays it on ${printSize(EXAMPLE_SIZE)}, which gives ${there}.`,
  ];
}
