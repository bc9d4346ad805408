import { type Point, printSize, type Size } from '../core/grid';
import { InputError, type Place, placeAt } from '../core/input-error';
import { checkSize } from '../core/text-stream';
import { chooseLists } from './reading/choose';
import { listsIn } from './reading/lists';
import { SizeReader } from './reading/size';
import { Source } from './reading/source';
import { pairIn, textOf } from './reading/tokens';

/** What a puzzle file says. */
export interface Puzzle {
  /** In the order in which they appear. */
  readonly fruit: readonly Point[];
  /** The capitals U, D, L and R, and nothing else. */
  readonly moves: string;
  /** The board, if the file states one. */
  readonly size?: Size;
}

/** A puzzle, and how it was found in its text. */
export interface Reading {
  readonly puzzle: Puzzle;
  /** What was skipped or taken on trust, each with its line. */
  readonly notes: readonly string[];
  /** Where the fruit with this index is written. */
  placeOfFruit(index: number): Place;
}

/**
 * Reads a puzzle however it was saved or copied, by the grammar in `reading/grammar.ts`. Every
 * token ends up in the game, in a note, or in an {@link InputError} with its place.
 */
export function parsePuzzle(text: string): Reading {
  checkSize(text.length);
  if (text.trim() === '') throw new InputError('The input is empty.');
  try {
    return read(new Source(text));
  } catch (error) {
    if (!(error instanceof InputError) || !isBinary(text)) throw error;
    throw new InputError('The input is not plain text. Save it as UTF-8 or UTF-16.');
  }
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

function read(source: Source): Reading {
  const sizes = new SizeReader(source);
  const tokens = chooseLists(source, listsIn(source, sizes), sizes);
  const fruit = tokens.fruit.map(pairIn);
  const moves = textOf(tokens.moves).replace(/[^udlr]+/gi, '');
  return {
    puzzle: { fruit, moves: moves.toUpperCase(), size: sizes.finish() },
    notes: source.notes(),
    placeOfFruit: (index) => placeAt(source.text, tokens.fruit[index].start),
  };
}

/** Pictures and archives are full of control characters, where a text has one by accident. */
function isBinary(text: string): boolean {
  return [...text.slice(0, 1000)].filter((character) => character < '\t').length > 2;
}
