import type { Cell, Grid, Size } from '../../core/grid';
import { flood } from '../space';
import { NO_CELLS } from '../plan';
import { REJOIN_CELLS } from './tuning';

/** What else bears on whether a field can spare some cells. */
export interface Sparing {
  /** Cells that it is about to lose already. */
  readonly promised?: readonly Cell[];
  /** A crowded field may be left with a new dead end, for the next sleeper to fill. */
  readonly isCrowded?: boolean;
}

/**
 * The part of the board that is outside the nest. It tells which cells it can give up for a room:
 * it must stay in one piece, and wide enough for a snake to turn.
 */
export class Field {
  private changes = 0;
  private cellCount: number;
  private edgeLength: number;
  /** 1 for each cell of the field, and 0 for the nest and the walls. */
  private readonly inside: Uint8Array;
  private readonly corners = new Set<Cell>();
  /** The corners in order, kept until the shape changes. */
  private ranked: readonly Cell[] | undefined;

  constructor(readonly grid: Grid) {
    const { width, height } = grid;
    this.cellCount = grid.area;
    this.edgeLength = 2 * (width + height);
    this.inside = new Uint8Array(grid.span);
    for (let y = 0; y < height; y++) this.inside.fill(1, grid.cellAt(0, y), grid.cellAt(width, y));
    for (const x of [0, width - 1]) {
      for (const y of [0, height - 1]) this.corners.add(grid.cellAt(x, y));
    }
  }

  /** How many cells it has. */
  get area(): number {
    return this.cellCount;
  }

  /** The length of its outline, in cell sides. */
  get edge(): number {
    return this.edgeLength;
  }

  /**
   * A number that changes whenever its shape does. What was found out about it holds until then.
   */
  get version(): number {
    return this.changes;
  }

  /** Whether a cell belongs to it. */
  has(cell: Cell): boolean {
    return this.inside[cell] === 1;
  }

  /** Gives cells to the nest. */
  remove(cells: readonly Cell[]): void {
    for (const cell of cells) this.set(cell, false);
    this.changes++;
  }

  /** Takes cells back from the nest. */
  add(cells: readonly Cell[]): void {
    for (const cell of cells) this.set(cell, true);
    this.changes++;
  }

  /** Answers a question about the field as it would be without these cells. */
  without<Answer>(cells: readonly Cell[], ask: () => Answer): Answer {
    for (const cell of cells) this.set(cell, false);
    const answer = ask();
    for (const cell of cells) this.set(cell, true);
    return answer;
  }

  /** Its cells in reading order. */
  cells(): Cell[] {
    // Every piece of it has a corner, so this finds all of them without a look at the nest.
    const cells = new Set(this.corners);
    for (const cell of cells) {
      for (const offset of this.grid.offsets) if (this.has(cell + offset)) cells.add(cell + offset);
    }
    return [...cells].sort((a, b) => a - b);
  }

  /** Its sides, if it is a rectangle. */
  rectangle(): Size | undefined {
    const { left, right, top, bottom } = this.bounds();
    const size = { width: right - left + 1, height: bottom - top + 1 };
    return size.width * size.height === this.area ? size : undefined;
  }

  /** The corners to fill next: narrow ones, where a meal shuts a snake in, then the outermost. */
  nextCorners(): readonly Cell[] {
    this.ranked ??= this.rankCorners();
    return this.ranked;
  }

  /** How long its outline would be without these cells. */
  edgeWithout(cells: readonly Cell[]): number {
    let { edge } = this;
    for (const cell of cells) {
      for (const offset of this.grid.offsets) {
        if (!cells.includes(cell + offset)) edge += this.has(cell + offset) ? 1 : -1;
      }
    }
    return edge;
  }

  /** Whether it would stay in one piece and get no narrow place, if it lost these cells. */
  canSpare(
    cells: readonly Cell[],
    { promised = NO_CELLS, isCrowded = false }: Sparing = {},
  ): boolean {
    this.paint(promised, false);
    const border = this.borderOf(cells);
    const isSpare = !this.narrows(border, cells, isCrowded) && this.staysJoined(border, cells);
    this.paint(promised, true);
    return isSpare;
  }

