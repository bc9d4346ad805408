import type { Size } from '../core/grid';
import type { Puzzle } from './format';

/** The board of the puzzle's worked example, which its text states and its input does not. */
export const EXAMPLE_SIZE: Size = { width: 8, height: 8 };

/** Whether these are the fruit and the moves of the puzzle's worked example. */
export function isExample({ fruit, moves }: Puzzle): boolean {
  return moves === 'DDDRRRDDLLLDRRRRRRRDD' && fruit.join(' ') === '3,3 2,5 7,7 6,0';
}
