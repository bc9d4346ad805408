import { type Cell, type Grid, NO_CELL } from '../core/grid';
import { OpenSet } from './open-set';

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

/** How a step changes x and y, in the order of a grid's `offsets`. */
const STEP_RIGHT = [0, 1, 0, -1];
const STEP_DOWN = [-1, 0, 1, 0];

/**
 * Finds shortest routes by A*, with the Manhattan distance as its estimate. It reuses its memory
 * from one search to the next, so a short search is cheap on any board.
 */
export class PathFinder {
  /**
   * For each cell, its g plus the `floor` of the search that reached it. Each search has a lower
   * floor than the last, so what earlier ones left looks too dear to matter and is never cleared.
   */
  private readonly cost: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly open: OpenSet;
  private readonly expansions: Int32Array;
  private expansionCount = 0;
  private floor = HIGHEST_COST;
  /** The goal's row. It takes a division to find, so each search does that only once. */
  private goalRow = 0;

  constructor(private readonly grid: Grid) {
    this.cost = new Int32Array(grid.span).fill(HIGHEST_COST);
    this.cameFrom = new Int32Array(grid.span);
    this.open = new OpenSet(grid.span);
    this.expansions = new Int32Array(grid.span);
  }

  /** Like {@link find}, for a search that will be shown: it also lists the cells it expanded. */
  search(start: Cell, goal: Cell, passable: Passable, options?: SearchOptions): Search {
    const route = this.find(start, goal, passable, options);
    const explored: Cell[] = [];
    for (let index = 0; index < this.expansionCount; index++) explored.push(this.expansions[index]);
    return { route, explored };
  }

  /**
   * Finds a shortest route.
   *
   * @returns Its cells, without `start` and with `goal`, or `undefined` if none was found.
   */
  find(
    start: Cell,
    goal: Cell,
    passable: Passable,
    options: SearchOptions = {},
  ): Cell[] | undefined {
    const { grid, cost, open, expansions } = this;
    const { limit = grid.area, observer } = options;
    this.lowerFloor();
    const closed = this.floor - 1;

    observer?.started?.(start, goal, passable);
    this.expansionCount = 0;
    this.goalRow = grid.yOf(goal);
    open.restartFrom(start);
    cost[start] = this.floor;
    observer?.opened(start, 0, grid.distance(start, goal));

    while (this.expansionCount < limit) {
      const cell = open.takeBest();
      if (cell === NO_CELL) break;
      if (cost[cell] === closed) continue;
      const g = cost[cell] - this.floor;
      cost[cell] = closed;
      expansions[this.expansionCount++] = cell;
      observer?.expanded(cell, g, grid.distance(cell, goal));
      if (cell === goal) return this.routeTo(goal, g);
      this.openNeighbours(cell, g + 1, goal, passable, options);
    }
    return undefined;
  }

  /** Opens each neighbour of a cell that no way of `g` moves or fewer has reached yet. */
  private openNeighbours(
    cell: Cell,
    g: number,
    goal: Cell,
    passable: Passable,
    { observer, isBlind }: SearchOptions,
  ): void {
    const { grid, cost, cameFrom, open, floor } = this;
    const { offsets } = grid;
    const rowsDown = this.goalRow - grid.yOf(cell);
    const columnsRight = goal - cell - rowsDown * grid.stride;
    for (let side = 0; side < 4; side++) {
      const next = cell + offsets[side];
      if (cost[next] <= floor + g || !passable(next, g)) continue;
      cost[next] = floor + g;
      cameFrom[next] = cell;
      const isNearer = STEP_RIGHT[side] * columnsRight + STEP_DOWN[side] * rowsDown > 0;
      if (isNearer && !isBlind) open.addWithSameF(next);
      else open.addWithHigherF(next);
      observer?.opened(next, g, grid.distance(next, goal));
    }
  }

  /** Makes room below every cost so far for the longest route and the mark of a closed cell. */
  private lowerFloor(): void {
    const { span } = this.grid;
    if (this.floor < 2 * span - HIGHEST_COST) {
      this.cost.fill(HIGHEST_COST);
      this.floor = HIGHEST_COST;
    }
    this.floor -= span;
  }

  private routeTo(goal: Cell, moves: number): Cell[] {
    const route = new Array<Cell>(moves);
    let cell = goal;
    for (let index = moves - 1; index >= 0; index--) {
      route[index] = cell;
      cell = this.cameFrom[cell];
    }
    return route;
  }
}
