import type { ColonyGame } from '../../logic/colony/game';
import { clamp } from '../../logic/core/numbers';
import { Timeline } from '../../logic/core/timeline';
import { type Frame, Playback } from '../playback';
import { Lockstep } from './lockstep';
import { refuses } from './moment';
import { type Entrant, Run } from './run';
import type { Traits } from './traits';

/** The ticks that the viewer can leap between. */
export type Milestone = 'division' | 'refusal';

const MILESTONES: Record<Milestone, (game: ColonyGame) => boolean> = {
  division: ({ turns }) => turns.some(({ event }) => event.type === 'divided'),
  refusal: ({ turns }) => turns.some(({ plan }) => refuses(plan)),
};

/** Checkpoints lie about this many turns apart, so a step back costs the same in any colony. */
const TURNS_PER_CHECKPOINT = 2000;
const WIDEST_SPACING = 32;

/** One to four colonies on one timeline. */
export class Match {
  readonly runs: readonly Run[];
  readonly timeline: Timeline<Lockstep>;
  readonly time: Playback<Lockstep>;
  private readonly milestones: Record<Milestone, number[]> = { division: [], refusal: [] };

  /** `knownLength` is the last tick of a trace among the entrants. */
  constructor(entrants: readonly Entrant[], knownLength?: number) {
    const games = entrants.map(({ game }) => game);
    const turns = games.length * games[0].world.snakes.length;
    const spacing = clamp(Math.round(TURNS_PER_CHECKPOINT / turns), 2, WIDEST_SPACING);
    this.runs = entrants.map((entrant) => new Run(entrant));
    this.timeline = new Timeline(new Lockstep(games), spacing, (played) => this.record(played));
    this.time = new Playback(this.timeline, knownLength);
  }

  /** On all boards together. */
  get snakes(): number {
    return this.runs.reduce((sum, { moment }) => sum + moment.figures.length, 0);
  }

  /** Whether any board is played by an AI that does this. */
  features(deed: Traits['does'][number]): boolean {
    return this.runs.some(({ traits }) => traits.does.includes(deed));
  }

  update(frame: Frame, speed: number): void {
    this.time.update(frame, speed, ({ games }) => {
      this.runs.forEach((run, index) => run.show(games[index]));
    });
  }

  /** Goes to the next milestone of a kind or the previous one, after any leap that is under way. */
  leap(kind: Milestone, direction: 1 | -1): void {
    const { time } = this;
    const ticks = this.milestones[kind];
    time.paused = true;
    time.afterwards(() => {
      const from = time.tick;
      const known =
        direction > 0
          ? ticks.find((tick) => tick > from)
          : (ticks.findLast((tick) => tick < from) ?? 0);
      if (known === undefined) time.goUntil(({ tick }) => tick > from && ticks.at(-1) === tick);
      else time.goTo(known);
    });
  }

  private record({ games, tick }: Lockstep): void {
    const playing = games.filter((game) => game.tick === tick);
    for (const game of playing) this.runs[games.indexOf(game)].record(game);
    for (const kind of ['division', 'refusal'] as const) {
      if (playing.some(MILESTONES[kind])) this.milestones[kind].push(tick);
    }
  }
}
