import { PathFinder } from '../../logic/ai/path-finder';
import type { Plan } from '../../logic/ai/plan';
import type { Budget } from '../../logic/core/timeline';
import type { Game } from './game';
import { SearchRecord } from './search-record';
import type { TickState } from './tick-state';

/** A search with no estimate is given up after this many expansions. */
export const MOST_BLIND_EXPANSIONS = 20_000;

/** Plays one snake's turn again, to record its search and the board as it saw it. */
export class Inspection {
  /** Older snakes have moved, and it has not. Unset until {@link prepare} has got there. */
  before: TickState | undefined;
  /** The same search as the snake's, run with no estimate. */
  readonly blindSearch = new SearchRecord(true);
  /** The search that the snake made. */
  readonly search = new SearchRecord(false, (...query) => {
    const options = { limit: MOST_BLIND_EXPANSIONS, observer: this.blindSearch, isBlind: true };
    new PathFinder(this.after.grid).find(...query, options);
  });

  /**
   * @param spare A copy of the game from any time before the tick.
   * @param after The tick as it ended.
   * @param id The snake whose turn it is.
   */
  constructor(
    private readonly spare: Game,
    readonly after: TickState,
    readonly id: number,
  ) {}

  /** What the snake decided. */
  get plan(): Plan {
    return this.after.plans[this.id];
  }

  /** Replays toward the snake's turn, which in a large colony takes many frames. */
  prepare(spent: Budget): void {
    const { spare, after, id } = this;
    if (this.before) return;
    const still = spare.watchTurn?.({ tick: after.tick, id }, this.search, spent);
    if (!still) return;
    // A still picture has no moods, and without them the nest would wake.
    const snakes = still.snakes.map((snake) => ({ ...snake, mood: after.snakes[snake.id].mood }));
    this.before = { ...still, snakes };
  }
}
