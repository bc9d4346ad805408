import type { Cell, Grid } from '../../logic/core/grid';

/** A position on a board, in cells from its top left corner, so `0.5` is mid-cell. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The middle of a cell. */
export function spotOf(grid: Grid, cell: Cell): Spot {
  return { x: grid.xOf(cell) + 0.5, y: grid.yOf(cell) + 0.5 };
}

/** The spot that is `share` of the way from one to another. */
export function between(from: Spot, to: Spot, share: number): Spot {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The angle from one spot to another, clockwise from the right. */
export function heading(from: Spot, to: Spot): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The spot at a distance and an angle from another. */
export function beyond({ x, y }: Spot, angle: number, distance: number): Spot {
  return { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) };
}
