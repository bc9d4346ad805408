import type { Point } from '../../core/grid';
import { type Chunks, limited, MAX_RECORDING_BYTES } from '../../core/text-stream';
import { Findings } from '../findings';
import type { ColonyGame } from '../game';
import type { Ending } from '../rules';
import type { TraceEntry, TraceHeader } from './format';
import { parseTrace } from './parse';
import { recordedGame } from './replay';

/** A whole trace, at about a byte a move. It is well formed, but may break the rules. */
export interface Trace extends TraceHeader {
  readonly kind: 'trace';
  readonly ticks: number;
  /** Its game stops at the first foul, so there is at most one. */
  readonly findings: Findings;
  /** The moves of each tick, from tick 1 at index 0. */
  readonly moves: readonly string[];
  /** The foods placed, by tick, for the ticks that have any. */
  readonly food: ReadonlyMap<number, readonly Point[]>;
  /** The ending that it claims. */
  readonly ending?: Ending;
}

/** Reads a trace to its end. Throws an `InputError` at a cut or malformed line, or at the limit. */
export async function readTrace(chunks: Chunks): Promise<Trace> {
  const moves: string[] = [];
  const food = new Map<number, readonly Point[]>();
  let ending: Ending | undefined;
  const { header, findings } = await judgeTrace(
    limited(chunks, MAX_RECORDING_BYTES),
    (_, entry) => {
      if ('moves' in entry) {
        moves.push(entry.moves);
        if (entry.food.length > 0) food.set(moves.length, entry.food);
      } else ending = entry.ending;
      return true;
    },
  );
  return { ...header, kind: 'trace', ticks: moves.length, findings, moves, food, ending };
}

/** A trace as a game at tick 0. It never throws: a broken rule ends it with a `foul`. */
export function replayTrace(trace: Trace): ColonyGame {
  const { ticks, moves, food, ending } = trace;
  return recordedGame(trace, (tick) =>
    tick > ticks ? { ending } : { moves: moves[tick - 1], food: food.get(tick) ?? [] },
  );
}

/**
 * Plays a trace as it is read, to its end or its first foul, and keeps only two of its lines.
 * It reads on for as long as `readsOn` says so. Throws an `InputError` at a cut or malformed line.
 */
export async function judgeTrace(
  chunks: Chunks,
  readsOn: (game: ColonyGame, entry: TraceEntry) => boolean,
): Promise<{ header: TraceHeader; game: ColonyGame; findings: Findings }> {
  const findings = new Findings();
  const { header, entries } = await parseTrace(chunks, findings);
  const latest: TraceEntry[] = [];
  let game: ColonyGame | undefined;
  let tick = 0;
  for await (const entry of entries) {
    latest[++tick % 2] = entry;
    if (!game) game = recordedGame(header, (wanted) => latest[wanted % 2]);
    else if (!game.isOver) game.advance();
    if (!readsOn(game, entry)) break;
  }
  if (!game) throw new Error('Every trace has an entry, if only its end.');
  const { foul, world } = game;
  const cell = foul?.cell === undefined ? undefined : world.board.grid.pointOf(foul.cell);
  if (foul) findings.addFoul({ tick: foul.tick, cell, message: foul.message });
  return { header, game, findings };
}
