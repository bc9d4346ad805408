import type { Cell, Grid } from '../logic/core/grid';
import type { Area, Camera } from '../logic/show/camera';
import type { Spot } from './stamps';

/** Where the cells of a board fall on the canvas, for one position of the camera. */
export class Lens {
  readonly grid: Grid;
  /** The side of a cell, in pixels. */
  readonly cell: number;
  /** The whole board, in or out of view. */
  readonly bounds: Area;
  /** The part of the canvas that the board may fill. */
  readonly area: Area;
  /** The columns and rows on the canvas, ends included. */
  readonly visible: { left: number; top: number; right: number; bottom: number };
  /** The page's text size in canvas pixels, for marks that do not shrink with the board. */
  readonly rem: number;

  constructor(grid: Grid, camera: Camera, rem: number) {
    this.grid = grid;
    this.cell = camera.cell;
    this.bounds = camera.bounds;
    this.area = camera.area;
    this.rem = rem;
    const { x, y, width, height } = camera.area;
    const [left, top] = camera.toBoard(x - 2 * rem, y - 2 * rem);
    const [right, bottom] = camera.toBoard(x + width + 2 * rem, y + height + 2 * rem);
    this.visible = {
      left: Math.max(0, Math.floor(left)),
      top: Math.max(0, Math.floor(top)),
      right: Math.min(grid.width - 1, Math.floor(right)),
      bottom: Math.min(grid.height - 1, Math.floor(bottom)),
    };
  }

  /** The middle of a cell. */
  spot(cell: Cell): Spot {
    return this.at(this.grid.xOf(cell), this.grid.yOf(cell));
  }

  /** The middle of the cell in a column and row. */
  at(column: number, row: number): Spot {
    const { bounds, cell } = this;
    return { x: bounds.x + (column + 0.5) * cell, y: bounds.y + (row + 0.5) * cell };
  }

  /** Whether a cell is in view, or within `margin` cells of it. */
  sees(cell: Cell, margin = 0): boolean {
    const { left, top, right, bottom } = this.visible;
    const x = this.grid.xOf(cell);
    const y = this.grid.yOf(cell);
    return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
  }

  /** The angle of the step from a cell to its neighbour, clockwise from the right. */
  heading(from: Cell, to: Cell): number {
    const { grid } = this;
    return Math.atan2(grid.yOf(to) - grid.yOf(from), grid.xOf(to) - grid.xOf(from));
  }
}

/** The spot a share of the way from one to another. */
export function between(from: Spot, to: Spot, share: number): Spot {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
