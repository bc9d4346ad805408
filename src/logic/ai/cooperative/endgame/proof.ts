import { Colony } from '../../../colony/rules';
import type { World } from '../../../colony/world';
import type { TailRule } from '../../../core/board';
import { type Cell, type Grid, NO_CELL, printSize, type Size } from '../../../core/grid';
import { type Budget, UNLIMITED } from '../../../core/timeline';
import { type State, States } from './states';
import { Walk, type Way } from './walk';

/** A search that may be paused at each `yield`, and that ends with an answer. */
type Pausable<Answer> = Generator<void, Answer>;

/** A state just before a meal, and the one just after it. */
interface Meal {
  readonly before: State;
  readonly after: State;
}

/** A walk pauses after this many states, which take about a millisecond. */
const STATES_PER_PAUSE = 500;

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
  private winners = new Set<string>();

  private constructor(size: Size, tail: TailRule) {
    const { world } = Colony.start({ size, tail, seed: 0, snakes: 1 });
    this.search = new Prover(world).winners();
  }

  /** The proof for a rectangle. Its search has not begun unless some game has needed it. */
  static of(size: Size, tailRule: TailRule): Proof {
    const name = `${printSize(size)} ${tailRule}`;
    const proof = PROOFS.get(name) ?? new Proof(size, tailRule);
    PROOFS.set(name, proof);
    return proof;
  }

  /** Searches until the proof is complete or the budget is spent. Returns whether it is complete. */
  workOut(spent: Budget): boolean {
    while (this.search) {
      const { done, value } = this.search.next();
      if (done) {
        this.winners = value;
        this.search = undefined;
      } else if (spent()) return false;
    }
    return true;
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

/**
 * Finds the winning states that a colony needs to fill its board. Proving every winning
 * state would take a hundred times as long, so it steers toward the states that it has proved.
 */
class Prover {
  private readonly states: States;
  private readonly start: State;
  private readonly mirrors: ((cell: Cell) => Cell)[];
  /** Whether a state is winning, for those that have been judged. */
  private readonly verdicts = new Map<State, boolean>();
  /** For each cell, the states from which food on that cell is known to lead to a win. */
  private readonly winsWithFood: Set<State>[] = [];

  constructor({ board, snakes }: World) {
    const cells = board.grid.cells();
    this.states = new States(board, cells);
    this.start = this.states.of([snakes[0].cells()], 0, 1);
    this.mirrors = mirrorsOf(board.grid);
    for (const cell of cells) this.winsWithFood[cell] = new Set();
  }

  /** Judges the first snake in every posture that it can take, and names all the states that win. */
  *winners(): Pausable<Set<string>> {
    const postures = new Walk(this.states, this.start, NO_CELL);
    for (let state = postures.next(); state; state = postures.next()) yield* this.isWinning(state);
    const names = new Set<string>();
    for (const [state, isWinning] of this.verdicts) {
      if (isWinning) names.add(this.states.nameOf(state));
      yield;
    }
    return names;
  }

  private *isWinning(state: State): Pausable<boolean> {
    const known = this.verdicts.get(state);
    if (known !== undefined) return known;
    let verdict = true;
    for (const food of this.states.emptyCells(state)) {
      verdict &&= yield* this.winsWith(state, food);
    }
    for (const mirror of this.mirrors) {
      const bodies = state.snakes.map(({ body }) => body.map(mirror));
      this.verdicts.set(this.states.of(bodies, state.turn, state.turnsInTick), verdict);
    }
    return verdict;
  }

  /** Whether the snakes can eat this food in a way that leaves them in a winning state. */
  private *winsWith(start: State, food: Cell): Pausable<boolean> {
    const walk = new Walk(this.states, start, food);
    const winner = yield* this.findWinner(walk, food);
    if (!winner) return false;
    for (const state of walk.wayTo(winner)) this.winsWithFood[food].add(state);
    return true;
  }

  /** A state on the walk that is known to win with this food, or else one that a new proof shows to. */
  private *findWinner(walk: Walk, food: Cell): Pausable<State | undefined> {
    const meals: Meal[] = [];
    let visited = 0;
    for (let before = walk.next(); before; before = walk.next()) {
      if (this.winsWithFood[food].has(before)) return before;
      const after = this.states.afterMeal(before, food);
      if (after && this.verdicts.get(after)) return before;
      if (after) meals.push({ before, after });
      if (visited++ % STATES_PER_PAUSE === 0) yield;
    }
    for (const { before, after } of this.mostPromisingFirst(meals)) {
      if (yield* this.isWinning(after)) return before;
    }
    return undefined;
  }

  /** Meals that keep the snakes short and the empty cells together have the shortest proofs. */
  private mostPromisingFirst(meals: Meal[]): Meal[] {
    return meals
      .map((meal) => ({
        meal,
        snakes: meal.after.snakes.length,
        longest: Math.max(...meal.after.snakes.map(({ body }) => body.length)),
        joins: this.joinsBetween(this.states.emptyCells(meal.after)),
      }))
      .sort((a, b) => a.snakes - b.snakes || a.longest - b.longest || b.joins - a.joins)
      .map(({ meal }) => meal);
  }

  /** How many pairs of the cells share a side. */
  private joinsBetween(cells: readonly Cell[]): number {
    const { stride } = this.states.grid;
    const across = cells.filter((cell) => cells.includes(cell + 1));
    const down = cells.filter((cell) => cells.includes(cell + stride));
    return across.length + down.length;
  }
}

/** Every way to flip or turn a board onto itself, including the one that changes nothing. */
function mirrorsOf(grid: Grid): ((cell: Cell) => Cell)[] {
  const right = grid.width - 1;
  const bottom = grid.height - 1;
  const flips = [
    (cell: Cell) => cell,
    (cell: Cell) => grid.cellAt(right - grid.xOf(cell), grid.yOf(cell)),
    (cell: Cell) => grid.cellAt(grid.xOf(cell), bottom - grid.yOf(cell)),
    (cell: Cell) => grid.cellAt(right - grid.xOf(cell), bottom - grid.yOf(cell)),
  ];
  if (right !== bottom) return flips;
  const turns = flips.map(
    (flip) => (cell: Cell) => flip(grid.cellAt(grid.yOf(cell), grid.xOf(cell))),
  );
  return [...flips, ...turns];
}
