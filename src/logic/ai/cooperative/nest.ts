import type { World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { FloorPlan } from './floor-plan';
import { type Lanes, NOBODY } from './lanes';
import type { Room } from './room';

/** Only this many of the outermost vacant rooms are on offer, so the nest closes in evenly. */
const ROOMS_ON_OFFER = 12;

/**
 * The snakes that have retired, each to a room of its own. It grows inward from the walls, so that
 * the rest of the board, the field, stays in one piece.
 */
export class Nest {
  readonly plan: FloorPlan;
  private readonly world: World;
  private readonly lanes: Lanes;
  private readonly homes: (Room | undefined)[] = [];
  private readonly taken = new Set<number>();
  /** Every room before this place in `outsideIn` is taken. */
  private firstVacancy = 0;
  /** The vacancies while no snake is stuck, kept until a snake moves in or out. */
  private usualVacancies: Room[] | undefined;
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

  homeOf(id: number): Room | undefined {
    return id >= 0 && id < this.homes.length ? this.homes[id] : undefined;
  }

  /** Whether a cell is held or covered by a snake that has a room. */
  contains(cell: Cell): boolean {
    const holder = this.lanes.holder(cell);
    return this.homeOf(holder === NOBODY ? this.world.board.occupant(cell) : holder) !== undefined;
  }

  moveIn(id: number, room: Room): void {
    while (this.homes.length <= id) this.homes.push(undefined);
    this.homes[id] = room;
    this.taken.add(room.index);
    this.cells += room.ring.length;
    this.usualVacancies = undefined;
  }

  /** Returns a snake to the field, if it has a room. */
  moveOut(id: number): void {
    const room = this.homeOf(id);
    if (!room) return;
    this.homes[id] = undefined;
    this.taken.delete(room.index);
    this.cells -= room.ring.length;
    this.firstVacancy = 0;
    this.usualVacancies = undefined;
  }

  /**
   * The rooms that may be taken now. A room under a stuck snake may never clear, so the nest builds
   * round it; but it leaves the rooms beside its head, which may yet be its way out.
   */
  vacancies(stuck: readonly ReadonlySnake[]): Room[] {
    if (stuck.length === 0) return (this.usualVacancies ??= this.outermost(new Set()));
    const { grid } = this.world.board;
    const waysOut = new Set(stuck.flatMap(({ head }) => grid.neighbours(head)));
    const rooms = this.outermost(new Set(stuck.flatMap((snake) => snake.cells())));
    return rooms.filter(({ ring }) => !ring.some((cell) => waysOut.has(cell)));
  }

  /** The vacant rooms, clear of the `lost` cells, that have no vacant room behind them. */
  private outermost(lost: ReadonlySet<Cell>): Room[] {
    const { plan, taken } = this;
    const order = plan.outsideIn;
    while (taken.has(order[this.firstVacancy])) this.firstVacancy++;
    const vacant = new Map<number, Room>();
    for (let at = this.firstVacancy; at < order.length && vacant.size < ROOMS_ON_OFFER; at++) {
      if (taken.has(order[at])) continue;
      const room = plan.room(order[at]);
      if (!room.ring.some((cell) => lost.has(cell))) vacant.set(room.index, room);
    }
    // A room behind another is further out, so if it is vacant it is among these.
    return [...vacant.values()].filter(
      ({ index }) => !plan.behind(index).some((outer) => vacant.has(outer)),
    );
  }
}
