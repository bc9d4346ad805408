import type { Cell } from '../../../core/grid';
import type { Posture, State, States } from './states';

/** The fewest moves that a snake could need to reach some goal. */
export type Estimate = (snake: Posture) => number;

/**
 * The states that some turns lead through, from the one before the first turn to the one after the
 * last.
 */
export type Way = readonly State[];

/** What a walk heads for, and what it leaves out. */
export interface WalkOptions {
  readonly estimate?: Estimate;
  /** If `false`, it leaves out every way on which a snake is stuck for a turn. */
  readonly mayWait?: boolean;
}

/**
 * Visits every state that the snakes can reach without eating, and remembers the way to each.
 *
 * With no estimate the nearest states come first. With one, the walk heads for the goal as A* does:
 * it puts off each turn in which the snake that is nearest to the goal gets no nearer.
 */
export class Walk {
  private readonly cameFrom = new Map<State, State | undefined>();
  private direct: State[];
  private putOff: State[] = [];

  constructor(
    private readonly states: States,
    start: State,
    private readonly food: Cell,
    private readonly options: WalkOptions = {},
  ) {
    this.cameFrom.set(start, undefined);
    this.direct = [start];
  }

  /** The next state, or `undefined` when all have been visited. The first is the start. */
  next(): State | undefined {
    if (this.direct.length === 0) {
      this.direct = this.putOff;
      this.putOff = [];
    }
    const state = this.direct.pop();
    if (state) this.openAfter(state);
    return state;
  }

  /** The states from the start to one that has been visited, with both. */
  wayTo(end: State): Way {
    const way: State[] = [];
    for (let state: State | undefined = end; state; state = this.cameFrom.get(state)) {
      way.push(state);
    }
    return way.reverse();
  }

  private openAfter(state: State): void {
    for (const next of this.states.afterTurn(state)) {
      const moved = next.snakes[state.turn];
      if (moved.head === this.food || this.cameFrom.has(next)) continue;
      if (moved === state.snakes[state.turn] && this.options.mayWait === false) continue;
      this.cameFrom.set(next, state);
      if (this.isDirect(state, moved)) this.direct.push(next);
      else this.putOff.push(next);
    }
  }

  private isDirect({ snakes, turn }: State, moved: Posture): boolean {
    const { estimate } = this.options;
    if (!estimate) return false;
    const before = estimate(snakes[turn]);
    return estimate(moved) < before || snakes.some((other) => estimate(other) < before);
  }
}
