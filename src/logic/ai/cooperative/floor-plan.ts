import type { Grid } from '../../core/grid';
import { Room } from './room';

/** One side of the board, cut into strips of 2 cells. An odd side's middle strip has 3. */
class Strips {
  readonly count: number;
  readonly middle: number;
  private readonly spare: number;

  constructor(side: number) {
    this.count = side >> 1;
    this.middle = this.count >> 1;
    this.spare = side % 2;
  }

  /** Where a strip begins, which is where the one before it ends. */
  start(strip: number): number {
    return 2 * strip + (strip > this.middle ? this.spare : 0);
  }

  /** The strip beside this one, further from the middle, on each side that has one. */
  outward(strip: number): number[] {
    return [strip - 1, strip + 1].filter(
      (next) =>
        next >= 0 &&
        next < this.count &&
        Math.abs(next - this.middle) > Math.abs(strip - this.middle),
    );
  }
}

/**
 * The board cut into rooms of 2×2, with a band of 2×3 across each odd side. The block in the middle
 * is the hall, where the last snake plays. No one nests there, so it may be 3×3, which no loop fills.
 */
export class FloorPlan {
  private readonly grid: Grid;
  private readonly columns: Strips;
  private readonly rows: Strips;
  private sorted: Int32Array | undefined;

  constructor(grid: Grid) {
    this.grid = grid;
    this.columns = new Strips(grid.width);
    this.rows = new Strips(grid.height);
  }

  /** The index of every room but the hall, the furthest from it first. Sorted on first use. */
  get outsideIn(): Int32Array {
    return (this.sorted ??= this.sortRooms());
  }

  room(index: number): Room {
    const { grid, columns, rows } = this;
    const [column, row] = this.place(index);
    const first = [columns.start(column), rows.start(row)] as const;
    return new Room(index, grid, first, [columns.start(column + 1) - 1, rows.start(row + 1) - 1]);
  }

  /** The rooms that this one would cut off from the hall if it were taken before them. */
  behind(index: number): number[] {
    const { columns, rows } = this;
    const [column, row] = this.place(index);
    return [
      ...columns.outward(column).map((outer) => row * columns.count + outer),
      ...rows.outward(row).map((outer) => outer * columns.count + column),
    ];
  }

  private place(index: number): [column: number, row: number] {
    return [index % this.columns.count, Math.floor(index / this.columns.count)];
  }

  private sortRooms(): Int32Array {
    const { columns, rows } = this;
    const count = columns.count * rows.count;
    // Distance and index share one number, so that 250,000 rooms sort without a comparator.
    const keys = new Float64Array(count).map((_, index) => {
      const [column, row] = this.place(index);
      // Measured from a quarter of a room off centre, the last four rooms are a square, not a cross.
      const across = 4 * (column - columns.middle) + 1;
      const down = 4 * (row - rows.middle) + 1;
      return (across * across + down * down) * count + index;
    });
    return Int32Array.from(
      keys
        .sort()
        .subarray(1)
        .reverse()
        .map((key) => key % count),
    );
  }
}
