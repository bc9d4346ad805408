import type { Cell, Direction } from '../../grid';
import { NO_CELLS, type Plan, type Reason } from '../strategy';
import { afterMove, firstHeld, hasLoop, type Lane } from './lane';

/** The plan to make a lane's next move. Its lists are spelt out only if a viewer asks for them. */
export class LanePlan implements Plan {
  readonly move: Direction;
  readonly reason: Reason;
  private readonly lane: Lane;

  constructor(move: Direction, reason: Reason, lane: Lane) {
    this.move = move;
    this.reason = reason;
    this.lane = lane;
  }

  get route(): Cell[] {
    return this.lane.cells.slice(this.lane.next, this.routeEnd + 1);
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

  get explored(): readonly Cell[] {
    return NO_CELLS;
  }

  private get routeEnd(): number {
    return Math.max(this.lane.next, this.lane.routeLength - 1);
  }
}

/** A plan with some of its parts replaced. */
export function amend(plan: Plan, changes: Partial<Plan>): Plan {
  const { move, reason, route, tailRoute, held, explored } = plan;
  return { move, reason, route, tailRoute, held, explored, ...changes };
}
