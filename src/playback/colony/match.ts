import { type AiName, STRATEGIES } from '../../logic/ai/strategies';
import { ColonyGame } from '../../logic/colony/game';
import { replayTrace, type Trace } from '../../logic/colony/trace/read';
import type { Settings } from '../../logic/settings';
import { Clock, type Frame } from '../clock';
import { type Milestone, Player, type Traits } from './player';

/** A trace that the viewer has opened. */
export interface Recording {
  readonly name: string;
  readonly trace: Trace;
  /** The AIs that play beside it, from its starting board. */
  readonly rivals: readonly AiName[];
}

/** One to four players on one clock. */
export class Match {
  readonly players: readonly Player[];
  readonly clock: Clock;

  /** The chosen AIs play, after the recording if there is one. That then decides the start. */
  constructor(settings: Settings, seed: number, recording?: Recording) {
    const trace = recording?.trace;
    const start = trace && { board: trace.start, tail: trace.tail, seed: trace.seed ?? seed };
    const setup = { ...settings, seed, ...start };
    const ais = recording?.rivals ?? settings.compare ?? [settings.ai];
    this.players = [
      ...(recording ? [new Player(recording.name, replayTrace(recording.trace))] : []),
      ...ais.map((ai) => new Player(ai, ColonyGame.start(setup, STRATEGIES[ai]), ai)),
    ];
    const timelines = this.players.map(({ timeline }) => timeline);
    this.clock = new Clock(timelines, trace?.ticks);
  }

  /** On all boards together. */
  get snakes(): number {
    return this.players.reduce((sum, { state }) => sum + state.snakes.length, 0);
  }

  /** Whether any board is played by an AI that does this. */
  features(deed: Traits['does'][number]): boolean {
    return this.players.some(({ traits }) => traits.does.includes(deed));
  }

  update(frame: Frame, speed: number): void {
    this.clock.update(frame, speed, () => this.players.forEach((player) => player.show()));
  }

  /** Goes to the next milestone of a kind or the previous one, after any leap that is under way. */
  leap(kind: Milestone, direction: 1 | -1): void {
    const { clock } = this;
    const lists = this.players.map(({ milestones }) => milestones[kind]);
    clock.paused = true;
    clock.afterwards(() => {
      const from = clock.tick;
      const previous = lists.map((ticks) => ticks.findLast((tick) => tick < from) ?? 0);
      const next = lists.flatMap((ticks) => ticks.find((tick) => tick > from) ?? []);
      if (direction < 0) clock.goTo(Math.max(...previous));
      else if (next.length > 0) clock.goTo(Math.min(...next));
      else clock.goUntil(() => lists.some((ticks) => (ticks.at(-1) ?? 0) > from));
    });
  }
}
