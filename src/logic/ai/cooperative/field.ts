import { BIRTH_SIZE, DIVISION_SIZE } from '../../colony/world';
import type { ReadonlyBoard } from '../../core/board';
import type { Cell, Grid } from '../../core/grid';
import { flood } from '../most-room';
import { NO_CELLS } from '../strategy';
import { ENDGAME_CELLS, PICKY_CELLS, REJOIN_CELLS } from './tuning';

/** The cells that a snake walks to lie down, from the door to the corner that shuts its head in. */
export type Room = readonly Cell[];

/**
 * The shape of the board outside the nest, whoever lies on it. It gives up rooms at its corners, but
 * only such that it stays in one piece and wide enough everywhere for a snake to turn.
 */
export class Field {
  area: number;
  /** The length of its outline, in cell sides. */
  edge: number;
  /** While it is crowded, a room may leave a new dead end for the next room to fill. */
  isCrowded = false;
  private readonly grid: Grid;
  private readonly inside: Uint8Array;
  private readonly corners: Set<Cell>;
  /** The corners in order, and the rooms at each. Both are kept until the shape changes. */
  private ranked: Cell[] | undefined;
  private readonly rooms = new Map<Cell, Room[]>();

  constructor(private readonly board: ReadonlyBoard) {
    const grid = (this.grid = board.grid);
    const [right, bottom] = [grid.width - 1, grid.height - 1];
    this.area = grid.area;
    this.edge = 2 * (grid.width + grid.height);
    this.inside = new Uint8Array(grid.span);
    for (let y = 0; y <= bottom; y++) {
      this.inside.fill(1, grid.cellAt(0, y), grid.cellAt(grid.width, y));
    }
    this.corners = new Set([0, right].flatMap((x) => [grid.cellAt(x, 0), grid.cellAt(x, bottom)]));
  }

  has(cell: Cell): boolean {
    return this.inside[cell] === 1;
  }

  /** Gives cells to the nest, or takes them back. */
  set(cells: readonly Cell[], isInside: boolean): void {
    const sign = isInside ? 1 : -1;
    for (const cell of cells) {
      this.inside[cell] = isInside ? 1 : 0;
      for (const offset of this.grid.offsets) this.edge += this.has(cell + offset) ? -sign : sign;
      this.area += sign;
      for (const near of [cell, ...this.grid.neighbours(cell)]) {
        if (this.isCorner(near)) this.corners.add(near);
        else this.corners.delete(near);
      }
    }
    this.ranked = undefined;
    this.rooms.clear();
  }

  /** The corners to fill next: narrow ones, where a meal shuts a snake in, then the outermost. */
  nextCorners(): readonly Cell[] {
    if (this.ranked) return this.ranked;
    const { grid } = this;
    const corners = [...this.corners];
    const middle = (lines: number[]): number => (Math.min(...lines) + Math.max(...lines)) / 2;
    const x = middle(corners.map((cell) => grid.xOf(cell)));
    const y = middle(corners.map((cell) => grid.yOf(cell)));
    const reach = (cell: Cell): number =>
      Math.max(Math.abs(grid.xOf(cell) - x), Math.abs(grid.yOf(cell) - y));
    const width = (cell: Cell): number => Number(this.isWide(cell));
    const order = (a: Cell, b: Cell): number => width(a) - width(b) || reach(b) - reach(a) || a - b;
    return (this.ranked = corners.sort(order));
  }

