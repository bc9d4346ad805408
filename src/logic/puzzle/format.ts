import { type Point, printSize, type Size } from '../core/grid';
import { InputError, type Place, placeAt } from '../core/input-error';
import { checkSize } from '../core/text-stream';
import { chooseLists } from './reading/choose';
import { noteDoubts } from './reading/doubts';
import { listsIn } from './reading/outline';
import { plainTextOf } from './reading/plain';
import { SizeReader } from './reading/size';
import { Source } from './reading/source';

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
 * Reads a puzzle however it was saved or copied. Once markup and program syntax are blanked out,
 * the grammar is this, with brackets, quotes and commas free to stand anywhere between:
 *
 *     text  = (size | list | prose)*
 *     size  = label number number? | number "x" number
 *     list  = label? (pair* | moves*)
 *     label = keyword | words (":" | "=")
 *
 * Whatever could be part of the game is read for certain, or named in a note, or refused with an
 * {@link InputError}.
 */
export function parsePuzzle(text: string): Reading {
  checkSize(text.length);
  if (text.trim() === '') throw new InputError('The input is empty.');
  try {
    return read(new Source(text), false);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (isBinary(text)) {
      throw new InputError('The input is not plain text. Save it as UTF-8 or UTF-16.');
    }
    // Only a missing list has no place, and it may stand behind a comment mark.
    if (error.place) throw error;
    return read(new Source(text), true);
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

function read(source: Source, readsComments: boolean): Reading {
  const plain = plainTextOf(source, readsComments);
  const sizes = new SizeReader(source, plain);
  const { fruit, moves } = chooseLists(source, listsIn(source, plain, sizes), sizes);
  noteDoubts(source, plain, fruit, moves);
  const size = sizes.finish();
  return {
    puzzle: { fruit: fruit.fruit, moves: moves.moves, ...(size && { size }) },
    notes: source.notes(),
    placeOfFruit: (index) => placeAt(source.text, fruit.fruitOffsets[index]),
  };
}

/** Pictures and archives are full of control characters, where a text has one by accident. */
function isBinary(text: string): boolean {
  return [...text.slice(0, 1000)].filter((character) => character < '\t').length > 2;
}
