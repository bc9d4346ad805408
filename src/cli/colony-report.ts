import type { ColonySetup, Ending } from '../logic/colony/rules';
import type { World } from '../logic/colony/world';
import { printSize } from '../logic/core/grid';
import { counted } from '../logic/core/numbers';
import { printable } from '../logic/core/text-stream';

/** The exit code of a command that found a foul. */
export const EXIT_FOUL = 1;

const MEANINGS: Record<Ending, string> = {
  full: 'every cell is covered',
  gridlock: 'no snake can move',
  starved: 'nothing has been eaten for too long',
  limit: 'the ticks asked for are played',
};

/** How far a game has come. */
export interface Figures {
  readonly ticks: number;
  readonly snakes: number;
  readonly cells: number;
}

/** What `snakes check` makes of a recording. */
export interface Verdict {
  readonly hasFoul: boolean;
  /** The report, for standard output. */
  readonly lines: Iterable<string>;
}

/** The figures of a live game. */
export function figuresOf({ tick, snakes, board }: World): Figures {
  return { ticks: tick, snakes: snakes.length, cells: board.covered };
}

/**
 * A game's last board, with `H` for a head, `S` for a segment and `F` for food, and
 * how it ended.
 */
export function summaryOf(world: World, ending: Ending): string[] {
  const { board, snakes, food } = world;
  const picture = board.grid.print((cell) => {
    if (board.isEmpty(cell)) return cell === food ? 'F' : '.';
    return snakes[board.occupant(cell)].head === cell ? 'H' : 'S';
  });
  const result = statusOf(figuresOf(world), board.grid.area);
  return [picture, '', `Ending: ${ending} (${MEANINGS[ending]})`, `Result: ${result}`];
}

/** A game's figures as a line of JSON. */
export function jsonOf(world: World, ending: Ending, seed?: number): string {
  return JSON.stringify({ seed, ending, ...figuresOf(world) });
}

/**
 * The line with the command that plays a game again. `boardFile` is the drawing it
 * started from.
 */
export function repeatLine(
  { tick }: World,
  ending: Ending,
  { size, seed, ai, snakes, tail }: ColonySetup & { readonly ai: string },
  boardFile?: string,
): string {
  const start =
    boardFile === undefined
      ? `--size ${printSize(size)} --seed ${seed} --ai ${ai} --snakes ${snakes}`
      : `--board ${shellWord(printable(boardFile))} --seed ${seed} --ai ${ai}`;
  const limit = ending === 'limit' ? ` --ticks ${tick}` : '';
  return `Repeat: snakes colony ${start} --tail ${tail}${limit}`;
}

/** A game's figures in a few words. */
export function statusOf({ ticks, snakes, cells }: Figures, area: number): string {
  // Rounded down, so that only a full board reads 100%.
  const fill = Math.floor((1000 * cells) / area) / 10;
  return `tick ${ticks}, ${counted(snakes, 'snake')}, ${cells} cells of ${area} (${fill}%)`;
}

/**
 * Double quotes suit every shell. Only where they would let a POSIX shell expand are
 * single ones used.
 */
function shellWord(text: string): string {
  if (/^[\w./:-]+$/.test(text)) return text;
  const wouldExpand = process.platform !== 'win32' && /["$`!]|\\(\\|$)/.test(text);
  return wouldExpand ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}
