import type { Point } from '../../core/grid';
import { type Chunks, limited } from '../../core/text-stream';
import type { Ending } from '../rules';
import type { TraceHeader } from './format';
import { parseTrace } from './parse';

/** The most that is held in memory. A whole 100×100 game fits, in UTF-16 too. */
export const MAX_TRACE_BYTES = 128 * 2 ** 20;

/** A whole trace, at about a byte a move. It is well formed, but may break the rules. */
export interface Trace extends TraceHeader {
  readonly ticks: number;
  /** The moves of each tick, from tick 1 at index 0. */
  readonly moves: readonly string[];
  /** The foods placed, by tick, for the ticks that have any. */
  readonly food: ReadonlyMap<number, readonly Point[]>;
  /** The ending that it claims. */
  readonly ending?: Ending;
}

/** Reads a trace to its end. Throws an `InputError` at a cut or malformed line, or at the limit. */
export async function readTrace(chunks: Chunks): Promise<Trace> {
  const { header, entries } = await parseTrace(limited(chunks, MAX_TRACE_BYTES));
  const moves: string[] = [];
  const food = new Map<number, readonly Point[]>();
  let ending: Ending | undefined;
  for await (const entry of entries) {
    if ('moves' in entry) {
      moves.push(entry.moves);
      if (entry.food.length > 0) food.set(moves.length, entry.food);
    } else {
      ending = entry.ending;
    }
  }
  return { ...header, ticks: moves.length, moves, food, ending };
}
