import type { ColonyGame } from '../colony/game';
import { clamp } from '../core/numbers';
import type { Budget } from '../core/timeline';
import { colonyPicture } from './colony-picture';
import type { Picture } from './picture';
import { SearchRecord, type SearchState } from './search-record';

/** One snake's search in one tick, to be stepped through. */
export class Inspection {
  private readonly game: ColonyGame;
  private readonly tick: number;
  private readonly snakeId: number;
  private readonly record = new SearchRecord();
  private board: Picture | undefined;
  private current: SearchState | undefined;
  private wanted = 1;

  /** `game` is a spare copy from any time before the tick in question. */
  constructor(game: ColonyGame, tick: number, snakeId: number) {
    this.game = game;
    this.tick = tick;
    this.snakeId = snakeId;
  }

  /** The board as the snake saw it: older snakes have moved, and it has not. Unset until ready. */
  get picture(): Picture | undefined {
    return this.board;
  }

  /** The open and closed sets at the present step. Unset until ready. */
  get state(): SearchState | undefined {
    return this.current;
  }

  /** The expansions in the whole search. */
  get length(): number {
    return this.record.length;
  }

  /** The expansions on show, or asked for while it is not ready. */
  get step(): number {
    return this.wanted;
  }

  /** Replays toward the snake's turn, which in a large colony takes many frames. */
  prepare(spent: Budget): void {
    const { game, tick, snakeId } = this;
    if (this.board || !game.advanceToTurn(tick, snakeId, spent)) return;
    game.observeNextTurn(this.record);
    this.board = colonyPicture(game.world, []);
    this.goTo(this.wanted);
  }

  goTo(step: number): void {
    this.wanted = clamp(step, 1, this.board ? this.length : Infinity);
    if (this.board) this.current = this.record.after(this.wanted);
  }
}
