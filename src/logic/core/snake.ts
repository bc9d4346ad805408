import { type Cell, NO_CELL } from './grid';

/** What may be asked of a snake without changing it. */
export type ReadonlySnake = Readonly<Omit<Snake, 'pushHead' | 'popTail'>>;

/**
 * The cells of one snake, head first. They lie in a ring buffer, so that a move costs the same at
 * any length.
 */
export class Snake {
  /** The snake's place in the turn order, oldest first. */
  readonly id: number;
  private ring: Cell[];
  private headSlot = 0;
  private size = 0;
  /** Also in the ring. Most questions about a snake ask only for this, so it is kept at hand. */
  private headCell = NO_CELL;

  /** @param body Its cells, head first. */
  constructor(id: number, body: readonly Cell[]) {
    this.id = id;
    this.ring = ringOf(body);
    this.size = body.length;
    this.headCell = body[0];
  }

  /** How many cells it covers. */
  get length(): number {
    return this.size;
  }

  /** The cell at its front. */
  get head(): Cell {
    return this.headCell;
  }

  /** The cell at its end. */
  get tail(): Cell {
    return this.at(this.size - 1);
  }

  /** The cell `index` segments behind the head. */
  at(index: number): Cell {
    return this.ring[(this.headSlot + index) & (this.ring.length - 1)];
  }

  /** A copy of the body, head first. */
  cells(): Cell[] {
    const cells: Cell[] = [];
    for (let index = 0; index < this.size; index++) cells.push(this.at(index));
    return cells;
  }

  /** Puts a new head in front of the body. */
  pushHead(cell: Cell): void {
    if (this.size === this.ring.length) {
      this.ring = ringOf(this.cells());
      this.headSlot = 0;
    }
    this.headSlot = (this.headSlot - 1) & (this.ring.length - 1);
    this.ring[this.headSlot] = cell;
    this.headCell = cell;
    this.size++;
  }

  /** Removes the last segment and returns its cell. */
  popTail(): Cell {
    this.size--;
    return this.at(this.size);
  }
}

/** A power of two in length, so that a mask wraps an index, with room for the body to grow. */
function ringOf(body: readonly Cell[]): Cell[] {
  let capacity = 8;
  while (capacity <= body.length) capacity *= 2;
  const ring = body.slice();
  while (ring.length < capacity) ring.push(0);
  return ring;
}
