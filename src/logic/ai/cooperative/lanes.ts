import type { BoardView } from '../../board';
import type { Cell } from '../../grid';

/** The `loopFrom` of a lane that ends at rest. */
export const NO_LOOP = -1;

/** A snake's right of way: cells that it can walk for ever, because no other may enter them. */
export interface Lane {
  /** In walking order, starting with the next move. */
  readonly cells: readonly Cell[];
  /** After the last cell the walk goes on at this index. */
  readonly loopFrom: number;
  /** Set when the lane leads over the food and has room for what the meal makes of the snake. */
  readonly meal?: Meal;
}

export interface Meal {
  /** Moves until the food is eaten. */
  readonly moves: number;
  /** The lane that waits for the newborn, if the meal divides the snake. */
  readonly newborn?: Lane;
}

/** A lane that walks `leadIn` and then carries on along `lane`. */
export function withLeadIn(leadIn: readonly Cell[], lane: Lane, meal?: Meal): Lane {
  const loopFrom = lane.loopFrom === NO_LOOP ? NO_LOOP : leadIn.length + lane.loopFrom;
  return { cells: [...leadIn, ...lane.cells], loopFrom, meal };
}

/** What is left of a lane after one move along it. */
function afterMove({ cells, loopFrom, meal }: Lane): Lane {
  const rest = cells.slice(1);
  if (loopFrom === 0) rest.push(cells[0]);
  return {
    cells: rest,
    loopFrom: loopFrom > 0 ? loopFrom - 1 : loopFrom,
    meal: meal && meal.moves > 1 ? { moves: meal.moves - 1, newborn: meal.newborn } : undefined,
  };
}

/** The holder of a cell that is in no lane. */
export const NOBODY = -1;

/** The register of who holds which cells. Two snakes' lanes never overlap. */
export class Lanes {
  private readonly board: BoardView;
  private readonly holders: Int32Array;
  private readonly lanes: (Lane | undefined)[] = [];

  constructor(board: BoardView) {
    this.board = board;
    this.holders = new Int32Array(board.grid.span).fill(NOBODY);
  }

  of(id: number): Lane | undefined {
    return this.lanes[id];
  }

  holder(cell: Cell): number {
    return this.holders[cell];
  }

  /** Whether a snake has come to the end of a lane that has no loop. */
  isAtRest(id: number): boolean {
    return id >= 0 && this.lanes[id]?.cells.length === 0;
  }

  /** Whether a snake may plan on a cell: no wall, other snake or other lane is there. */
  isOpenTo(id: number, cell: Cell): boolean {
    const holder = this.holders[cell];
    if (holder !== NOBODY) return holder === id;
    return this.board.isEmpty(cell) || this.board.occupant(cell) === id;
  }

  /** Swaps a snake's lane for another, or for none. */
  hold(id: number, lane: Lane | undefined): void {
    this.mark(this.lanes[id], NOBODY);
    this.mark(lane, id);
    while (this.lanes.length < id) this.lanes.push(undefined);
    this.lanes[id] = lane;
  }

  /** Moves a snake's lane on by one move, and returns what is left of it. */
  advance(id: number, lane: Lane): Lane {
    const rest = afterMove(lane);
    // Going round a loop changes no holder.
    if (lane === this.lanes[id] && lane.loopFrom === 0) this.lanes[id] = rest;
    else this.hold(id, rest);
    return rest;
  }

  private mark(lane: Lane | undefined, holder: number): void {
    if (!lane) return;
    for (const cell of lane.cells) this.holders[cell] = holder;
    this.mark(lane.meal?.newborn, holder);
  }
}
