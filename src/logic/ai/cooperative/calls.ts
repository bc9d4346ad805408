import { BIRTH_SIZE, type World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import { clamp } from '../../core/numbers';
import type { ReadonlySnake } from '../../core/snake';
import { approach } from './approach';
import type { LastRooms } from './endgame/last-rooms';
import type { Field } from './field';
import { Lane } from './lane';
import type { Lanes } from './lanes';
import { remembered } from './remembered';
import type { Roam } from './roam';
import { type Room, smallestRoomsAt } from './rooms';
import { RESERVING_RANGE, CALLS, CIRCLING_CELLS, NEAR_ROOM, ENDGAME_CELLS } from './tuning';

/** A snake, and the room that it is to make for. */
interface Call {
  readonly snake: ReadonlySnake;
  readonly room: Room;
}

/** Sends the snakes that are not needed to rooms in the nest, and leads them in. */
export class Calls {
  private readonly mostCalls: number;
  private calls: Call[] = [];
  /** The cells of the rooms that snakes have reserved and are walking into. */
  private reservedRooms: Cell[] = [];
  /** The rooms at each corner. They are found afresh when the field differs from `roomsFoundIn`. */
  private readonly roomsByCorner = new Map<Cell, Room[]>();
  private isCrowded = false;
  private roomsFoundIn = { version: 0, isCrowded: false };

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly roam: Roam,
    private readonly field: Field,
    private readonly lastRooms: LastRooms,
  ) {
    this.mostCalls = clamp(field.grid.area / CALLS.cellsEach, CALLS.fewest, CALLS.most);
  }

  /**
   * Makes this tick's calls.
   *
   * @param surplus About how many cells the snakes that leave the field should cover.
   * @param isCrowded Whether so many are awake that they cannot wait for the best rooms.
   * @returns The snakes that are neither called nor walking into a room: at least one.
   */
  call(awake: readonly ReadonlySnake[], surplus: number, isCrowded: boolean): ReadonlySnake[] {
    this.isCrowded = isCrowded;
    this.calls = [];
    const uncalled = this.notWalkingIn(awake);
    const walkingIn = awake.length - uncalled.length;
    const wanted = Math.min(surplus / BIRTH_SIZE - walkingIn, uncalled.length - 1, this.mostCalls);
    if (wanted <= 0) return uncalled;
    const usesLastRooms = this.field.area <= ENDGAME_CELLS;
    if (!usesLastRooms) this.callToCorners(uncalled, wanted);
    // Each of the last rooms suits the field as it is now, so only one is filled at a time.
    if (usesLastRooms && walkingIn === 0) this.callNearest(this.lastRooms.next(), uncalled);
    return uncalled;
  }

  /** The lane of a snake that is called: into its room if it can, or else one leg toward it. */
  laneFor(snake: ReadonlySnake): Lane | undefined {
    for (const call of this.calls) if (call.snake === snake) return this.laneTo(call.room, snake);
    return undefined;
  }

  /**
   * Notes the rooms that are reserved, and returns the snakes that have none. If every snake has
   * one, it cancels the lane of the youngest, so that one is left to eat.
   */
  private notWalkingIn(awake: readonly ReadonlySnake[]): ReadonlySnake[] {
    const others: ReadonlySnake[] = [];
    this.reservedRooms = [];
    for (const snake of awake) {
      const lane = this.lanes.of(snake.id);
      const isLastAwake = others.length === 0 && snake === awake[awake.length - 1];
      if (lane?.endsInRoom && !isLastAwake) this.reservedRooms.push(...lane.room);
      else others.push(snake);
      if (lane?.endsInRoom && isLastAwake) this.lanes.reserve(snake.id, undefined);
    }
    return others;
  }

  private callToCorners(uncalled: ReadonlySnake[], wanted: number): void {
    const { field, roomsByCorner, isCrowded } = this;
    const { version } = field;
    if (version !== this.roomsFoundIn.version || isCrowded !== this.roomsFoundIn.isCrowded) {
      roomsByCorner.clear();
      this.roomsFoundIn = { version, isCrowded };
    }
    const prefersCircling = this.world.board.tailRule === 'vacates' && field.area > CIRCLING_CELLS;
    for (const corner of field.nextCorners()) {
      if (this.calls.length >= wanted) break;
      const rooms = remembered(roomsByCorner, corner, () =>
        smallestRoomsAt(field, corner, isCrowded, prefersCircling && field.isWide(corner)),
      );
      this.callNearest(rooms, uncalled);
    }
  }

  /** Calls the snake that is nearest to a free room of its size, and takes it out of `uncalled`. */
  private callNearest(rooms: readonly Room[], uncalled: ReadonlySnake[]): void {
    const { grid } = this.field;
    let nearest: Call | undefined;
    let shortest = Infinity;
    for (const room of rooms) {
      if (!this.isFree(room)) continue;
      for (const snake of uncalled) {
        const distance =
          snake.length === room.length ? grid.distance(snake.head, room[0]) : Infinity;
        if (distance >= shortest) continue;
        nearest = { snake, room };
        shortest = distance;
      }
    }
    if (!nearest) return;
    uncalled.splice(uncalled.indexOf(nearest.snake), 1);
    this.calls.push(nearest);
  }

  /** Whether a room has no food in it, and shares no cell with the room of another snake. */
  private isFree(room: Room): boolean {
    const isTaken = (cell: Cell): boolean =>
      cell === this.world.food ||
      this.reservedRooms.includes(cell) ||
      this.calls.some((call) => call.room.includes(cell));
    return !room.some(isTaken);
  }

  private laneTo(room: Room, snake: ReadonlySnake): Lane | undefined {
    const distance = this.field.grid.distance(snake.head, room[0]);
    const intoRoom = distance <= RESERVING_RANGE.room ? this.reserveWayIn(room, snake) : undefined;
    if (intoRoom || distance <= NEAR_ROOM) return intoRoom;
    const current = this.lanes.of(snake.id);
    const isOnItsWay =
      current?.purpose === 'nesting' && current.movesLeft > 1 && !this.lanes.containsFood(snake.id);
    return isOnItsWay ? current : this.roam.leg(snake, room);
  }

  /** A lane to the room's first cell, and on through the room. */
  private reserveWayIn(room: Room, snake: ReadonlySnake): Lane | undefined {
    const { world, lanes, isCrowded } = this;
    const isOpen = room.every((cell) => lanes.isClearFor(snake.id, cell));
    if (!isOpen || !this.field.canSpare(room, { promised: this.reservedRooms, isCrowded })) {
      return undefined;
    }
    const lane = approach(world, lanes, snake, room, (route) => Lane.toRoom(room, route));
    if (lane) this.reservedRooms.push(...room);
    return lane;
  }
}
