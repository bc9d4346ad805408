import type { Cell, Grid } from '../../grid';

/** A block of a {@link FloorPlan}, by its index in reading order. */
export type Room = number;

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

  /** Every room but the hall, the furthest from it first. Sorted on first use. */
  get outsideIn(): Int32Array {
    return (this.sorted ??= this.sortRooms());
  }

  /** A room's cells, clockwise from its top left. */
  ring(room: Room): Cell[] {
    const { grid, columns, rows } = this;
    const [column, row] = this.place(room);
    const across = columns.start(column + 1) - columns.start(column) - 1;
    const down = rows.start(row + 1) - rows.start(row) - 1;
    const ring: Cell[] = [];
    let cell = grid.cellAt(columns.start(column), rows.start(row));
    const sides = [
      ['R', across],
      ['D', down],
      ['L', across],
      ['U', down],
    ] as const;
    for (const [direction, steps] of sides) {
      for (let step = 0; step < steps; step++, cell = grid.step(cell, direction)) ring.push(cell);
    }
    return ring;
  }

  /** The rooms that this one would cut off from the hall if it were taken before them. */
  behind(room: Room): Room[] {
    const { columns, rows } = this;
    const [column, row] = this.place(room);
    return [
      ...columns.outward(column).map((outer) => row * columns.count + outer),
      ...rows.outward(row).map((outer) => outer * columns.count + column),
    ];
  }

  private place(room: Room): [column: number, row: number] {
    return [room % this.columns.count, Math.floor(room / this.columns.count)];
  }

  private sortRooms(): Int32Array {
    const { columns, rows } = this;
    const count = columns.count * rows.count;
    // Distance and room share one number, so that 250,000 rooms sort without a comparator.
    const keys = new Float64Array(count).map((_, room) => {
      const [column, row] = this.place(room);
      // Measured from a quarter of a room off centre, the last four rooms are a square, not a cross.
      const across = 4 * (column - columns.middle) + 1;
      const down = 4 * (row - rows.middle) + 1;
      return (across * across + down * down) * count + room;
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
