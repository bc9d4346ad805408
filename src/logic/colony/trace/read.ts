import { type Chunks, limited, MAX_RECORDING_BYTES } from '../../core/text-stream';
import { Findings } from '../findings';
import type { ColonyGame } from '../game';
import type { TraceEntry, TraceHeader } from './format';
import { parseTrace } from './parse';
import { recordedGame } from './replay';

/** A whole trace, at about a byte a move. It is well formed, but may break the rules. */
export interface Trace extends TraceHeader {
  readonly kind: 'trace';
  readonly ticks: number;
  /** Its game stops at the first foul, so there is at most one. */
  readonly findings: Findings;
  /** One for each tick, from tick 1 at index 0, and then its end. */
  readonly entries: readonly TraceEntry[];
}

/**
 * Reads a trace to its end.
 * @throws An `InputError` at a cut or malformed line, or at the limit.
 */
export async function readTrace(chunks: Chunks): Promise<Trace> {
  const entries: TraceEntry[] = [];
  function keep(_: ColonyGame, entry: TraceEntry): boolean {
    entries.push(entry);
    return true;
  }
  const { header, findings } = await judgeTrace(limited(chunks, MAX_RECORDING_BYTES), keep);
  return { ...header, kind: 'trace', ticks: entries.length - 1, findings, entries };
}

/** A trace as a game at tick 0. It never throws: a broken rule ends it with a `foul`. */
export function replayTrace(trace: Trace): ColonyGame {
  return recordedGame(trace, (tick) => trace.entries[tick - 1]);
}

/**
 * Plays a trace as it is read, to its end or its first foul, and keeps only two of its lines.
 * It reads on for as long as `readsOn` says so.
 * @throws An `InputError` at a cut or malformed line.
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
    tick++;
    latest[tick % 2] = entry;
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
