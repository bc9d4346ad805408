import type { TailRule } from '../core/board';
import { printSize, type Size } from '../core/grid';
import { InputError } from '../core/input-error';
import { parsePuzzle, type Reading } from './format';
import { EXAMPLE_SIZE, type PuzzleGame } from './game';
import { outcomeOf } from './outcome';
import { HOW_TO_STATE_A_SIZE } from './reading/size';

/** What decides a score besides the text. */
export interface LoadOptions {
  /** The size that the user asked for, if any. */
  readonly chosenSize?: Size;
  readonly defaultSize: Size;
  readonly tail: TailRule;
}

/**
 * The game in a text, on the board that the user chose, else the file's own, else the default.
 * @throws An {@link InputError} if the text does not parse or a fruit is off that board.
 */
export function loadPuzzle(text: string, options: LoadOptions): PuzzleGame {
  const { chosenSize, defaultSize, tail } = options;
  const reading = parsePuzzle(text);
  const { fruit, moves, size: statedSize } = reading.puzzle;
  const size = chosenSize ?? statedSize ?? defaultSize;
  const unchosenFrom = statedSize ? 'file' : 'default';
  const sizeFrom = chosenSize ? 'chosen' : unchosenFrom;
  const game: PuzzleGame = { fruit, moves, size, sizeFrom, statedSize, tail, notes: [] };
  checkFruitIsOnBoard(game, reading);
  return { ...game, notes: exampleNotes(game) };
}

function checkFruitIsOnBoard({ fruit, size }: PuzzleGame, reading: Reading): void {
  const outside = fruit.findIndex(([x, y]) => x >= size.width || y >= size.height);
  if (outside < 0) return;
  const side = 1 + fruit.reduce((most, [x, y]) => Math.max(most, x, y), 0);
  const remedy = `A size of ${side}x${side} or more holds every fruit. ${HOW_TO_STATE_A_SIZE}`;
  const fault = `fruit ${outside + 1}, at ${fruit[outside]}, is off the ${printSize(size)} board.`;
  throw new InputError(`${fault} ${remedy}`, reading.placeOfFruit(outside));
}

/** Copied as the puzzle prints it, the example has no size, and so misses the puzzle's answer. */
function exampleNotes(game: PuzzleGame): string[] {
  const isExample =
    game.moves === 'DDDRRRDDLLLDRRRRRRRDD' && game.fruit.join(' ') === '3,3 2,5 7,7 6,0';
  if (game.sizeFrom !== 'default' || !isExample) return [];
  const here = outcomeOf(game).score;
  const there = outcomeOf({ ...game, size: EXAMPLE_SIZE }).score;
  if (here === there) return [];
  return [
    `This is the puzzle's example, which scores ${here} on ${printSize(game.size)}. ` +
      `The puzzle plays it on ${printSize(EXAMPLE_SIZE)}, which gives ${there}.`,
  ];
}