  private set(cell: Cell, isInside: boolean): void {
    const change = isInside ? 1 : -1;
    this.inside[cell] = isInside ? 1 : 0;
    this.cellCount += change;
    this.noteCorner(cell);
    for (const offset of this.grid.offsets) {
      this.edgeLength += this.has(cell + offset) ? -change : change;
      this.noteCorner(cell + offset);
    }
    this.ranked = undefined;
  }

  /** A corner has a wall or a sleeper on its left or right, and another above or below it. */
  private noteCorner(cell: Cell): void {
    const isBetween = (step: number): boolean => this.has(cell - step) && this.has(cell + step);
    const isCorner = this.has(cell) && !isBetween(1) && !isBetween(this.grid.stride);
    if (isCorner) this.corners.add(cell);
    else this.corners.delete(cell);
  }

  /** The first and last column and row in which it has cells. */
  private bounds(): Record<'left' | 'right' | 'top' | 'bottom', number> {
    const columns = [...this.corners].map((cell) => this.grid.xOf(cell));
    const rows = [...this.corners].map((cell) => this.grid.yOf(cell));
    return {
      left: Math.min(...columns),
      right: Math.max(...columns),
      top: Math.min(...rows),
      bottom: Math.max(...rows),
    };
  }

  private rankCorners(): Cell[] {
    const { grid } = this;
    const { left, right, top, bottom } = this.bounds();
    const fromMiddle = (cell: Cell): number =>
      Math.max(
        Math.abs(2 * grid.xOf(cell) - left - right),
        Math.abs(2 * grid.yOf(cell) - top - bottom),
      );
    return [...this.corners]
      .map((cell) => ({ cell, isWide: this.isWide(cell), distance: fromMiddle(cell) }))
      .sort(
        (a, b) => Number(a.isWide) - Number(b.isWide) || b.distance - a.distance || a.cell - b.cell,
      )
      .map(({ cell }) => cell);
  }

  /** The rest of the field that touches these cells, at a side or a corner. */
  private borderOf(cells: readonly Cell[]): Cell[] {
    const { offsets } = this.grid;
    const around = [...offsets, ...offsets.map((offset, side) => offset + offsets[(side + 1) % 4])];
    const border: Cell[] = [];
    for (const cell of cells) {
      for (const offset of around) {
        const near = cell + offset;
        if (this.has(near) && !cells.includes(near) && !border.includes(near)) border.push(near);
      }
    }
    return border;
  }

  /**
   * Whether losing these cells makes a wide cell of their border narrow. A crowded field allows
   * that, unless the border also has a cell that was narrow before.
   */
  private narrows(border: readonly Cell[], lost: readonly Cell[], isCrowded: boolean): boolean {
    this.paint(lost, false);
    const narrow = border.filter((cell) => !this.isWide(cell));
    this.paint(lost, true);
    const wasWide = (cell: Cell): boolean => this.isWide(cell);
    return narrow.some(wasWide) && !(isCrowded && narrow.every(wasWide));
  }

  /** Whether a cell lies in a 2×2 block of the field, and such blocks join all its neighbours. */
  isWide(cell: Cell): boolean {
    const { inside } = this;
    const { offsets } = this.grid;
    let neighbours = 0;
    let blocks = 0;
    for (let side = 0; side < 4; side++) {
      const ahead = cell + offsets[side];
      const turn = offsets[(side + 1) % 4];
      neighbours += inside[ahead];
      blocks += inside[ahead] & inside[ahead + turn] & inside[cell + turn];
    }
    return blocks > 0 && blocks >= neighbours - 1;
  }

  /** Floods from one cell of the border, round `lost`, until it has met all the others. */
  private staysJoined([first, ...others]: readonly Cell[], lost: readonly Cell[]): boolean {
    const unmet = new Set(others);
    const goesOn = (cell: Cell): boolean =>
      unmet.delete(cell) || (unmet.size > 0 && this.has(cell) && !lost.includes(cell));
    if (unmet.size > 0) flood(this.grid, first, goesOn, REJOIN_CELLS);
    return unmet.size === 0;
  }

  /** Changes the shape for a quick trial, and leaves its area, edge and corners as they are. */
  private paint(cells: readonly Cell[], isInside: boolean): void {
    for (const cell of cells) this.inside[cell] = isInside ? 1 : 0;
  }
}
