import type { AiName } from '../../logic/ai/strategies';
import type { ColonyGame } from '../../logic/colony/game';
import type { Cell } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import { Timeline } from '../../logic/core/timeline';
import type { Overlay } from '../../logic/settings';
import { Curve, type Sample } from './curve';
import { fillOf, moodOf, stateOf, type TickState } from './tick-state';

/** What a viewer should know about whoever plays a board. */
export interface Traits {
  /** The one idea that it adds to the AI before it. */
  readonly idea: string;
  /** Of its curve in the chart. */
  readonly colour: string;
  /** What its plans hold, and so which marks it can draw. */
  readonly does: readonly ('search' | 'check' | 'reserve' | 'nest')[];
}

/** The traits of each AI, and of a trace. */
export const TRAITS: Record<AiName | 'trace', Traits> = {
  greedy: { idea: 'Steps toward the food', colour: '#ff9f5a', does: [] },
  shortest: { idea: 'Finds a route with A*', colour: '#4fe6a8', does: ['search'] },
  astar: { idea: 'A*, if its tail stays in reach', colour: '#b592ff', does: ['search', 'check'] },
  cooperative: {
    idea: 'Reserves lanes, and nests',
    colour: '#6fd3ff',
    does: ['search', 'check', 'reserve', 'nest'],
  },
  trace: { idea: 'Played from a trace', colour: '#e6eefc', does: [] },
};

/** Things that happen in a tick, which captions tell and the viewer can leap between. */
export type Milestone = 'division' | 'refusal' | 'nesting' | 'half';

/** Checkpoints lie about this many turns apart, so a step back costs the same in any colony. */
const TURNS_PER_CHECKPOINT = 2000;
const WIDEST_SPACING = 32;

/** One board of a match, played by an AI or a trace: its timeline, and the tick on show. */
export class Player {
  readonly timeline: Timeline<ColonyGame>;
  readonly curve: Curve;
  /** The ticks of each kind so far. Of `nesting` and `half` there is only the first. */
  readonly milestones: Record<Milestone, number[]> = {
    division: [],
    refusal: [],
    nesting: [],
    half: [],
  };
  /** Where the latest meal was eaten. */
  lastMeal: Cell | undefined;
  state: TickState;

  constructor(
    readonly name: string,
    game: ColonyGame,
    readonly ai?: AiName,
  ) {
    const ticks = Math.round(TURNS_PER_CHECKPOINT / game.world.snakes.length);
    this.timeline = new Timeline(game, clamp(ticks, 2, WIDEST_SPACING), (now) => this.record(now));
    this.curve = new Curve(sampleOf(game));
    this.state = stateOf(game);
  }

  get traits(): Traits {
    return TRAITS[this.ai ?? 'trace'];
  }

  /** Why an overlay has nothing to draw on this board, if that is so. */
  lacks(overlay: Overlay): string | undefined {
    if (
      overlay === 'coordinates' ||
      this.traits.does.includes(overlay === 'tail' ? 'check' : 'search')
    )
      return;
    if (!this.ai) return 'A trace has no plans';
    return `${this.ai} ${overlay === 'tail' ? 'never checks its tail' : 'never searches for a route'}`;
  }

  /** Takes the whole tick that the timeline stands at. */
  show(): void {
    const { game } = this.timeline;
    const isShown = game.isOver && this.state.tick === game.tick && this.state.foul === game.foul;
    if (!isShown) this.state = stateOf(game);
  }

  private record(game: ColonyGame): void {
    const { division, refusal, nesting, half } = this.milestones;
    const { tick, turns, world } = game;
    const sample = sampleOf(game);
    this.curve.add(sample);
    if (world.lastMeal === tick) {
      this.lastMeal = world.snakes[turns.findLastIndex(({ event }) => 'nextFood' in event)].head;
    }
    if (turns.some(({ event }) => event.type === 'divided')) division.push(tick);
    if (turns.some(({ plan }) => plan.reason.kind === 'refused')) refusal.push(tick);
    if (!nesting[0] && turns.some(({ plan }) => plan.reason.kind === 'asleep')) nesting.push(tick);
    if (!half[0] && sample.fill >= 50 && this.curve.samples[0].fill < 50) half.push(tick);
  }
}

function sampleOf({ tick, turns, world }: ColonyGame): Sample {
  const stuck = turns.reduce((count, turn) => count + Number(moodOf(turn) === 'stuck'), 0);
  return { tick, fill: fillOf(world.board), stuck: (100 * stuck) / world.snakes.length };
}
