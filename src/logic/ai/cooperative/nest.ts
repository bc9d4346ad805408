import type { World } from '../../colony/world';
import type { Cell } from '../../grid';
import type { Snake } from '../../snake';
import { FloorPlan, type Room } from './floor-plan';
import { type Lanes, NOBODY } from './lanes';

/** A room, with its cells in the order of a lap. */
export interface Home {
  readonly room: Room;
  readonly ring: readonly Cell[];
}

/** Only this many of the outermost vacant rooms are on offer, so the nest closes in evenly. */
const ROOMS_ON_OFFER = 12;

/**
 * The snakes that have retired, each to a room of its own. It grows inward from the walls, so that
 * the rest of the board, the field, stays in one piece.
 */
export class Nest {
  private readonly world: World;
  private readonly lanes: Lanes;
  private readonly plan: FloorPlan;
  private readonly homes: (Home | undefined)[] = [];
  private readonly taken = new Set<Room>();
  /** Every room before this place in `outsideIn` is taken. */
  private firstVacancy = 0;
  private cells = 0;

  constructor(world: World, lanes: Lanes) {
    this.world = world;
    this.lanes = lanes;
    this.plan = new FloorPlan(world.board.grid);
  }

  /** Cells outside the nest. */
  get fieldArea(): number {
    return this.world.board.grid.area - this.cells;
  }

  homeOf(id: number): Home | undefined {
    return id >= 0 ? this.homes[id] : undefined;
  }

  /** Whether a cell is held or covered by a snake that has a room. */
  contains(cell: Cell): boolean {
    const holder = this.lanes.holder(cell);
    return !!this.homeOf(holder === NOBODY ? this.world.board.occupant(cell) : holder);
  }

  moveIn(id: number, room: Room): void {
    const ring = this.plan.ring(room);
    while (this.homes.length < id) this.homes.push(undefined);
    this.homes[id] = { room, ring };
    this.taken.add(room);
    this.cells += ring.length;
  }

  /** Returns a snake to the field, if it has a room. */
  moveOut(id: number): void {
    const home = this.homeOf(id);
    if (!home) return;
    this.homes[id] = undefined;
    this.taken.delete(home.room);
    this.cells -= home.ring.length;
    this.firstVacancy = 0;
  }

  /** The rooms that may be taken now without walling in a vacant room or a stuck snake's head. */
  vacancies(): Home[] {
    const { plan, taken } = this;
    const rooms = plan.outsideIn;
    while (taken.has(rooms[this.firstVacancy])) this.firstVacancy++;
    const vacant: Home[] = [];
    for (let at = this.firstVacancy; at < rooms.length && vacant.length < ROOMS_ON_OFFER; at++) {
      if (taken.has(rooms[at])) continue;
      const ring = plan.ring(rooms[at]);
      // A room under a stuck snake may never clear, so the nest builds round it.
      if (!ring.some((cell) => this.stuckSnakeOn(cell))) vacant.push({ room: rooms[at], ring });
    }
    // A room behind another is further out, so if it is vacant it is in the list.
    const isVacant = (outer: Room): boolean => vacant.some(({ room }) => room === outer);
    return vacant.filter(
      ({ room, ring }) => !plan.behind(room).some(isVacant) && !this.bordersStuckHead(ring),
    );
  }

  private stuckSnakeOn(cell: Cell): Snake | undefined {
    const { board, snakes } = this.world;
    const id = board.occupant(cell);
    return id >= 0 && !this.homeOf(id) && !board.canMove(snakes[id]) ? snakes[id] : undefined;
  }

  private bordersStuckHead(ring: readonly Cell[]): boolean {
    const { offsets } = this.world.board.grid;
    return ring.some((cell) =>
      offsets.some((offset) => this.stuckSnakeOn(cell + offset)?.head === cell + offset),
    );
  }
}
