import type { World } from '../../../colony/world';
import { type Cell, type Grid, NO_CELL } from '../../../core/grid';
import { type Meal, type State, States } from './states';
import { Walk } from './walk';

/** A search that may be paused at each `yield`, and that ends with an answer. */
export type Pausable<Answer> = Generator<void, Answer>;

/** A walk pauses after this many states, which take about a millisecond. */
const STATES_PER_PAUSE = 500;

/**
 * Searches for the winning states of a small board, which make up its proof. Most states win, and
 * judging them all would take many seconds. So wherever it can, it picks a meal that leads to a
 * state that it has judged already, and it gives each verdict to the state's mirror images too.
 */
export class Prover {
  private readonly states: States;
  private readonly start: State;
  private readonly mirrors: ((cell: Cell) => Cell)[];
  /** Whether a state is winning, for those that have been judged. */
  private readonly verdicts = new Map<State, boolean>();
  /** For each cell, the states from which food on that cell is known to lead to a win. */
  private readonly winsWithFood: Set<State>[] = [];

  /** @param world A new game on that board, with one snake. */
  constructor({ board, snakes }: World) {
    const cells = board.grid.cells();
    this.states = new States(board, cells);
    this.start = this.states.of([snakes[0].cells()], 0, 1);
    this.mirrors = mirrorsOf(board.grid);
    for (const cell of cells) this.winsWithFood[cell] = new Set();
  }

  /**
   * Judges the first snake in every posture that it can take, and names all the states that win.
   */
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

  /** A state on the walk that is known to win with this food, or else one that turns out to. */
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
