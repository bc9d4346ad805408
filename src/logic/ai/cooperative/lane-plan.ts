import type { Cell, Direction } from '../../core/grid';
import { NO_CELLS, type Plan, type Reason } from '../strategy';
import { afterMove, firstHeld, hasLoop, type Lane } from './lane';

/** The plan to make a lane's next move. Its lists are spelt out only if a viewer asks for them. */
export class LanePlan implements Plan {
  readonly move: Direction;
  readonly reason: Reason;
  readonly explored: readonly Cell[];
  private readonly lane: Lane;
  private readonly intent: readonly Cell[] | undefined;

  /** `intent` is the route, where the snake means to go further than its lane does. */
  constructor(
    move: Direction,
    reason: Reason,
    explored: readonly Cell[],
    lane: Lane,
    intent?: readonly Cell[],
  ) {
    this.move = move;
    this.reason = reason;
    this.explored = explored;
    this.lane = lane;
    this.intent = intent;
  }

  get route(): readonly Cell[] {
    return this.intent ?? this.lane.cells.slice(this.lane.next, this.routeEnd + 1);
  }

  /** From the end of the route until it has been once round the loop. */
  get tailRoute(): readonly Cell[] {
    const { cells, loopFrom } = this.lane;
    if (!hasLoop(this.lane)) return NO_CELLS;
    const way = [...cells.slice(this.routeEnd), ...cells.slice(loopFrom)];
    return way.slice(0, way.findIndex((cell, index) => way.indexOf(cell) < index) + 1);
  }

  get held(): Cell[] {
    const { cells, meal } = this.lane;
    const ahead = cells.slice(firstHeld(afterMove(this.lane)));
    return [...new Set([...ahead, ...(meal?.newborn?.cells ?? NO_CELLS)])];
  }

  private get routeEnd(): number {
    return Math.max(this.lane.next, this.lane.routeLength - 1);
  }
}
