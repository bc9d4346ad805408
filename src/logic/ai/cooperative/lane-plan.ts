import type { Cell, Direction } from '../../core/grid';
import { type Errand, NO_CELLS, type Plan, type Reason } from '../strategy';
import type { Pursuit } from './hunt';
import type { Lane } from './lane';

const NOT_RACING: Reason = { kind: 'not racing' };

/** The plan to make a lane's next move. It works out its other parts only if a viewer asks. */
export class LanePlan implements Plan {
  /** How far the lane had been walked, as the lane itself goes on changing. */
  private readonly walked: number;

  /** @param pursuit What came of the snake's search for the food, if it is a racer. */
  constructor(
    readonly move: Direction,
    private readonly lane: Lane,
    private readonly pursuit: Pursuit | undefined,
    readonly unsafe: readonly Cell[] | undefined,
  ) {
    this.walked = lane.walked;
  }

  get errand(): Errand {
    return this.lane.errand;
  }

  get reason(): Reason {
    return this.pursuit?.reasonFor(this.lane.route[this.walked]) ?? NOT_RACING;
  }

  get route(): readonly Cell[] {
    return this.pursuit?.wholeRoute ?? this.lane.route.slice(this.walked);
  }

  get wayBack(): readonly Cell[] {
    return this.lane.wayBack;
  }

  get held(): readonly Cell[] {
    const { route, wayBack, newbornWay } = this.lane;
    return [...new Set([...route.slice(this.walked + 1), ...wayBack, ...newbornWay])];
  }

  get room(): readonly Cell[] | undefined {
    return this.errand === 'nesting' ? this.lane.room : undefined;
  }

  get explored(): readonly Cell[] {
    return this.pursuit?.survey.explored ?? NO_CELLS;
  }

  get avoided(): readonly Cell[] | undefined {
    return this.pursuit?.survey.avoided;
  }
}
