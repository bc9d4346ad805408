import { BIRTH_SIZE, type World } from '../../colony/world';
import { type Cell, NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import type { SearchObserver } from '../path-finder';
import { shortestLoop } from '../tail-reach';
import type { Field, Room } from './field';
import { type Lane, type Lanes, newLane } from './lanes';
import type { Loops } from './loops';
import type { Errand, Routes } from './routes';
import { BOOKING_RANGE, CLEARANCE, MOST_CALLS } from './tuning';

/** An invitation to retire. */
interface Call {
  readonly snake: ReadonlySnake;
  readonly room: Room;
}

/** Calls the snakes that the field can do without to rooms, and leads them in. */
export class Rooms {
  private calls: Call[] = [];
  /** The cells of the rooms that snakes have booked and are walking into. */
  private promised: Cell[] = [];

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly loops: Loops,
    private readonly routes: Routes,
    private readonly field: Field,
  ) {}

  /** Calls `surplus` cells' worth of snakes for this tick, and returns the others: at least one. */
  call(awake: readonly ReadonlySnake[], surplus: number): ReadonlySnake[] {
    const atLarge: ReadonlySnake[] = [];
    this.calls = [];
    this.promised = [];
    for (const snake of awake) {
      const lane = this.lanes.of(snake.id);
      const hasRoom = lane?.reason === 'nesting' && lane.wayBack.length === 0;
      // A mishap may have left no one else to eat.
      const isLast = atLarge.length === 0 && snake === awake[awake.length - 1];
      if (hasRoom && isLast) this.lanes.hold(snake.id, undefined);
      if (!hasRoom || isLast) atLarge.push(snake);
      else this.promised.push(...trackOf(snake, lane.route).slice(-snake.length));
    }

    const leaving = awake.length - atLarge.length;
    const wanted = Math.min(surplus / BIRTH_SIZE - leaving, atLarge.length - 1, MOST_CALLS);
    if (wanted <= 0) return atLarge;
    for (const corner of this.field.nextCorners()) {
      const call = this.nearestFit(corner, atLarge);
      if (!call) continue;
      atLarge.splice(atLarge.indexOf(call.snake), 1);
      if (this.calls.push(call) >= wanted) break;
    }
    return atLarge;
  }

  /** The corner of a called room that a snake should keep clear of, or `NO_CELL`. */
  cornerNear({ head }: ReadonlySnake): Cell {
    for (const { room } of this.calls) {
      const corner = room[room.length - 1];
      if (this.world.board.grid.distance(head, corner) <= CLEARANCE.room) return corner;
    }
    return NO_CELL;
  }

  /** The turn of a snake that is called. At a door that it cannot enter, it goes off to try again. */
  pursue(snake: ReadonlySnake, observer?: SearchObserver): Errand | undefined {
    const room = this.calls.find((call) => call.snake === snake)?.room;
    if (!room || room.includes(this.world.food)) return undefined;
    const distance = this.world.board.grid.distance(snake.head, room[0]);
    const lane = distance <= BOOKING_RANGE ? this.book(snake, room) : undefined;
    if (lane || distance <= CLEARANCE.room) return { lane };

    const survey = this.routes.survey(snake, room[0], observer);
    if (!survey.route) return { survey };
    const step = [survey.route[0]];
    const wayBack = this.loops.afterWalk(snake, step);
    if (wayBack.length === 0) return { survey };
    return { lane: newLane('nesting', step, wayBack), intent: survey.route, survey };
  }

  private book(snake: ReadonlySnake, room: Room): Lane | undefined {
    const isOpen = room.every((cell) => this.lanes.isOpenTo(snake.id, cell));
    if (!isOpen || !this.field.canSpare(room, this.promised)) return undefined;
    const lap = shortestLoop(this.world.board, snake.length);
    const lane = this.routes.approach(snake, room[0], (toDoor) => {
      const route = [...toDoor, ...room.slice(1)];
      const track = trackOf(snake, route);
      const meetsItself = track.some((cell, at) => track.slice(at + 1, at + lap).includes(cell));
      return meetsItself ? undefined : newLane('nesting', route);
    });
    if (lane) this.promised.push(...room);
    return lane;
  }

  private nearestFit(corner: Cell, snakes: readonly ReadonlySnake[]): Call | undefined {
    const { grid } = this.world.board;
    const isTaken = (cell: Cell): boolean =>
      this.promised.includes(cell) || this.calls.some(({ room }) => room.includes(cell));
    let nearest: Call | undefined;
    let least = Infinity;
    for (const room of this.field.roomsAt(corner)) {
      if (room.some(isTaken)) continue;
      for (const snake of snakes) {
        const fits = snake.length === room.length;
        if (!fits || grid.distance(snake.head, room[0]) >= least) continue;
        least = grid.distance(snake.head, room[0]);
        nearest = { snake, room };
      }
    }
    return nearest;
  }
}

/** A snake's cells from the tail on, and then those that it will walk. */
function trackOf(snake: ReadonlySnake, route: readonly Cell[]): Cell[] {
  return snake.cells().reverse().concat(route);
}
