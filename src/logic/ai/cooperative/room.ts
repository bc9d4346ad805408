import type { Cell, Grid, Point } from '../../core/grid';
import { clamp } from '../../core/numbers';

/** A block of 2×2 or 2×3 cells, in which one snake can coil. */
export class Room {
  /** Its place in the floor plan, in reading order. */
  readonly index: number;
  /** Its cells, clockwise from the top left. */
  readonly ring: readonly Cell[];
  private readonly grid: Grid;
  private readonly left: number;
  private readonly top: number;
  private readonly right: number;
  private readonly bottom: number;

  constructor(index: number, grid: Grid, [left, top]: Point, [right, bottom]: Point) {
    const ring: Cell[] = [];
    for (let x = left; x < right; x++) ring.push(grid.cellAt(x, top));
    for (let y = top; y < bottom; y++) ring.push(grid.cellAt(right, y));
    for (let x = right; x > left; x--) ring.push(grid.cellAt(x, bottom));
    for (let y = bottom; y > top; y--) ring.push(grid.cellAt(left, y));
    this.index = index;
    this.ring = ring;
    this.grid = grid;
    [this.left, this.top, this.right, this.bottom] = [left, top, right, bottom];
  }

  /** The cell of the room that is nearest to `cell`. */
  doorFor(cell: Cell): Cell {
    const { grid, left, top, right, bottom } = this;
    return grid.cellAt(clamp(grid.xOf(cell), left, right), clamp(grid.yOf(cell), top, bottom));
  }

  /** The moves from a cell into the room on an empty board. */
  distanceFrom(cell: Cell): number {
    const y = this.grid.yOf(cell);
    const x = cell - this.grid.cellAt(0, y);
    return Math.max(this.left - x, 0, x - this.right) + Math.max(this.top - y, 0, y - this.bottom);
  }
}
