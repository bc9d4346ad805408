import { type Cell, NO_CELL } from '../core/grid';

/**
 * The cells that A* has reached and not yet expanded, which it takes in order of f = g + h.
 *
 * A step changes g by +1 and h by ±1, so f stays or rises by 2, and two stacks make a complete
 * priority queue. Taking the newest cell first breaks ties toward the goal, so an open board costs
 * the route's length and not its area.
 */
export class OpenSet {
  /** The cells with the least f. */
  private best: Int32Array;
  private bestCount = 0;
  /** The cells whose f is 2 more. */
  private rest: Int32Array;
  private restCount = 0;

  constructor(capacity: number) {
    this.best = new Int32Array(capacity);
    this.rest = new Int32Array(capacity);
  }

  /** Forgets every cell, and holds only the start of a new search. */
  restartFrom(start: Cell): void {
    this.best[0] = start;
    this.bestCount = 1;
    this.restCount = 0;
  }

  /** Adds a cell whose f is that of the cell last taken. */
  addWithSameF(cell: Cell): void {
    this.best[this.bestCount++] = cell;
  }

  /** Adds a cell whose f is higher than that of the cell last taken. */
  addWithHigherF(cell: Cell): void {
    this.rest[this.restCount++] = cell;
  }

  /**
   * Removes and returns the newest of the cells with the least f, or `NO_CELL` if
   * there is none.
   */
  takeBest(): Cell {
    if (this.bestCount === 0) {
      if (this.restCount === 0) return NO_CELL;
      const emptied = this.best;
      this.best = this.rest;
      this.bestCount = this.restCount;
      this.rest = emptied;
      this.restCount = 0;
    }
    return this.best[--this.bestCount];
  }
}
