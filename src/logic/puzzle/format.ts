import { type Point, printSize, type Size } from '../core/grid';
import { InputError, LINE_END, type Place, placeAt } from '../core/input-error';
import { checkIsText, checkSize } from '../core/text-stream';
import { readFruit } from './reading/fruit';
import { readMoves } from './reading/moves';
import { takeSize } from './reading/size';
import { endOfTitle } from './reading/title';
import { wordsOf } from './reading/words';

/** What a puzzle file says. */
export interface Puzzle {
  /** In the order in which they appear. */
  readonly fruit: readonly Point[];
  /** The capitals U, D, L and R, and nothing else. */
  readonly moves: string;
  /** The board, if the file states one. */
  readonly size?: Size;
}

/** A puzzle, and where its fruit stand in its text. */
export interface Reading {
  readonly puzzle: Puzzle;
  /** Where the fruit with this index is written. */
  placeOfFruit(index: number): Place;
}

/**
 * Reads a puzzle: one list of pairs, one list of moves, and perhaps a size. Every number outside
 * the title and the size must belong to the fruit. Every word made only of U, D, L and R must
 * belong to the moves.
 * @throws An {@link InputError} at anything that has two readings.
 */
export function parsePuzzle(written: string): Reading {
  checkSize(written.length);
  checkIsText(written);
  if (written.trim() === '') throw new InputError('The input is empty.');
  const text = written.replace(LINE_END, '\n').replace(/[^\S\n ]/g, ' ');
  const titleEnd = endOfTitle(text);
  const { size, rest } = takeSize(text, titleEnd);
  const words = wordsOf(rest);
  const numbers = words.filter((word) => word.start >= titleEnd && /^\p{N}/u.test(word.text));
  const fruit = readFruit(rest, numbers);
  return {
    puzzle: { fruit: fruit.map(({ point }) => point), moves: readMoves(rest, words), size },
    placeOfFruit: (index) => placeAt(text, fruit[index].start),
  };
}

/** Whether a text is a puzzle with a size of its own. */
export function statesSize(text: string): boolean {
  try {
    return parsePuzzle(text).puzzle.size !== undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The plain form of a puzzle, which {@link parsePuzzle} reads back. */
export function printPuzzle({ fruit, moves, size }: Puzzle): string {
  const sizeSection = size ? `size\n${printSize(size)}\n` : '';
  return `${sizeSection}fruit\n${fruit.join(' ')}\nmoves\n${moves}\n`;
}

/** Whether a text starts as {@link printPuzzle} prints a game with a size, but lacks the end. */
export function isCutShort(text: string): boolean {
  return text.startsWith('size\n') && !/\nmoves\n.*\n/.test(text);
}
