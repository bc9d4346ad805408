import type { Findings } from '../../logic/colony/findings';
import { readLog } from '../../logic/colony/log/read';
import type { Position } from '../../logic/colony/position';
import { readTrace, replayTrace } from '../../logic/colony/trace/read';
import type { TailRule } from '../../logic/core/board';
import type { Chunks } from '../../logic/core/text-stream';
import type { Game } from './game';
import { LogGame } from './log-game';
import { TurnGame } from './turn-game';

/** A game from a file. Only the two readers below know a log from a trace. */
export interface Recording {
  /** The name of its file. */
  readonly name: string;
  /** What to call it in a sentence. */
  readonly noun: string;
  /** Its last tick. */
  readonly ticks: number;
  /** Its first board, if a game of ours can start from that. */
  readonly start?: Position;
  readonly seed?: number;
  readonly tail?: TailRule;
  readonly findings: Findings;
  /** Makes its game, at tick 0. */
  play(): Game;
}

/** Reads a file of each kind to its end. They throw an `InputError` at a damaged line. */
export const RECORDING_READERS = {
  async log(name: string, chunks: Chunks): Promise<Recording> {
    const log = await readLog(chunks);
    const { ticks, start, findings } = log;
    return { name, noun: 'log', ticks, start, findings, play: () => new LogGame(log) };
  },

  async trace(name: string, chunks: Chunks): Promise<Recording> {
    const trace = await readTrace(chunks);
    const { ticks, start, seed, tail, findings } = trace;
    const play = (): Game => new TurnGame(replayTrace(trace));
    return { name, noun: 'trace', ticks, start, seed, tail, findings, play };
  },
};
