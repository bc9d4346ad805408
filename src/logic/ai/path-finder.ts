import type { Cell, Grid } from '../grid';

/** Whether a route may enter `cell` as its move number `moves`. It must refuse the rim. */
export type Passable = (cell: Cell, moves: number) => boolean;

/** Watches a search. `g` is the moves so far and `h` the estimate of the moves left. */
export interface SearchObserver {
  /** A cell joins the open set, or is reached again by a shorter way. The first is the start. */
  opened(cell: Cell, g: number, h: number): void;
  /** The most promising open cell moves to the closed set. Its neighbours are opened next. */
  expanded(cell: Cell, g: number, h: number): void;
}

export interface SearchOptions {
  /** Gives up after this many expansions. */
  readonly limit?: number;
  readonly observer?: SearchObserver;
}

const CLOSED = -1;

/**
 * A* with the Manhattan distance, reusing its memory from one search to the next.
 *
 * A step changes g by +1 and h by ±1, so f stays or rises by 2, and two stacks make a complete
 * priority queue. Taking the newest cell first breaks ties toward the goal, so an open board costs
 * the route's length and not its area.
 */
export class PathFinder {
  private readonly grid: Grid;
  /** The search that last reached each cell; older entries count as unseen, so nothing is cleared. */
  private readonly seenIn: Uint32Array;
  private readonly cost: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly stacks: [Int32Array, Int32Array];
  private readonly expansions: Int32Array;
  private expansionCount = 0;
  private search = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.seenIn = new Uint32Array(grid.span);
    this.cost = new Int32Array(grid.span);
    this.cameFrom = new Int32Array(grid.span);
    this.stacks = [new Int32Array(grid.span), new Int32Array(grid.span)];
    this.expansions = new Int32Array(grid.span);
  }

  /** The cells that the last search expanded, in order. */
  explored(): Cell[] {
    const cells: Cell[] = [];
    for (let index = 0; index < this.expansionCount; index++) cells.push(this.expansions[index]);
    return cells;
  }

  /** A shortest route, without `start` and with `goal`, or `undefined` if none was found. */
  find(
    start: Cell,
    goal: Cell,
    passable: Passable,
    { limit = Infinity, observer }: SearchOptions = {},
  ): Cell[] | undefined {
    const { grid, seenIn, cost, cameFrom, expansions } = this;
    const { offsets } = grid;
    const search = this.beginSearch();
    const goalX = grid.xOf(goal);
    const goalY = grid.yOf(goal);
    let [best, rest] = this.stacks;
    let bestCount = 1;
    let restCount = 0;
    best[0] = start;
    seenIn[start] = search;
    cost[start] = 0;
    observer?.opened(start, 0, grid.distance(start, goal));

    while (bestCount + restCount > 0 && this.expansionCount < limit) {
      if (bestCount === 0) [best, rest, bestCount, restCount] = [rest, best, restCount, 0];
      const cell = best[--bestCount];
      const g = cost[cell];
      if (g === CLOSED) continue;
      cost[cell] = CLOSED;
      expansions[this.expansionCount++] = cell;
      const dx = goalX - grid.xOf(cell);
      const dy = goalY - grid.yOf(cell);
      const h = Math.abs(dx) + Math.abs(dy);
      observer?.expanded(cell, g, h);
      if (cell === goal) return this.routeTo(goal, g);

      for (let side = 0; side < 4; side++) {
        const next = cell + offsets[side];
        if (seenIn[next] === search && cost[next] <= g + 1) continue;
        if (!passable(next, g + 1)) continue;
        seenIn[next] = search;
        cost[next] = g + 1;
        cameFrom[next] = cell;
        const nearer = side === 0 ? dy < 0 : side === 1 ? dx > 0 : side === 2 ? dy > 0 : dx < 0;
        if (nearer) best[bestCount++] = next;
        else rest[restCount++] = next;
        observer?.opened(next, g + 1, nearer ? h - 1 : h + 1);
      }
    }
    return undefined;
  }

  private beginSearch(): number {
    if (this.search === 2 ** 30) {
      this.seenIn.fill(0);
      this.search = 0;
    }
    this.expansionCount = 0;
    return ++this.search;
  }

  private routeTo(goal: Cell, moves: number): Cell[] {
    const route = new Array<Cell>(moves);
    for (let index = moves - 1, cell = goal; index >= 0; index--, cell = this.cameFrom[cell]) {
      route[index] = cell;
    }
    return route;
  }
}
