import { BIRTH_SIZE, DIVISION_SIZE } from '../../logic/colony/world';
import type { Grid } from '../../logic/core/grid';
import type { Message } from '../snapshot';
import type { First, Player } from './player';

/** The last cells are counted down from this many, or from a tenth of a small board. */
const COUNTDOWN_FROM = 20;

/** What is said when each of these first happens. An earlier one takes precedence. */
const NEWS: readonly (Message & { readonly first: First })[] = [
  {
    first: 'nesting',
    title: 'The first snake nests',
    text: 'Spare snakes go to sleep by the walls with no gaps, so the empty cells stay in one piece.',
  },
  { first: 'half', title: 'Half full', text: 'From here on, every wasted cell is a risk.' },
  {
    first: 'division',
    title: 'The first division',
    text: `At ${DIVISION_SIZE} cells, one snake becomes two of ${BIRTH_SIZE}.`,
  },
  {
    first: 'start',
    title: 'One snake, one food',
    text: 'It has to eat and divide until snakes fill every cell.',
  },
];

/** The caption that needs the most room. */
export const LONGEST_CAPTION: Message = NEWS[0];

/** What the page says from the moment that the ending cannot be lost. */
export const SURE_WIN = 'The end is certain: the board will fill, wherever the food falls.';

/** How many of the last empty cells are counted down. */
export function countdownCells({ area }: Grid): number {
  return Math.min(COUNTDOWN_FROM, area / 10);
}

/** The last tick, up to this one, in which something happened that a caption tells. */
export function lastNewsAt({ firsts }: Player, tick: number): number {
  const ticks = NEWS.map(({ first }) => firsts[first] ?? 0);
  return Math.max(...ticks.filter((at) => at <= tick), 0);
}

/** What is worth saying about a board just now. News stays for `stay` ticks. */
export function captionOf(player: Player, stay: number): Message | undefined {
  const { tick, grid, covered } = player.state;
  const left = grid.area - covered;
  const isSure = player.hasSeen('sure win');
  if (isSure || left <= countdownCells(grid)) {
    const title = left === 1 ? 'The last cell' : `${left} cells to go`;
    return { title, text: isSure ? SURE_WIN : undefined, tone: 'triumph' };
  }
  return NEWS.find(({ first }) => {
    const at = player.firsts[first];
    return at !== undefined && at <= tick && tick < at + stay;
  });
}
