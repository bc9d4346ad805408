import type { World } from '../../colony/world';
import { type Cell, NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { type Errand, NO_CELLS } from '../strategy';
import { shortestLoop } from '../tail-reach';
import { DETOUR } from './tuning';

/**
 * A snake's right of way: a route, and then a loop that it can walk for ever, because no other snake
 * may enter either.
 */
export interface Lane {
  readonly errand: Errand;
  readonly route: readonly Cell[];
  /** How many moves of the route are made. Counting them is cheaper than shortening it. */
  walked: number;
  /** From the end of the route until a cell comes up again. A lane into a room has none. */
  readonly wayBack: readonly Cell[];
  /** The same for the newborn, if the route ends in a meal that divides the snake. */
  readonly newbornWay: readonly Cell[];
}

/** A {@link Lane} of these parts. */
export function newLane(
  errand: Errand,
  route: readonly Cell[],
  wayBack = NO_CELLS,
  newbornWay = NO_CELLS,
): Lane {
  return { errand, route, walked: 0, wayBack, newbornWay };
}

/** How many moves of its route are left. */
export function movesIn({ route, walked }: Lane): number {
  return route.length - walked;
}

/** The cells of those moves. */
export function routeLeft({ route, walked }: Lane): Cell[] {
  return route.slice(walked);
}

/** The lane while its route lasts, and after that one move round its loop. */
export function onward(lane: Lane): Lane {
  const { wayBack } = lane;
  if (movesIn(lane) > 0) return lane;
  const way = wayBack.slice(1);
  if (wayBack[0] === wayBack.at(-1)) way.push(way[0]);
  return newLane('following its tail', [way[0]], way);
}

/** The holder of a cell that is in no lane. */
export const NOBODY = -1;

/** The register of who holds which cells. Two snakes' lanes never overlap. */
export class Lanes {
  private readonly holders: Int32Array;
  /** How often its holder's lane names each cell, as a route and its loop may cross. */
  private readonly claims: Uint8Array;
  private readonly lanes: (Lane | undefined)[] = [];

  constructor(private readonly world: World) {
    this.holders = new Int32Array(world.board.grid.span).fill(NOBODY);
    this.claims = new Uint8Array(world.board.grid.span);
  }

  of(id: number): Lane | undefined {
    return id < this.lanes.length ? this.lanes[id] : undefined;
  }

  holder(cell: Cell): number {
    return this.holders[cell];
  }

  /** Whether the food lies in a snake's lane, which it then cannot simply walk. */
  holdsFood(id: number): boolean {
    return this.world.food !== NO_CELL && this.holders[this.world.food] === id;
  }

  /** Whether a snake may plan on a cell: no wall, other snake or other lane is there. */
  isOpenTo(id: number, cell: Cell): boolean {
    const holder = this.holders[cell];
    if (holder !== NOBODY) return holder === id;
    return this.world.board.isEmpty(cell) || this.world.board.occupant(cell) === id;
  }

  /** The same, for a way that must not cross the food. */
  isClearFor(id: number, cell: Cell): boolean {
    return cell !== this.world.food && this.isOpenTo(id, cell);
  }

  /** Swaps a snake's lane for another, or for none. */
  hold(id: number, lane: Lane | undefined): void {
    while (this.lanes.length <= id) this.lanes.push(undefined);
    this.mark(this.lanes[id], id, -1);
    this.mark(lane, id, 1);
    this.lanes[id] = lane;
  }

  /** Has a snake hold what is left of a lane after its next move, and a newborn its own loop. */
  advance(id: number, lane: Lane): void {
    const { errand, route, wayBack, newbornWay } = lane;
    if (lane !== this.of(id)) this.hold(id, lane);
    this.claim(route[lane.walked++], id, -1);
    if (newbornWay.length === 0 || movesIn(lane) > 0) return;
    this.hold(id, newLane(errand, NO_CELLS, wayBack));
    this.hold(this.world.snakes.length, newLane(errand, NO_CELLS, newbornWay));
  }

  /**
   * Tries the open routes that end by walking `goal`, shortest first, until `book` makes a lane of
   * one. A* cannot do this, since here it matters how the body lies on arrival.
   */
  approach(
    snake: ReadonlySnake,
    goal: readonly Cell[],
    book: (route: Cell[]) => Lane | undefined,
  ): Lane | undefined {
    const { board, food } = this.world;
    const { grid } = board;
    const track = snake.cells().reverse();
    const lap = shortestLoop(board, snake.length);
    let stepsLeft = DETOUR.steps;

    const walk = (movesLeft: number): Lane | undefined => {
      const head = track[track.length - 1];
      if (movesLeft === 0) return book(track.slice(snake.length));
      if (head === food) return undefined;
      const spare = Math.max(0, movesLeft - goal.length);
      const aim = goal[goal.length - movesLeft + spare];
      for (const offset of grid.offsets) {
        const next = head + offset;
        if (!this.isOpenTo(snake.id, next) || grid.distance(next, aim) > spare) continue;
        if (track.includes(next, 1 - lap) || stepsLeft-- <= 0) continue;
        track.push(next);
        const lane = walk(movesLeft - 1);
        track.pop();
        if (lane) return lane;
      }
      return undefined;
    };

    for (let detour = 0; detour <= DETOUR.moves; detour += 2) {
      const lane = walk(grid.distance(snake.head, goal[0]) + goal.length - 1 + detour);
      if (lane) return lane;
    }
    return undefined;
  }

  private mark(lane: Lane | undefined, id: number, change: number): void {
    if (!lane) return;
    const { route, walked, wayBack, newbornWay } = lane;
    for (let at = walked; at < route.length; at++) this.claim(route[at], id, change);
    for (let at = 0; at < wayBack.length; at++) this.claim(wayBack[at], id, change);
    for (let at = 0; at < newbornWay.length; at++) this.claim(newbornWay[at], id, change);
  }

  private claim(cell: Cell, id: number, change: number): void {
    this.holders[cell] = (this.claims[cell] += change) > 0 ? id : NOBODY;
  }
}
