import type { Cell, Direction } from '../../core/grid';
import { type Purpose, NO_CELLS, type Plan, type Reason } from '../plan';
import type { HuntResult } from './hunt';
import type { Lane } from './lane';

const NOT_HUNTING: Reason = { kind: 'not hunting' };

/**
 * The plan of a snake that makes the next move along its lane. It works out its other parts only if
 * a viewer asks.
 */
export class LanePlan implements Plan {
  /** How far the lane had been walked, as the lane itself goes on changing. */
  private readonly walked: number;

  /** @param huntResult What came of the snake's search for the food, if it is a hunter. */
  constructor(
    readonly move: Direction,
    private readonly lane: Lane,
    private readonly huntResult: HuntResult | undefined,
    readonly unsafe: readonly Cell[] | undefined,
  ) {
    this.walked = lane.walked;
  }

  /** What the lane is for. */
  get purpose(): Purpose {
    return this.lane.purpose;
  }

  /** Why the snake did or did not go for the food. */
  get reason(): Reason {
    return this.huntResult?.reasonFor(this.lane.route[this.walked]) ?? NOT_HUNTING;
  }

  /** The cells that the snake means to enter, starting with this move's. */
  get route(): readonly Cell[] {
    return this.huntResult?.wholeRoute ?? this.lane.route.slice(this.walked);
  }

  /** The way round the loop at the end of the lane. */
  get wayBack(): readonly Cell[] {
    return this.lane.wayBack;
  }

  /** The cells of the lane that are left after this move. */
  get reserved(): readonly Cell[] {
    const { route, wayBack, newbornWay } = this.lane;
    return [...new Set([...route.slice(this.walked + 1), ...wayBack, ...newbornWay])];
  }

  /** Where the snake will lie down, if it is on its way to the nest. */
  get room(): readonly Cell[] | undefined {
    return this.purpose === 'nesting' ? this.lane.room : undefined;
  }

  /** The cells that A* expanded, if the snake is a hunter. */
  get explored(): readonly Cell[] {
    return this.huntResult?.search.explored ?? NO_CELLS;
  }

  /** The cells that A* went round because other snakes have reserved them. */
  get avoided(): readonly Cell[] | undefined {
    return this.huntResult?.search.avoided;
  }
}
