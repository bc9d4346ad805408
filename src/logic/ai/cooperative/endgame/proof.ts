import { Colony } from '../../../colony/rules';
import type { TailRule } from '../../../core/board';
import { type Cell, printSize, type Size } from '../../../core/grid';
import { type Budget, UNLIMITED } from '../../../core/timeline';
import { remembered } from '../remembered';
import { type Pausable, Prover } from './prover';
import type { State, States } from './states';
import { Walk, type Way } from './walk';

/** A proof depends only on its rectangle and tail rule, so all games share it. */
const PROOFS = new Map<string, Proof>();

/**
 * The proof that snakes can fill a small rectangle wherever the food falls. It is a list of winning
 * states. A state is winning if the rectangle is full, or if for every empty cell the snakes can
 * eat food on that cell in a way that leaves them in another winning state.
 */
export class Proof {
  /** Dropped when it ends, as it holds many more states than the proof needs. */
  private search: Pausable<Set<string>> | undefined;
  /** The names of the winning states. */
  private winners = new Set<string>();

  private constructor(size: Size, tail: TailRule) {
    const { world } = Colony.start({ size, tail, seed: 0, snakes: 1 });
    this.search = new Prover(world).winners();
  }

  /** The proof for a rectangle. Its search has not begun unless some game has needed it. */
  static of(size: Size, tailRule: TailRule): Proof {
    return remembered(PROOFS, `${printSize(size)} ${tailRule}`, () => new Proof(size, tailRule));
  }

  /**
   * Searches until the proof is complete or the budget is spent. Returns whether it is complete.
   */
  workOut(spent: Budget): boolean {
    while (this.search) {
      this.takeSteps(1);
      if (this.search && spent()) return false;
    }
    return true;
  }

  /** Searches on for so many steps, each of which takes a millisecond or less. */
  takeSteps(count: number): void {
    for (let step = 0; step < count && this.search; step++) {
      const { done, value } = this.search.next();
      if (!done) continue;
      this.winners = value;
      this.search = undefined;
    }
  }

  /**
   * The shortest way to eat the food that leaves the snakes in a winning state. There always is one
   * if they start in a winning state. This completes the proof first.
   */
  wayToMeal(states: States, start: State, food: Cell): Way | undefined {
    this.workOut(UNLIMITED);
    const walk = new Walk(states, start, food);
    for (let before = walk.next(); before; before = walk.next()) {
      const after = states.afterMeal(before, food);
      if (after && this.winners.has(states.nameOf(after))) return [...walk.wayTo(before), after];
    }
    return undefined;
  }
}
