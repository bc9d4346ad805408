import type { ColonyGame } from '../../logic/colony/game';
import { clamp } from '../../logic/core/numbers';
import type { Budget } from '../../logic/core/timeline';
import type { SearchState } from '../snapshot';
import { type Moment, momentOf } from './moment';
import { SearchRecord } from './search-record';

/** One snake's search in one tick, to be stepped through. */
export class Inspection {
  /** The tick as it ended. */
  readonly after: Moment;
  private readonly game: ColonyGame;
  private readonly snakeId: number;
  private readonly record = new SearchRecord();
  private seen: Moment | undefined;
  private current: SearchState | undefined;
  private wanted = 1;

  /** `game` is a spare copy from any time before the moment in question. */
  constructor(game: ColonyGame, after: Moment, snakeId: number) {
    this.game = game;
    this.after = after;
    this.snakeId = snakeId;
  }

  /** The board as the snake saw it: older snakes have moved, and it has not. Unset until ready. */
  get before(): Moment | undefined {
    return this.seen;
  }

  /** The open and closed sets at the present step. Unset until ready. */
  get state(): SearchState | undefined {
    return this.current;
  }

  /** The expansions in the whole search. */
  get length(): number {
    return this.after.plans[this.snakeId].explored.length;
  }

  /** The expansions on show, or asked for while it is not ready. */
  get step(): number {
    return this.wanted;
  }

  /** Replays toward the snake's turn, which in a large colony takes many frames. */
  prepare(spent: Budget): void {
    const { game, after, snakeId } = this;
    if (this.seen || !game.advanceToTurn(after.tick, snakeId, spent)) return;
    game.observeNextTurn(this.record);
    const still = momentOf(game, []);
    const figures = still.figures.map((figure) => ({
      ...figure,
      mood: after.figures[figure.id].mood,
    }));
    this.seen = { ...still, figures };
    this.goTo(this.wanted);
  }

  goTo(step: number): void {
    this.wanted = clamp(step, 1, this.length);
    if (this.seen) this.current = this.record.after(this.wanted);
  }
}
