import type { World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { NO_CELLS } from '../strategy';
import { shortestLoop } from '../tail-reach';
import { type Lane, newLane } from './lane';
import type { Lanes } from './lanes';

/**
 * The most new cells that a loop may take. A straight snake of 7 needs 4 on an open board. A leg
 * that needs more is better cut short; a single step or a meal has no such way out.
 */
const MOST_NEW_CELLS = { afterLeg: 4, otherwise: 9 };
const LONGEST_TRAIL = 32;
const NO_JOIN = -1;

/**
 * Tail reachability as a promise: finds the fewest open cells that lead a head round onto its own
 * trail, in a loop so long that the tail is always gone before the head comes back. A loop never
 * crosses the food.
 */
export class LoopFinder {
  private readonly world: World;
  private readonly lanes: Lanes;
  /** The body from tail to head, followed by the cells being tried. */
  private readonly trail = new Int32Array(LONGEST_TRAIL);
  /** Where each cell of the trail lies, measured from the tail. */
  private readonly xs = new Int32Array(LONGEST_TRAIL);
  private readonly ys = new Int32Array(LONGEST_TRAIL);
  private id = 0;
  private barred = NO_CELLS;
  /** The index at which the trail being tried will end, and the last at which it may be joined. */
  private end = 0;
  private lastJoin = 0;

  constructor(world: World, lanes: Lanes) {
    this.world = world;
    this.lanes = lanes;
  }

  /** A lane along a route that does not eat, and round a loop from there. */
  afterRoute(snake: ReadonlySnake, route: readonly Cell[]): Lane | undefined {
    for (let behind = snake.length - 1; behind >= 0; behind--) {
      const cell =
        behind < route.length ? route[route.length - 1 - behind] : snake.at(behind - route.length);
      this.lay(snake.length - 1 - behind, cell);
    }
    return this.search(snake.id, snake.length, route, NO_CELLS);
  }

  /** A loop for snake `id` if it lay on `body`, head first, that keeps off the `barred` cells. */
  forBody(id: number, body: readonly Cell[], barred = NO_CELLS): Lane | undefined {
    for (let index = 0; index < body.length; index++) {
      this.lay(index, body[body.length - 1 - index]);
    }
    return this.search(id, body.length, NO_CELLS, barred);
  }

  private lay(index: number, cell: Cell): void {
    this.trail[index] = cell;
    if (index === 0) return;
    const offset = cell - this.trail[index - 1];
    const isSideways = offset === 1 || offset === -1;
    this.xs[index] = this.xs[index - 1] + (isSideways ? offset : 0);
    this.ys[index] = this.ys[index - 1] + (isSideways ? 0 : offset > 0 ? 1 : -1);
  }

  /** Allows one more new cell at a time, so the first loop found takes the fewest. */
  private search(
    id: number,
    length: number,
    route: readonly Cell[],
    barred: readonly Cell[],
  ): Lane | undefined {
    const lap = shortestLoop(this.world.board, length);
    const most = route.length > 1 ? MOST_NEW_CELLS.afterLeg : MOST_NEW_CELLS.otherwise;
    this.id = id;
    this.barred = barred;
    for (this.end = length - 1; this.end < length + most; this.end++) {
      this.lastJoin = this.end + 1 - lap;
      const join = this.extend(length - 1);
      if (join !== NO_JOIN) return this.laneAlong(route, length, join);
    }
    return undefined;
  }

  /** The route, then the trail's new cells, then the body from where the trail joins it. */
  private laneAlong(route: readonly Cell[], length: number, join: number): Lane {
    const { trail, end } = this;
    const cells = new Array<Cell>(route.length + end + 1 - Math.min(join, length));
    let at = 0;
    for (; at < route.length; at++) cells[at] = route[at];
    for (let index = length; index <= end; index++) cells[at++] = trail[index];
    for (let index = join; index < length; index++) cells[at++] = trail[index];
    return newLane(cells, route.length, route.length + Math.max(0, join - length));
  }

  /** Lengthens the trail from index `tip` to `end`, and returns the index at which it joins itself. */
  private extend(tip: number): number {
    if (tip > this.lastJoin) {
      const join = this.joinWithin(tip, this.end - tip + 1);
      if (join === NO_JOIN || tip === this.end) return join;
    }
    const { offsets } = this.world.board.grid;
    for (let side = 0; side < 4; side++) {
      const cell = this.trail[tip] + offsets[side];
      if (!this.isFree(cell, tip)) continue;
      this.lay(tip + 1, cell);
      const join = this.extend(tip + 1);
      if (join !== NO_JOIN) return join;
    }
    return NO_JOIN;
  }

  /** The last index that may be joined and lies within so many moves of the tip. */
  private joinWithin(tip: number, moves: number): number {
    const { xs, ys } = this;
    // A loop on a grid has an even length, so only every other index can close one.
    for (let index = this.lastJoin - ((this.end - this.lastJoin + 1) & 1); index >= 0; index -= 2) {
      if (Math.abs(xs[index] - xs[tip]) + Math.abs(ys[index] - ys[tip]) <= moves) return index;
    }
    return NO_JOIN;
  }

  private isFree(cell: Cell, tip: number): boolean {
    for (let index = tip - 1; index >= 0; index -= 2) if (this.trail[index] === cell) return false;
    if (cell === this.world.food || !this.lanes.isOpenTo(this.id, cell)) return false;
    return this.barred.length === 0 || !this.barred.includes(cell);
  }
}
