import type { SearchObserver } from '../../logic/ai/path-finder';
import type { ColonyGame } from '../../logic/colony/game';
import type { Cell } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import type { Budget } from '../../logic/core/timeline';
import type { SearchNode, SearchState } from '../snapshot';
import { stateOf, type TickState } from './tick-state';

/** A cell as the search reached it, after so many expansions. */
interface Opening extends SearchNode {
  readonly parent: Opening | undefined;
  readonly afterExpansions: number;
}

/** One snake's search in one tick, played again under watch so that it can be stepped through. */
export class Inspection implements SearchObserver {
  /** The board as the snake saw it: older snakes have moved, and it has not. Unset until ready. */
  before: TickState | undefined;
  /** The open and closed sets at the present step. Unset until ready. */
  search: SearchState | undefined;
  /** The expansions on show, or asked for while it is not ready. */
  step = 1;
  private readonly openings: Opening[] = [];
  private readonly expansions: Opening[] = [];
  private readonly best = new Map<Cell, Opening>();

  /** `game` is a spare copy from any time before the tick, and `after` is the tick as it ended. */
  constructor(
    private readonly game: ColonyGame,
    readonly after: TickState,
    private readonly id: number,
  ) {}

  /** The expansions in the whole search. */
  get length(): number {
    return this.after.plans[this.id].explored.length;
  }

  /** Replays toward the snake's turn, which in a large colony takes many frames. */
  prepare(spent: Budget): void {
    const { game, after, id } = this;
    if (this.before || !game.advanceToTurn(after.tick, id, spent)) return;
    game.observeNextTurn(this);
    const still = stateOf(game, []);
    const snakes = still.snakes.map((snake) => ({ ...snake, mood: after.snakes[snake.id].mood }));
    this.before = { ...still, snakes };
    this.goTo(this.step);
  }

  goTo(step: number): void {
    this.step = clamp(step, 1, this.length);
    if (!this.before) return;
    const closed = this.expansions.slice(0, this.step);
    const opened = this.openings.filter(({ afterExpansions }) => afterExpansions <= this.step);
    const open = new Map(opened.map((node) => [node.cell, node]));
    for (const { cell } of closed) open.delete(cell);
    const way: Cell[] = [];
    for (let node = closed.at(-1); node; node = node.parent) way.unshift(node.cell);
    this.search = { open: [...open.values()], closed, way };
  }

  opened(cell: Cell, g: number, h: number): void {
    const { expansions } = this;
    const node = { cell, g, h, parent: expansions.at(-1), afterExpansions: expansions.length };
    this.best.set(cell, node);
    this.openings.push(node);
  }

  expanded(cell: Cell): void {
    this.expansions.push(this.best.get(cell) as Opening);
  }
}
