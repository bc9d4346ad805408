import type { World } from '../../colony/world';
import type { Cell } from '../../grid';
import type { Snake } from '../../snake';
import { NO_CELLS } from '../strategy';
import { tailLag } from '../tail-reach';
import type { Lane, Lanes } from './lanes';

/** The most new cells that a loop may take. A straight snake of 7 needs 4 on an open board. */
const MOST_NEW_CELLS = 9;

const UNMARKED = 0;
/** Marks a cell as too recently visited ever to close a loop on. */
const BARRED = 255;

/**
 * Tail reachability as a promise: finds the fewest open cells that lead a head round onto its own
 * trail, in a loop long enough that the tail is always gone before the head comes back. A loop
 * never crosses the food.
 */
export class LoopFinder {
  private readonly world: World;
  private readonly lanes: Lanes;
  /** The body from tail to head, followed by the cells being tried. */
  private readonly trail = new Int32Array(32);
  /** For each cell on the trail, its index there plus one. */
  private readonly marks: Uint8Array;
  private id = 0;
  private bodyLength = 0;
  private shortestLoop = 0;
  private wasCutShort = false;

  constructor(world: World, lanes: Lanes) {
    this.world = world;
    this.lanes = lanes;
    this.marks = new Uint8Array(world.board.grid.span);
  }

  /** A lane for the snake after a step that does not eat. */
  afterStep(snake: Snake, step: Cell): Lane | undefined {
    const head = snake.length - 1;
    for (let index = 0; index < head; index++) this.trail[index] = snake.at(head - 1 - index);
    this.trail[head] = step;
    return this.search(snake.id, snake.length);
  }

  /** A lane for snake `id` if it lay on `body`, head first, that keeps off the `barred` cells. */
  forBody(id: number, body: readonly Cell[], barred: readonly Cell[] = NO_CELLS): Lane | undefined {
    body.forEach((cell, index) => (this.trail[body.length - 1 - index] = cell));
    for (const cell of barred) this.marks[cell] = BARRED;
    const lane = this.search(id, body.length);
    for (const cell of barred) this.marks[cell] = UNMARKED;
    return lane;
  }

  /** Deepens the search one cell at a time, from the body at the start of the trail. */
  private search(id: number, bodyLength: number): Lane | undefined {
    const { trail, marks } = this;
    this.id = id;
    this.bodyLength = bodyLength;
    this.shortestLoop = bodyLength + tailLag(this.world.board.tailRule);
    for (let index = 0; index < bodyLength; index++) marks[trail[index]] = index + 1;

    let lane: Lane | undefined;
    this.wasCutShort = true;
    for (let spare = 0; !lane && this.wasCutShort && spare <= MOST_NEW_CELLS; spare++) {
      this.wasCutShort = false;
      lane = this.extend(bodyLength - 1, spare);
    }

    for (let index = 0; index < bodyLength; index++) marks[trail[index]] = UNMARKED;
    return lane;
  }

  /** Tries every way to add exactly `spare` cells to the trail, which ends at index `end`. */
  private extend(end: number, spare: number): Lane | undefined {
    if (spare === 0) return this.close(end);
    const { trail, marks } = this;
    const { food, board } = this.world;
    const { offsets } = board.grid;
    for (let side = 0; side < 4; side++) {
      const next = trail[end] + offsets[side];
      if (marks[next] !== UNMARKED || next === food || !this.lanes.isOpenTo(this.id, next))
        continue;
      trail[end + 1] = next;
      marks[next] = end + 2;
      const lane = this.extend(end + 1, spare - 1);
      marks[next] = UNMARKED;
      if (lane) return lane;
    }
    return undefined;
  }

  /** The tightest loop made by stepping from the trail's end back onto the trail. */
  private close(end: number): Lane | undefined {
    const { trail, marks, bodyLength } = this;
    const { offsets } = this.world.board.grid;
    let joinAt = -1;
    for (let side = 0; side < 4; side++) {
      const index = marks[trail[end] + offsets[side]] - 1;
      if (index > joinAt && end - index + 1 >= this.shortestLoop) joinAt = index;
    }
    if (joinAt < 0) {
      this.wasCutShort = true;
      return undefined;
    }
    const cells: Cell[] = [];
    for (let index = bodyLength; index <= end; index++) cells.push(trail[index]);
    for (let index = joinAt; index < bodyLength; index++) cells.push(trail[index]);
    return { cells, loopFrom: Math.max(0, joinAt - bodyLength), meal: undefined };
  }
}
