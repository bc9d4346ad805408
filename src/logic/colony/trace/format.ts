import type { TailRule } from '../../core/board';
import { type Cell, NO_CELL, type Point } from '../../core/grid';
import type { Turn } from '../game';
import type { Position } from '../position';
import type { Ending } from '../rules';

/** The version that a trace states in its first line. */
export const TRACE_FORMAT = 1;
/** The move of a snake that stays where it is. */
export const NO_MOVE = '.';

/** The first line of a trace. `seed` and `ai` are only labels: the replay uses neither. */
export interface TraceHeader {
  readonly start: Position;
  readonly tail: TailRule;
  readonly seed?: number;
  readonly ai?: string;
}

/** The line of a tick. */
export interface TraceTick {
  /** `U`, `D`, `L`, `R` or {@link NO_MOVE} for each snake that began the tick, oldest first. */
  readonly moves: string;
  /** The foods placed in the tick, in order. */
  readonly food: readonly Point[];
}

/** What a trace holds for a tick: its line, or after the last the ending that it claims, if any. */
export type TraceEntry = TraceTick | { readonly ending?: Ending };

/** The foods that fell in some turns, in order, which is what a tick's line lists. */
export function foodsPlacedIn(turns: readonly Turn[]): Cell[] {
  const foods = turns.map(({ event }) => ('nextFood' in event ? event.nextFood : NO_CELL));
  return foods.filter((cell) => cell !== NO_CELL);
}
