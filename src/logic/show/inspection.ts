import type { ColonyGame } from '../colony/game';
import { colonyPicture } from './colony-picture';
import { clamp } from './numbers';
import type { Picture } from './picture';
import { SearchRecord, type SearchState } from './search-record';

/** One snake's search in one tick, to be stepped through. */
export class Inspection {
  /** The board as the snake saw it: older snakes have moved, and it has not. */
  readonly picture: Picture;
  private readonly record = new SearchRecord();
  private current: SearchState;

  /** `game` is a spare copy, one tick before the tick in question. */
  constructor(game: ColonyGame, snakeId: number) {
    game.observeTurn(snakeId, this.record);
    this.picture = colonyPicture(game.world, []);
    this.current = this.record.after(1);
  }

  /** The expansions in the whole search. */
  get length(): number {
    return this.record.length;
  }

  /** The expansions on show. */
  get step(): number {
    return this.current.closed.length;
  }

  get state(): SearchState {
    return this.current;
  }

  goTo(step: number): void {
    this.current = this.record.after(clamp(step, 1, this.length));
  }
}
