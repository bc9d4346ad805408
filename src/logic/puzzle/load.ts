import type { TailRule } from '../core/board';
import type { Size } from '../core/grid';
import { printSetting } from '../settings';
import { parsePuzzle, placeOfFruit, type Puzzle } from './format';
import { PuzzleError } from './puzzle-error';

/** A puzzle with everything decided that its score depends on. */
export interface PuzzleGame extends Puzzle {
  readonly size: Size;
  readonly tail: TailRule;
  /** The size in the file, which the user's choice may have overridden. */
  readonly statedSize?: Size;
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
export function loadPuzzle(text: string, options: LoadOptions): PuzzleGame {
  const { fruit, moves, size: statedSize } = parsePuzzle(text);
  const size = options.chosenSize ?? statedSize ?? options.defaultSize;
  const outside = fruit.findIndex(([x, y]) => x >= size.width || y >= size.height);
  if (outside < 0) return { fruit, moves, size, tail: options.tail, statedSize };

  const side = 1 + fruit.reduce((most, [x, y]) => Math.max(most, x, y), 0);
  throw new PuzzleError(
    'fruit off the board',
    `fruit ${outside + 1}, at ${fruit[outside]}, is off the ${printSetting(size)} board. ` +
      `A size of ${side}x${side} or more holds every fruit.`,
    placeOfFruit(text, outside),
  );
}
