import type { Cell } from '../../core/grid';

/**
 * A snake's right of way: a route, and then a loop that it can walk for ever because no other snake
 * may enter it. Lanes never change, so a plan can keep the one that it was made from.
 */
export interface Lane {
  /** In walking order. */
  readonly cells: readonly Cell[];
  /** How many of the cells are the route, which the snake means to walk. The rest is its way out. */
  readonly routeLength: number;
  /** After the last cell the walk goes on at this index. One past the last means that it ends there. */
  readonly loopFrom: number;
  /** The index of the next move. */
  readonly next: number;
  /** Set while the route ends on the food, with room for what the meal makes of the snake. */
  readonly meal: Meal | undefined;
}

/** A meal that has been booked. */
export interface Meal {
  /** The lane that waits for the newborn, if the meal divides the snake. */
  readonly newborn: Lane | undefined;
}

/** A lane that has not been walked yet. */
export function newLane(
  cells: readonly Cell[],
  routeLength: number,
  loopFrom: number,
  meal?: Meal,
): Lane {
  return { cells, routeLength, loopFrom, next: 0, meal };
}

/** The same lane, one move on. */
export function afterMove({ cells, routeLength, loopFrom, next, meal }: Lane): Lane {
  return {
    cells,
    // A loop may lead back into the route, which is behind the snake by then.
    routeLength: next + 1 < routeLength ? routeLength : 0,
    loopFrom,
    next: next + 1 < cells.length ? next + 1 : loopFrom,
    meal: next + 1 < routeLength ? meal : undefined,
  };
}

/** The cell of the next move, or `undefined` at the end of a lane that has no loop. */
export function nextCell({ cells, next }: Lane): Cell | undefined {
  return next < cells.length ? cells[next] : undefined;
}

/** Whether the lane goes on for ever, rather than ending at rest. */
export function hasLoop({ cells, loopFrom }: Lane): boolean {
  return loopFrom < cells.length;
}

/** Whether the snake will come back to the cell of its next move. */
export function passesAgain({ cells, next, loopFrom }: Lane): boolean {
  if (next >= loopFrom) return true;
  for (let later = next + 1; later < cells.length; later++) {
    if (cells[later] === cells[next]) return true;
  }
  return false;
}

/** The index of the first cell that the snake has not left behind for good. */
export function firstHeld({ next, loopFrom }: Lane): number {
  return Math.min(next, loopFrom);
}
