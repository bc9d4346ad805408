import { type AiName, STRATEGIES } from '../../logic/ai/strategies';
import { ColonyGame } from '../../logic/colony/game';
import { replayTrace, type Trace } from '../../logic/colony/trace';
import type { Settings } from '../../logic/settings';
import type { Entrant } from './run';

/** A trace that the viewer has opened. */
export interface Recording {
  readonly name: string;
  readonly trace: Trace;
  /** The AIs that play beside it, from its starting board. */
  readonly rivals: readonly AiName[];
}

/** Who plays: the chosen AIs, after a recording if there is one. That then decides the start. */
export function entrantsOf(settings: Settings, seed: number, recording?: Recording): Entrant[] {
  const trace = recording?.trace;
  const start = trace && { board: trace.start, tail: trace.tail, seed: trace.seed ?? seed };
  const setup = { ...settings, seed, ...start };
  const ais = recording?.rivals ?? settings.compare ?? [settings.ai];
  return [
    ...(recording ? [{ name: recording.name, game: replayTrace(recording.trace) }] : []),
    ...ais.map((ai) => ({ name: ai, ai, game: ColonyGame.start(setup, STRATEGIES[ai]) })),
  ];
}
