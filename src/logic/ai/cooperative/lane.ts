import type { Cell } from '../../core/grid';
import { type Purpose, PURPOSES, NO_CELLS } from '../plan';
import type { MemoryReader, MemoryWriter } from './memory';
import type { Room } from './rooms';

/**
 * The cells that one snake has reserved: a route, and then a loop. No other snake may enter either,
 * so the snake can walk the route and then go round the loop for ever.
 */
export class Lane {
  /** How many moves of the route are made. Counting them is cheaper than shortening it. */
  walked = 0;

  /**
   * @param wayBack The way from the end of the route round the loop, until a cell comes up again.
   *   A lane that ends in a room needs none.
   * @param newbornWay The same for the newborn, if the route ends in a meal that divides the snake.
   * @param room Where the snake is to lie down, if its purpose is `nesting`.
   */
  constructor(
    readonly purpose: Purpose,
    readonly route: readonly Cell[],
    readonly wayBack: readonly Cell[] = NO_CELLS,
    readonly newbornWay: readonly Cell[] = NO_CELLS,
    readonly room: Room = NO_CELLS,
  ) {}

  /** A lane on the way to a room. With no way back, its route ends in that room. */
  static toRoom(room: Room, route: readonly Cell[], wayBack = NO_CELLS): Lane {
    return new Lane('nesting', route, wayBack, NO_CELLS, room);
  }

  /** Reads what {@link save} wrote. */
  static restore(memory: MemoryReader): Lane {
    const purpose = PURPOSES[memory.read()];
    const [route, wayBack, newbornWay, room] = Array.from({ length: 4 }, () => memory.readList());
    return new Lane(purpose, route, wayBack, newbornWay, room);
  }

  /** How many moves of its route are left. */
  get movesLeft(): number {
    return this.route.length - this.walked;
  }

  /** The cell of the next of those moves. */
  get nextCell(): Cell {
    return this.route[this.walked];
  }

  /** Whether its snake has reserved the whole way into a room. */
  get endsInRoom(): boolean {
    return this.purpose === 'nesting' && this.wayBack.length === 0;
  }

  /** Whether a cell lies on what is left of its route, or on one of its loops. */
  has(cell: Cell): boolean {
    const { route, wayBack, newbornWay } = this;
    return wayBack.includes(cell) || route.includes(cell, this.walked) || newbornWay.includes(cell);
  }

  /** This lane while its route lasts, and after that a lane of one move round its loop. */
  onward(): Lane {
    if (this.movesLeft > 0) return this;
    const way = this.wayBack.slice(1);
    const isOnLoop = this.wayBack[0] === this.wayBack.at(-1);
    if (isOnLoop) way.push(way[0]);
    return new Lane('following its tail', [way[0]], way);
  }

  /** Writes down what is left of it. */
  save(memory: MemoryWriter): void {
    memory.write(PURPOSES.indexOf(this.purpose));
    memory.writeList(this.route.slice(this.walked));
    memory.writeList(this.wayBack);
    memory.writeList(this.newbornWay);
    memory.writeList(this.room);
  }
}
