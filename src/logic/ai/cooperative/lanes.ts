import type { World } from '../../colony/world';
import type { ReadonlyBoard } from '../../core/board';
import { type Cell, NO_CELL } from '../../core/grid';
import { NO_CELLS } from '../plan';
import { Lane } from './lane';

/** The owner of a cell that is in no lane. */
export const NOBODY = -1;

/** Records which snake has reserved which cells. Two snakes' lanes never overlap. */
export class Lanes {
  private readonly board: ReadonlyBoard;
  private readonly owners: Int32Array;
  private readonly lanes: (Lane | undefined)[] = [];

  constructor(private readonly world: World) {
    this.board = world.board;
    this.owners = new Int32Array(world.board.grid.span).fill(NOBODY);
  }

  /** The lane that a snake has reserved, if any. */
  of(id: number): Lane | undefined {
    return id < this.lanes.length ? this.lanes[id] : undefined;
  }

  /** The id of the snake in whose lane a cell is, or {@link NOBODY}. */
  owner(cell: Cell): number {
    return this.owners[cell];
  }

  /** Whether the food lies in a snake's lane, which it then cannot simply walk. */
  containsFood(id: number): boolean {
    return this.world.food !== NO_CELL && this.owners[this.world.food] === id;
  }

  /** Whether a snake may plan on a cell: no wall, other snake or other lane is there. */
  isOpenTo(id: number, cell: Cell): boolean {
    const owner = this.owners[cell];
    if (owner !== NOBODY) return owner === id;
    return this.board.isEmpty(cell) || this.board.occupant(cell) === id;
  }

  /** Whether a cell is open to a snake, and has no food on it. */
  isClearFor(id: number, cell: Cell): boolean {
    return cell !== this.world.food && this.isOpenTo(id, cell);
  }

  /** Swaps a snake's lane for another, or for none. */
  reserve(id: number, lane: Lane | undefined): void {
    while (this.lanes.length <= id) this.lanes.push(undefined);
    const current = this.lanes[id];
    if (current) this.mark(current, NOBODY);
    if (lane) this.mark(lane, id);
    this.lanes[id] = lane;
  }

  /**
   * Moves a snake one step along a lane, and frees the cell behind. A newborn gets
   * its own loop.
   */
  advance(id: number, lane: Lane): void {
    if (lane !== this.of(id)) this.reserve(id, lane);
    const cell = lane.nextCell;
    lane.walked++;
    if (!lane.has(cell)) this.owners[cell] = NOBODY;
    const divides = lane.movesLeft === 0 && lane.newbornWay.length > 0;
    if (!divides) return;
    this.reserve(id, new Lane(lane.purpose, NO_CELLS, lane.wayBack));
    this.reserve(this.world.snakes.length, new Lane(lane.purpose, NO_CELLS, lane.newbornWay));
  }

  private mark({ route, walked, wayBack, newbornWay }: Lane, owner: number): void {
    const { owners } = this;
    for (let at = walked; at < route.length; at++) owners[route[at]] = owner;
    for (let at = 0; at < wayBack.length; at++) owners[wayBack[at]] = owner;
    for (let at = 0; at < newbornWay.length; at++) owners[newbornWay[at]] = owner;
  }
}
