import type { Cell } from '../../../core/grid';
import { MOST_VISITS } from '../tuning';
import type { Posture, State, States } from './states';
import { Walk } from './walk';

/** Risks that differ by less than this are the same but for rounding. */
export const ROUNDING = 1e-9;

/**
 * Works out the risk of a state: the chance that one of the next few foods falls where no snake can
 * reach it. The food falls by chance, so it takes the mean over the empty cells. The snakes choose
 * how to eat it, so it takes the least over their ways to do so.
 *
 * Each method takes a `bound`, and may stop as soon as it knows that the risk is no less than that.
 */
export class Risks {
  /**
   * The risk of each state, looking `meals` ahead. If `meals` is undefined, the risk is at least
   * this. A risk that reaches a bound is reused at any depth, which can only err toward caution.
   */
  private readonly known = new Map<State, { risk: number; meals: number | undefined }>();

  /**
   * @param visitsLeft How many states it may visit in all.
   * @param mayWait Whether a snake may be stuck on the way. If not, being stuck counts as a loss.
   */
  constructor(
    readonly states: States,
    private visitsLeft: number,
    private readonly mayWait: boolean,
  ) {}

  /** Whether it has run out of visits. From then on its answers are too high. */
  get isSpent(): boolean {
    return this.visitsLeft <= 0;
  }

  /** The risk of a state in which food is about to fall, looking so many meals ahead. */
  beforeFood(state: State, meals: number, bound: number): number {
    if (meals === 0) return 0;
    const known = this.known.get(state);
    if (known && (known.meals === meals || known.risk >= bound)) return known.risk;
    const risk = meals === 1 ? this.shareOutOfReach(state, bound) : this.mean(state, meals, bound);
    this.known.set(state, { risk, meals: risk < bound ? meals : undefined });
    return risk;
  }

  /** The risk of a state in which the food has fallen, looking so many meals beyond that food. */
  withFood(start: State, food: Cell, meals: number, bound: number): number {
    const walk = this.walkTo(start, food);
    let least = bound;
    for (let visits = 0; least > 0 && visits < MOST_VISITS.perFood; visits++) {
      const state = this.visitNext(walk);
      if (!state) break;
      const fed = this.states.afterMeal(state, food);
      if (fed) least = Math.min(least, this.beforeFood(fed, meals, least));
    }
    return least;
  }

  private mean(state: State, meals: number, bound: number): number {
    const cells = this.states.emptyCells(state);
    let risk = 0;
    for (const food of cells) {
      if (risk >= bound) break;
      const foodBound = Math.min(1, (bound - risk) * cells.length + ROUNDING);
      risk += this.withFood(state, food, meals - 1, foodBound) / cells.length;
    }
    return risk;
  }

  /**
   * The risk of one meal. It is quicker than {@link mean}, as the way to one cell passes others.
   */
  private shareOutOfReach(start: State, bound: number): number {
    const cells = this.states.emptyCells(start);
    const unreached = new Set(cells);
    let risk = 0;
    for (const food of unreached) {
      if (risk >= bound) break;
      if (!this.reaches(start, food, unreached)) risk += 1 / cells.length;
    }
    return risk;
  }

  /** Whether a snake can reach the food. Takes each cell that a head enters out of `unreached`. */
  private reaches(start: State, food: Cell, unreached: Set<Cell>): boolean {
    const walk = this.walkTo(start, food);
    for (let visits = 0; visits < MOST_VISITS.perFood; visits++) {
      const state = this.visitNext(walk);
      if (!state) return false;
      for (const { snakes } of this.states.afterTurn(state)) {
        unreached.delete(snakes[state.turn].head);
      }
      if (!unreached.has(food)) return true;
    }
    return false;
  }

  private walkTo(start: State, food: Cell): Walk {
    const { states, mayWait } = this;
    const estimate = ({ head }: Posture): number => states.grid.distance(head, food);
    return new Walk(states, start, food, { estimate, mayWait });
  }

  private visitNext(walk: Walk): State | undefined {
    this.visitsLeft--;
    return this.isSpent ? undefined : walk.next();
  }
}
