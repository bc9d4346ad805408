/** A cell of a {@link Grid}, as an index into arrays of `grid.span` entries. */
export type Cell = number;

/** Stands where there is no cell, such as the food of a full board. */
export const NO_CELL: Cell = -1;

/** Column and row, from `0,0` at the top left. */
export type Point = readonly [x: number, y: number];

/** A board's sides, in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The longest side of either game's board. */
export const MAX_SIDE = 1000;

/** A size as people write it, such as `40x16`. */
export function printSize({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** The four moves, clockwise. `D` increases y. */
export const DIRECTIONS = ['U', 'R', 'D', 'L'] as const;
/** One of {@link DIRECTIONS}. */
export type Direction = (typeof DIRECTIONS)[number];

/**
 * Numbers the cells of a board, and gives their neighbours and distances. Cells are numbered row by
 * row with a rim of wall cells around them, so a neighbour is one addition away and no search needs
 * a bounds check.
 */
export class Grid implements Size {
  readonly width: number;
  readonly height: number;
  /** Cells on the board, without the rim. */
  readonly area: number;
  /** The distance between two rows. */
  readonly stride: number;
  /** The length of an array indexed by cell. */
  readonly span: number;
  /** What to add to a cell to reach each neighbour, in the order of {@link DIRECTIONS}. */
  readonly offsets: readonly number[];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.area = width * height;
    this.stride = width + 2;
    this.span = this.stride * (height + 2);
    this.offsets = [-this.stride, 1, this.stride, -1];
  }

  /** Whether the point is on the board. */
  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** The cell at a point on the board or its rim. */
  cellAt(x: number, y: number): Cell {
    return (y + 1) * this.stride + x + 1;
  }

  /** A cell's column, from 0 at the left. */
  xOf(cell: Cell): number {
    return (cell % this.stride) - 1;
  }

  /** A cell's row, from 0 at the top. */
  yOf(cell: Cell): number {
    return ((cell / this.stride) | 0) - 1;
  }

  /** A cell's column and row. */
  pointOf(cell: Cell): Point {
    return [this.xOf(cell), this.yOf(cell)];
  }

  /** Every cell on the board, in reading order. */
  cells(): Cell[] {
    const { width, area } = this;
    return Array.from({ length: area }, (_, at) => this.cellAt(at % width, Math.floor(at / width)));
  }

  /** The neighbour of a board cell, which may lie on the rim. */
  step(cell: Cell, direction: Direction): Cell {
    if (direction === 'R') return cell + 1;
    if (direction === 'L') return cell - 1;
    return direction === 'D' ? cell + this.stride : cell - this.stride;
  }

  /** The move from a cell to its neighbour. */
  directionTo(from: Cell, neighbour: Cell): Direction {
    if (neighbour === from + 1) return 'R';
    if (neighbour === from - 1) return 'L';
    return neighbour > from ? 'D' : 'U';
  }

  /** The four cells beside a board cell, rim included. */
  neighbours(cell: Cell): Cell[] {
    return [cell - this.stride, cell + 1, cell + this.stride, cell - 1];
  }

  /** The Manhattan distance: moves between two cells on an empty board. */
  distance(a: Cell, b: Cell): number {
    const rows = this.yOf(a) - this.yOf(b);
    return Math.abs(rows) + Math.abs(a - b - rows * this.stride);
  }

  /** A line of text for each row, with the character that `markOf` gives each cell. */
  print(markOf: (cell: Cell) => string): string {
    const row = (y: number): string =>
      Array.from({ length: this.width }, (_, x) => markOf(this.cellAt(x, y))).join('');
    return Array.from({ length: this.height }, (_, y) => row(y)).join('\n');
  }
}
