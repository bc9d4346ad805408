import type Phaser from 'phaser';
import type { Cell, Grid } from '../../logic/core/grid';

/** How a camera sees a board, which decides what is worth drawing and how finely. */
export interface Lens {
  readonly grid: Grid;
  /** Pixels a cell. */
  readonly zoom: number;
  /** The page's text size, in cells. Marks that must stay legible are measured by it. */
  readonly rem: number;
  /** A cell, or a rem where that is larger: the size of a mark that must never be too small to see. */
  readonly unit: number;
  /** All that the camera shows. */
  readonly view: Phaser.Geom.Rectangle;
  /** The part of that which the HUD leaves clear. */
  readonly clear: Phaser.Geom.Rectangle;
}

/** Whether a cell is in view, or within `margin` cells of it. */
export function sees({ grid, view }: Lens, cell: Cell, margin = 1): boolean {
  const x = grid.xOf(cell) - view.x;
  const y = grid.yOf(cell) - view.y;
  return Math.min(x, y) >= -margin && Math.max(x - view.width, y - view.height) < margin - 1;
}
