import type { SearchObserver } from '../../logic/ai/path-finder';
import type { Cell } from '../../logic/core/grid';
import type { Budget, Simulation } from '../../logic/core/timeline';
import type { TickState } from './tick-state';

/** The game on one board, whether an AI plays it or a file holds it. */
export interface Game extends Simulation<Game> {
  /** How much of the present tick has been played, from 0 to 1. */
  readonly progress: number;
  /** A copy of the board as the last tick left it. */
  state(): TickState;
  /** What happened in the last tick. It is asked for at every tick, so it copies nothing. */
  report(): TickReport;
  /**
   * Works toward a snake's turn in a tick that lies ahead, and has `observer` watch its search.
   * The game cannot be played on afterwards. A log has no turns, and so lacks this.
   *
   * @returns The board as that snake saw it, or `undefined` if the budget ran out first.
   */
  watchTurn?(turn: TurnName, observer: SearchObserver, spent: Budget): TickState | undefined;
}

/** Which snake's turn in which tick. */
export interface TurnName {
  readonly tick: number;
  readonly id: number;
}

/** Something that can happen in a tick, which a caption tells or a key leaps to. */
export type Happening = 'division' | 'refusal' | 'nesting' | 'stuck' | 'sure win';

/** A tick in brief. */
export interface TickReport {
  /** The share of the board under snakes, in percent. */
  readonly fill: number;
  /** The share of the snakes that could not move, in percent. */
  readonly stuck: number;
  readonly happenings: Readonly<Partial<Record<Happening, boolean>>>;
  /** Where the last meal of the tick was eaten, if there was one. */
  readonly meal?: Cell;
}
