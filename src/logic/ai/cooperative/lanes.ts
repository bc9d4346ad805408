import type { ReadonlyBoard } from '../../core/board';
import type { Cell } from '../../core/grid';
import { afterMove, firstHeld, type Lane, nextCell, passesAgain } from './lane';

/** The holder of a cell that is in no lane. */
export const NOBODY = -1;

/** The register of who holds which cells. Two snakes' lanes never overlap. */
export class Lanes {
  private readonly board: ReadonlyBoard;
  private readonly holders: Int32Array;
  private readonly lanes: (Lane | undefined)[] = [];

  constructor(board: ReadonlyBoard) {
    this.board = board;
    this.holders = new Int32Array(board.grid.span).fill(NOBODY);
  }

  of(id: number): Lane | undefined {
    return id >= 0 && id < this.lanes.length ? this.lanes[id] : undefined;
  }

  holder(cell: Cell): number {
    return this.holders[cell];
  }

  /** Whether a snake has come to the end of a lane that has no loop. */
  isAtRest(id: number): boolean {
    const lane = this.of(id);
    return lane !== undefined && nextCell(lane) === undefined;
  }

  /** Whether a snake may plan on a cell: no wall, other snake or other lane is there. */
  isOpenTo(id: number, cell: Cell): boolean {
    const holder = this.holders[cell];
    if (holder !== NOBODY) return holder === id;
    return this.board.isEmpty(cell) || this.board.occupant(cell) === id;
  }

  /** Swaps a snake's lane for another, or for none. */
  hold(id: number, lane: Lane | undefined): void {
    while (this.lanes.length <= id) this.lanes.push(undefined);
    this.mark(this.lanes[id], NOBODY);
    this.mark(lane, id);
    this.lanes[id] = lane;
  }

  /** Has a snake hold what is left of a lane after its next move. */
  advance(id: number, lane: Lane): void {
    if (lane !== this.of(id) || lane.meal) return this.hold(id, afterMove(lane));
    if (!passesAgain(lane)) this.holders[lane.cells[lane.next]] = NOBODY;
    this.lanes[id] = afterMove(lane);
  }

  private mark(lane: Lane | undefined, holder: number): void {
    if (!lane) return;
    const { cells, meal } = lane;
    for (let index = firstHeld(lane); index < cells.length; index++) {
      this.holders[cells[index]] = holder;
    }
    if (meal) this.mark(meal.newborn, holder);
  }
}
