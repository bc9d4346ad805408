import type { World } from '../../colony/world';
import type { ReadonlyBoard } from '../../core/board';
import { type Cell, NO_CELL } from '../../core/grid';
import { NO_CELLS } from '../strategy';
import { Lane } from './lane';

/** The holder of a cell that is in no lane. */
export const NOBODY = -1;

/** The register of which snake holds which cells. Two snakes' lanes never overlap. */
export class Lanes {
  private readonly board: ReadonlyBoard;
  private readonly holders: Int32Array;
  private readonly lanes: (Lane | undefined)[] = [];

  constructor(private readonly world: World) {
    this.board = world.board;
    this.holders = new Int32Array(world.board.grid.span).fill(NOBODY);
  }

  /** The lane that a snake holds, if any. */
  of(id: number): Lane | undefined {
    return id < this.lanes.length ? this.lanes[id] : undefined;
  }

  /** The id of the snake in whose lane a cell is, or {@link NOBODY}. */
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
    return this.board.isEmpty(cell) || this.board.occupant(cell) === id;
  }

  /** Whether a cell is open to a snake, and has no food on it. */
  isClearFor(id: number, cell: Cell): boolean {
    return cell !== this.world.food && this.isOpenTo(id, cell);
  }

  /** Swaps a snake's lane for another, or for none. */
  hold(id: number, lane: Lane | undefined): void {
    while (this.lanes.length <= id) this.lanes.push(undefined);
    const held = this.lanes[id];
    if (held) this.mark(held, NOBODY);
    if (lane) this.mark(lane, id);
    this.lanes[id] = lane;
  }

  /** Has a snake hold what is left of a lane after its next move, and a newborn its own loop. */
  advance(id: number, lane: Lane): void {
    if (lane !== this.of(id)) this.hold(id, lane);
    const cell = lane.nextCell;
    lane.walked++;
    if (!lane.has(cell)) this.holders[cell] = NOBODY;
    const divides = lane.movesLeft === 0 && lane.newbornWay.length > 0;
    if (!divides) return;
    this.hold(id, new Lane(lane.errand, NO_CELLS, lane.wayBack));
    this.hold(this.world.snakes.length, new Lane(lane.errand, NO_CELLS, lane.newbornWay));
  }

  private mark({ route, walked, wayBack, newbornWay }: Lane, holder: number): void {
    const { holders } = this;
    for (let at = walked; at < route.length; at++) holders[route[at]] = holder;
    for (let at = 0; at < wayBack.length; at++) holders[wayBack[at]] = holder;
    for (let at = 0; at < newbornWay.length; at++) holders[newbornWay[at]] = holder;
  }
}
