import type { TailRule } from '../core/board';
import type { Size } from '../core/grid';
import type { Puzzle } from './format';

/** A puzzle with everything decided that its score depends on. */
export interface PuzzleGame extends Puzzle {
  readonly size: Size;
  readonly sizeFrom: 'chosen' | 'file' | 'default';
  /** The size in the file, which the user's choice may have overridden. */
  readonly statedSize?: Size;
  readonly tail: TailRule;
  /** What the user should know beside the score, as sentences. */
  readonly notes: readonly string[];
}

/** The board of the puzzle's worked example, which its text states and its input does not. */
export const EXAMPLE_SIZE: Size = { width: 8, height: 8 };
