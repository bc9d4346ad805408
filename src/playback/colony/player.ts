import { type Traits, TRAITS } from '../../logic/ai/strategies';
import type { ColonyGame } from '../../logic/colony/game';
import type { Cell } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import { Timeline } from '../../logic/core/timeline';
import type { Overlay } from '../../logic/settings';
import { Curve } from './curve';
import { LogGame } from './log-game';
import { fillOf, moodOf, stateOf, type TickState } from './tick-state';

/** Things that happen in a tick, which captions tell and the viewer can leap between. */
export type Milestone = 'division' | 'refusal' | 'foul' | 'nesting' | 'half';

/** Checkpoints lie about this many turns apart, so a step back costs the same in any colony. */
const TURNS_PER_CHECKPOINT = 2000;
const WIDEST_SPACING = 32;

/** One board of a match, played by an AI or from a recording: its timeline, and the tick on show. */
export class Player {
  readonly timeline: Timeline<ColonyGame | LogGame>;
  readonly curve: Curve;
  /** The ticks of each kind so far. Of `nesting` and `half` there is only the first. */
  readonly milestones: Record<Milestone, number[]>;
  /** Where the latest meal was eaten. */
  lastMeal: Cell | undefined;
  state: TickState;

  /** `foul` has the ticks of a recording's fouls, which are known before it is played. */
  constructor(
    readonly name: string,
    readonly traits: Traits,
    game: ColonyGame | LogGame,
    foul: number[] = [],
  ) {
    this.state = game instanceof LogGame ? game.state : stateOf(game);
    const ticks = Math.round(TURNS_PER_CHECKPOINT / this.state.snakes.length);
    this.timeline = new Timeline(game, clamp(ticks, 2, WIDEST_SPACING), (now) => this.record(now));
    this.curve = new Curve({ tick: 0, fill: fillOf(this.state), stuck: 0 });
    this.milestones = { division: [], refusal: [], foul, nesting: [], half: [] };
  }

  /** Why an overlay has nothing to draw on this board, if that is so. */
  lacks(overlay: Overlay): string | undefined {
    const deed = overlay === 'tail' ? 'check' : 'search';
    if (overlay === 'coordinates' || this.traits.does.includes(deed)) return undefined;
    if (!Object.values(TRAITS).includes(this.traits)) return 'A recording has no plans';
    return `${this.name} never ${deed === 'check' ? 'checks its tail' : 'searches for a route'}`;
  }

  /** Takes the whole tick that the timeline stands at. */
  show(): void {
    const { game } = this.timeline;
    const isShown = this.state.tick === game.tick && (this.state.ending ?? this.state.foul);
    if (!isShown) this.state = game instanceof LogGame ? game.state : stateOf(game);
  }

  private record(game: ColonyGame | LogGame): void {
    const { division, refusal, nesting, half } = this.milestones;
    const { tick } = game;
    if (game instanceof LogGame) {
      const { state } = game;
      if (state.highlights.some(({ type }) => type === 'divided')) division.push(tick);
      const stuck = (100 * state.moods.stuck) / state.snakes.length;
      return this.curve.add({ tick, fill: fillOf(state), stuck });
    }
    const { turns, world } = game;
    const fill = fillOf(world.board);
    const stuck = turns.reduce((count, turn) => count + Number(moodOf(turn) === 'stuck'), 0);
    this.curve.add({ tick, fill, stuck: (100 * stuck) / world.snakes.length });
    if (world.lastMeal === tick) {
      this.lastMeal = world.snakes[turns.findLastIndex(({ event }) => 'nextFood' in event)].head;
    }
    if (turns.some(({ event }) => event.type === 'divided')) division.push(tick);
    if (turns.some(({ plan }) => plan.reason.kind === 'refused')) refusal.push(tick);
    if (!nesting[0] && turns.some(({ plan }) => plan.reason.kind === 'asleep')) nesting.push(tick);
    if (!half[0] && fill >= 50 && this.curve.samples[0].fill < 50) half.push(tick);
  }
}
