import type { ReadonlyBoard } from '../core/board';
import type { Cell, Grid } from '../core/grid';

/** Space beyond this many cells is plenty, and is not counted. */
const PLENTY = 32;

/** The exit that leads into the most empty cells; the first of them on a tie. */
export function exitWithMostSpace(board: ReadonlyBoard, exits: readonly Cell[]): Cell {
  const sizes = exits.map((exit) => Math.min(PLENTY, emptyRegion(board, exit, PLENTY).size));
  return exits[sizes.indexOf(Math.max(...sizes))];
}

/** `start` and the empty cells joined to it, nearest first, up to about `limit` cells. */
export function emptyRegion(board: ReadonlyBoard, start: Cell, limit: number): Set<Cell> {
  return flood(board.grid, start, (cell) => board.isEmpty(cell), limit);
}

/** `start` and the free cells joined to it, nearest first, up to about `limit` cells. */
export function flood(
  grid: Grid,
  start: Cell,
  isFree: (cell: Cell) => boolean,
  limit: number,
): Set<Cell> {
  const region = new Set([start]);
  for (const cell of region) {
    if (region.size >= limit) break;
    for (const next of grid.neighbours(cell)) if (isFree(next)) region.add(next);
  }
  return region;
}

/** The eight cells that touch a cell by a side or a corner, clockwise. */
export function cellsAround({ stride }: Grid, cell: Cell): Cell[] {
  const above = cell - stride;
  const below = cell + stride;
  return [above, above + 1, cell + 1, below + 1, below, below - 1, cell - 1, above - 1];
}
