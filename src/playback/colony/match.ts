import { type AiName, STRATEGIES, type Traits, TRAITS } from '../../logic/ai/strategies';
import { ColonyGame } from '../../logic/colony/game';
import type { Log } from '../../logic/colony/log/read';
import { replayTrace, type Trace } from '../../logic/colony/trace/read';
import { counted } from '../../logic/core/numbers';
import { MOST_COMPARED, type Settings } from '../../logic/settings';
import { Clock, type Frame } from '../clock';
import { LogGame } from './log-game';
import { type Milestone, Player } from './player';

/** A trace or a log that the viewer has opened, under the name of its file. */
export type Recording = (Trace | Log) & Partial<Pick<Trace, 'seed' | 'tail'>> & { name: string };

/** Of the recordings' curves in the chart. */
const RECORDING_COLOURS = ['#e6eefc', '#ffd43b', '#ff9bea', '#ff4a45'];

/** One to four players on one clock. */
export class Match {
  readonly players: readonly Player[];
  readonly clock: Clock;
  /** The AIs that play. */
  readonly ais: readonly AiName[];

  /** The chosen AIs play, or else the recordings and any rivals, which start as the first did. */
  constructor(
    settings: Settings,
    seed: number,
    readonly recordings: readonly Recording[],
  ) {
    const first = recordings.at(0);
    const { start: board = settings.board, tail = settings.tail } = first ?? {};
    const setup = { ...settings, board, tail, seed: first?.seed ?? seed };
    const room = first?.start ? MOST_COMPARED - recordings.length : 0;
    const rivals = room > 0 ? (settings.rivals?.slice(-room) ?? []) : [];
    this.ais = first ? rivals : (settings.compare ?? [settings.ai]);
    this.players = [
      ...recordings.map((recording, index) => {
        const { name, kind, findings } = recording;
        const idea = `A ${kind} with ${findings.foulCount > 0 ? counted(findings.foulCount, 'foul') : 'no foul'}`;
        const game = kind === 'log' ? new LogGame(recording) : replayTrace(recording);
        const fouls = findings.fouls.map(({ tick }) => tick);
        return new Player(name, { idea, colour: RECORDING_COLOURS[index], does: [] }, game, fouls);
      }),
      ...this.ais.map((ai) => new Player(ai, TRAITS[ai], ColonyGame.start(setup, STRATEGIES[ai]))),
    ];
    const timelines = this.players.map(({ timeline }) => timeline);
    this.clock = new Clock(timelines, Math.max(0, ...recordings.map(({ ticks }) => ticks)));
  }

  /** The ticks in which a recording breaks a rule. */
  get fouls(): number[] {
    return this.players.flatMap(({ milestones }) => milestones.foul);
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