  /** The rooms that the field can spare at a corner, for snakes of any size. */
  roomsAt(corner: Cell): readonly Room[] {
    const key = this.isCrowded ? -corner : corner;
    const rooms = this.rooms.get(key) ?? this.findRooms(corner);
    this.rooms.set(key, rooms);
    return rooms;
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

  /** Whether it stays in one piece and gets no narrow place, if it loses `cells` after `promised`. */
  canSpare(cells: readonly Cell[], promised = NO_CELLS): boolean {
    this.paint(promised, false);
    const rim = this.rimOf(cells);
    const isSpare = !this.narrows(rim, cells) && this.isJoined(rim, cells);
    this.paint(promised, true);
    return isSpare;
  }

  /** The rest of the field that touches these cells, at a side or a corner. */
  private rimOf(cells: readonly Cell[]): Cell[] {
    const { offsets } = this.grid;
    const around = [...offsets, ...offsets.map((offset, side) => offset + offsets[(side + 1) % 4])];
    const near = new Set(cells.flatMap((cell) => around.map((offset) => cell + offset)));
    return [...near].filter((cell) => this.has(cell) && !cells.includes(cell));
  }

  /** Whether losing cells makes the rim narrow. A crowded field minds only if part of it was already. */
  private narrows(rim: readonly Cell[], lost: readonly Cell[]): boolean {
    this.paint(lost, false);
    const narrow = rim.filter((cell) => !this.isWide(cell));
    this.paint(lost, true);
    const wasWide = (cell: Cell): boolean => this.isWide(cell);
    return narrow.some(wasWide) && !(this.isCrowded && narrow.every(wasWide));
  }

  /**
   * A room for the smallest snake must not lengthen the field's edge, and a larger one must shorten
   * it. In a large field its sleeper must be able to circle, so as to be woken, unless it is narrow.
   */
  private findRooms(corner: Cell): Room[] {
    const { grid, board, edge } = this;
    const isPicky = board.tailRule === 'vacates' && this.area > PICKY_CELLS && this.isWide(corner);
    const rooms = this.shutIn([corner], [])
      .filter((body) => !isPicky || grid.distance(corner, body[body.length - 1]) === 1)
      .filter((body) => this.edgeWithout(body) <= (body.length === BIRTH_SIZE ? edge : edge - 4))
      .map((body) => body.toReversed())
      .filter((room) => this.canSpare(room));
    // Larger rooms would leave the edge ragged. The endgame has too few snakes to be so choosy.
    const least = Math.min(...rooms.map(({ length }) => length));
    return this.area > ENDGAME_CELLS ? rooms.filter(({ length }) => length === least) : rooms;
  }

  /** Adds to `found` every snake that starts with `body` and leaves its head no way out. */
  private shutIn(body: Cell[], found: Cell[][]): Cell[][] {
    const { grid, inside } = this;
    const tail = body[body.length - 1];
    inside[tail] = 0;
    const exit = grid.neighbours(body[0]).findLast((cell) => this.has(cell));
    if (exit === undefined && body.length >= BIRTH_SIZE) found.push(body);
    if (body.length + (exit === undefined ? 1 : grid.distance(tail, exit)) < DIVISION_SIZE) {
      for (const next of grid.neighbours(tail)) {
        if (this.has(next)) this.shutIn([...body, next], found);
      }
    }
    inside[tail] = 1;
    return found;
  }

  private isCorner(cell: Cell): boolean {
    const { stride } = this.grid;
    const isBetween = (step: number): boolean => this.has(cell - step) && this.has(cell + step);
    return this.has(cell) && !isBetween(1) && !isBetween(stride);
  }

  /** Whether a cell lies in a 2×2 block of the field, and such blocks join all its neighbours. */
  private isWide(cell: Cell): boolean {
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

  /** Floods from one cell of the rim, round `lost`, until it has met all the others. */
  private isJoined([first, ...others]: readonly Cell[], lost: readonly Cell[]): boolean {
    const unmet = new Set(others);
    const goesOn = (cell: Cell): boolean =>
      unmet.delete(cell) || (unmet.size > 0 && this.has(cell) && !lost.includes(cell));
    if (unmet.size > 0) flood(this.grid, first, goesOn, REJOIN_CELLS);
    return unmet.size === 0;
  }

  /** Changes the shape for a trial, and nothing that is kept about it. */
  private paint(cells: readonly Cell[], isInside: boolean): void {
    for (const cell of cells) this.inside[cell] = isInside ? 1 : 0;
  }
}
