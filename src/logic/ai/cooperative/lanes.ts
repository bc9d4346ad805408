import type { World } from '../../colony/world';
import { type Cell, NO_CELL } from '../../core/grid';
import { NO_CELLS, type Reason } from '../strategy';

/**
 * A snake's right of way: a route, and then a loop that it can walk for ever, because no other snake
 * may enter either. Lanes never change, so a plan can keep the one that it was made from.
 */
export interface Lane {
  readonly reason: Reason;
  /** The moves that are left. */
  readonly route: readonly Cell[];
  /** From the end of the route until a cell comes up again. A lane into a room has none. */
  readonly wayBack: readonly Cell[];
  /** The same for the newborn, if the route ends in a meal that divides the snake. */
  readonly newbornWay: readonly Cell[];
}

/** A {@link Lane} of these parts. */
export function newLane(
  reason: Reason,
  route: readonly Cell[],
  wayBack = NO_CELLS,
  newbornWay = NO_CELLS,
): Lane {
  return { reason, route, wayBack, newbornWay };
}

/** The lane while its route lasts, and after that one move round its loop. */
export function onward(lane: Lane): Lane {
  const { route, wayBack } = lane;
  if (route.length > 0) return lane;
  const way = wayBack.slice(1);
  if (wayBack[0] === wayBack.at(-1)) way.push(way[0]);
  return newLane('following its tail', [way[0]], way);
}

/** The holder of a cell that is in no lane. */
export const NOBODY = -1;

/** The register of who holds which cells. Two snakes' lanes never overlap. */
export class Lanes {
  private readonly holders: Int32Array;
  private readonly lanes: (Lane | undefined)[] = [];

  constructor(private readonly world: World) {
    this.holders = new Int32Array(world.board.grid.span).fill(NOBODY);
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

  /** Swaps a snake's lane for another, or for none. */
  hold(id: number, lane: Lane | undefined): void {
    while (this.lanes.length <= id) this.lanes.push(undefined);
    this.mark(this.lanes[id], NOBODY);
    this.mark(lane, id);
    this.lanes[id] = lane;
  }

  /** Has a snake hold what is left of a lane after its next move, and a newborn its own loop. */
  advance(id: number, lane: Lane): void {
    const { reason, route, wayBack, newbornWay } = lane;
    const divides = route.length === 1 && newbornWay.length > 0;
    const rest = newLane(reason, route.slice(1), wayBack, divides ? NO_CELLS : newbornWay);
    if (lane !== this.of(id) || divides) this.hold(id, rest);
    else if (!holds(rest, route[0])) this.holders[route[0]] = NOBODY;
    this.lanes[id] = rest;
    if (divides) this.hold(this.world.snakes.length, newLane(reason, NO_CELLS, newbornWay));
  }

  private mark(lane: Lane | undefined, holder: number): void {
    if (!lane) return;
    paint(this.holders, lane.route, holder);
    paint(this.holders, lane.wayBack, holder);
    paint(this.holders, lane.newbornWay, holder);
  }
}

function paint(holders: Int32Array, cells: readonly Cell[], holder: number): void {
  for (let at = 0; at < cells.length; at++) holders[cells[at]] = holder;
}

function holds({ route, wayBack, newbornWay }: Lane, cell: Cell): boolean {
  return wayBack.includes(cell) || route.includes(cell) || newbornWay.includes(cell);
}
