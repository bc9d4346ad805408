import type { Cell, Grid } from '../core/grid';

/** Whether a route may enter `cell` as its move number `moves`. It must refuse the rim. */
export type Passable = (cell: Cell, moves: number) => boolean;

/** Watches a search. `g` is the moves so far and `h` the estimate of the moves left. */
export interface SearchObserver {
  /** The search is about to begin. `passable` holds only until it ends. */
  started?(start: Cell, goal: Cell, passable: Passable): void;
  /** A cell joins the open set, or is reached again by a shorter way. The first is the start. */
  opened(cell: Cell, g: number, h: number): void;
  /** The most promising open cell moves to the closed set. Its neighbours are opened next. */
  expanded(cell: Cell, g: number, h: number): void;
}

/** How far a search may go, and who watches it. */
export interface SearchOptions {
  /** Gives up after this many expansions. */
  readonly limit?: number;
  readonly observer?: SearchObserver;
  /** Leaves out the estimate, which makes it a breadth-first search. */
  readonly isBlind?: boolean;
}

/** What a search found, and where it looked. */
export interface Search {
  /** Without the start and with the goal; `undefined` if none was found. */
  readonly route: Cell[] | undefined;
  /** The cells that it expanded, in order. */
  readonly explored: readonly Cell[];
}

const HIGHEST_COST = 2 ** 30 - 1;

/**
 * A* with the Manhattan distance, reusing its memory from one search to the next.
 *
 * A step changes g by +1 and h by ±1, so f stays or rises by 2, and two stacks make a complete
 * priority queue. Taking the newest cell first breaks ties toward the goal, so an open board costs
 * the route's length and not its area.
 */
export class PathFinder {
  /**
   * For each cell, its g plus the `floor` of the search that reached it. Each search has a lower
   * floor than the last, so what earlier ones left looks too dear to matter and is never cleared.
   */
  private readonly cost: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly stacks: [Int32Array, Int32Array];
  private readonly expansions: Int32Array;
  private expansionCount = 0;
  private floor = HIGHEST_COST;

  constructor(private readonly grid: Grid) {
    this.cost = new Int32Array(grid.span).fill(HIGHEST_COST);
    this.cameFrom = new Int32Array(grid.span);
    this.stacks = [new Int32Array(grid.span), new Int32Array(grid.span)];
    this.expansions = new Int32Array(grid.span);
  }

  /** Like {@link find}, for a search that will be shown: it also lists the cells it expanded. */
  search(start: Cell, goal: Cell, passable: Passable, options?: SearchOptions): Search {
    const route = this.find(start, goal, passable, options);
    const explored: Cell[] = [];
    for (let index = 0; index < this.expansionCount; index++) explored.push(this.expansions[index]);
    return { route, explored };
  }

  /** A shortest route, without `start` and with `goal`, or `undefined` if none was found. */
  find(
    start: Cell,
    goal: Cell,
    passable: Passable,
    { limit = this.grid.area, observer, isBlind }: SearchOptions = {},
  ): Cell[] | undefined {
    const { grid, cost, cameFrom, expansions } = this;
    const { stride } = grid;
    const floor = this.lowerFloor();
    const closed = floor - 1;
    const goalRow = (goal / stride) | 0;
    const goalColumn = goal - goalRow * stride;
    let best = this.stacks[0];
    let rest = this.stacks[1];
    let bestCount = 0;
    let restCount = 0;
    let expanded = 0;
    let route: Cell[] | undefined;

    observer?.started?.(start, goal, passable);
    best[bestCount++] = start;
    cost[start] = floor;
    observer?.opened(start, 0, grid.distance(start, goal));

    while (bestCount + restCount > 0 && expanded < limit) {
      if (bestCount === 0) {
        const emptied = best;
        best = rest;
        rest = emptied;
        bestCount = restCount;
        restCount = 0;
      }
      const cell = best[--bestCount];
      if (cost[cell] === closed) continue;
      const g = cost[cell] - floor;
      cost[cell] = closed;
      expansions[expanded++] = cell;
      observer?.expanded(cell, g, grid.distance(cell, goal));
      if (cell === goal) {
        route = this.routeTo(goal, g);
        break;
      }

      const row = (cell / stride) | 0;
      const down = goalRow - row;
      const right = goalColumn - (cell - row * stride);
      for (let side = 0; side < 4; side++) {
        const next = cell + grid.offsets[side];
        if (cost[next] <= floor + g + 1 || !passable(next, g + 1)) continue;
        cost[next] = floor + g + 1;
        cameFrom[next] = cell;
        const progress = side === 0 ? -down : side === 1 ? right : side === 2 ? down : -right;
        if (progress > 0 && !isBlind) best[bestCount++] = next;
        else rest[restCount++] = next;
        observer?.opened(next, g + 1, grid.distance(next, goal));
      }
    }
    this.expansionCount = expanded;
    return route;
  }

  /** Makes room below every cost so far for the longest route and the mark of a closed cell. */
  private lowerFloor(): number {
    const { span } = this.grid;
    if (this.floor < 2 * span - HIGHEST_COST) {
      this.cost.fill(HIGHEST_COST);
      this.floor = HIGHEST_COST;
    }
    return (this.floor -= span);
  }

  private routeTo(goal: Cell, moves: number): Cell[] {
    const route = new Array<Cell>(moves);
    for (let index = moves - 1, cell = goal; index >= 0; index--, cell = this.cameFrom[cell]) {
      route[index] = cell;
    }
    return route;
  }
}
