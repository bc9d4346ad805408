import { BIRTH_SIZE, type World } from '../../colony/world';
import { type Cell, NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { bodiesAfter } from '../tail-reach';
import type { Field, Room } from './field';
import { type Lane, type Lanes, movesIn, newLane, routeLeft } from './lanes';
import type { Roam } from './roam';
import { BOOKING_RANGE, DOORSTEP, MOST_CALLS } from './tuning';

/** Calls the snakes that the field can do without to rooms, and leads them in. */
export class Rooms {
  /** The room that each called snake is to make for, by its id. */
  private readonly calls = new Map<number, Room>();
  /** The cells of the rooms that snakes have booked and are walking into. */
  private promised: Cell[] = [];

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly roam: Roam,
    private readonly field: Field,
  ) {}

  /** Calls snakes that cover about `surplus` cells, and returns the others: at least one. */
  call(awake: readonly ReadonlySnake[], surplus: number): ReadonlySnake[] {
    // Clearing a map costs an allocation, even if it is empty.
    if (this.calls.size > 0) this.calls.clear();
    this.promised = [];
    const atLarge = awake.slice();
    for (let at = awake.length - 1; at >= 0; at--) {
      const snake = awake[at];
      const lane = this.lanes.of(snake.id);
      if (lane?.errand !== 'nesting' || lane.wayBack.length > 0) continue;
      // The last snake awake is called back, or no one would eat.
      if (atLarge.length === 1) this.lanes.hold(snake.id, undefined);
      else {
        atLarge.splice(at, 1);
        this.promised.push(...bodiesAfter(snake, routeLeft(lane), NO_CELL)[0]);
      }
    }

    const leaving = awake.length - atLarge.length;
    const wanted = Math.min(surplus / BIRTH_SIZE - leaving, atLarge.length - 1, MOST_CALLS);
    if (wanted <= 0) return atLarge;
    const taken = [this.world.food, ...this.promised];
    for (const corner of this.field.nextCorners()) {
      if (this.calls.size < wanted) this.callNearest(corner, atLarge, taken);
    }
    return atLarge;
  }

  /** The lane of a snake that is called: into its room if it can book that, else a leg toward it. */
  laneFor(snake: ReadonlySnake): Lane | undefined {
    const room = this.calls.get(snake.id);
    if (!room) return undefined;
    const distance = this.world.board.grid.distance(snake.head, room[0]);
    const booked = distance <= BOOKING_RANGE ? this.book(snake, room) : undefined;
    if (booked || distance <= DOORSTEP) return booked;
    const held = this.lanes.of(snake.id);
    const isOnItsWay =
      held?.errand === 'nesting' && movesIn(held) > 1 && !this.lanes.holdsFood(snake.id);
    return isOnItsWay ? held : this.roam.leg(snake, room[0]);
  }

  /** A lane to the door and on through the room. */
  private book(snake: ReadonlySnake, room: Room): Lane | undefined {
    const isOpen = room.every((cell) => this.lanes.isClearFor(snake.id, cell));
    if (!isOpen || !this.field.canSpare(room, this.promised)) return undefined;
    const lane = this.lanes.approach(snake, room, (route) => newLane('nesting', route));
    if (lane) this.promised.push(...room);
    return lane;
  }

  /** Calls whichever of the snakes is nearest to a room of its size at the corner, if any is. */
  private callNearest(corner: Cell, snakes: ReadonlySnake[], taken: Cell[]): void {
    const { grid } = this.world.board;
    let nearest: { at: number; room: Room; distance: number } | undefined;
    for (const room of this.field.roomsAt(corner)) {
      if (room.some((cell) => taken.includes(cell))) continue;
      for (let at = 0; at < snakes.length; at++) {
        if (snakes[at].length !== room.length) continue;
        const distance = grid.distance(snakes[at].head, room[0]);
        if (!nearest || distance < nearest.distance) nearest = { at, room, distance };
      }
    }
    if (!nearest) return;
    const [snake] = snakes.splice(nearest.at, 1);
    this.calls.set(snake.id, nearest.room);
    taken.push(...nearest.room);
  }
}
