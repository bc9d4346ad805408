import type { AiName } from '../../logic/ai/strategies';
import type { ColonyGame } from '../../logic/colony/game';
import type { World } from '../../logic/colony/world';
import type { Cell } from '../../logic/core/grid';
import { Curve, type Sample } from './curve';
import { fillOf, isStuck, type Moment, momentOf } from './moment';
import { TRAITS, type Traits } from './traits';

/** Who plays one board: one of our AIs, or a trace. */
export interface Entrant {
  readonly name: string;
  readonly ai?: AiName;
  readonly game: ColonyGame;
}

/** One board of a match: the moment on show, and what has happened in the ticks played so far. */
export class Run {
  readonly name: string;
  readonly ai: AiName | undefined;
  readonly traits: Traits;
  readonly curve: Curve;
  /** The tick in which each of these first happened. */
  readonly firsts: { division?: number; nesting?: number; half?: number } = {};
  /** Where the latest meal was eaten. */
  lastMeal: Cell | undefined;
  moment: Moment;
  /** Only for what never changes: parent and birth. */
  snakes: World['snakes'];

  constructor({ name, ai, game }: Entrant) {
    this.name = name;
    this.ai = ai;
    this.traits = TRAITS[ai ?? 'trace'];
    this.curve = new Curve(sampleOf(game));
    this.moment = momentOf(game);
    this.snakes = game.world.snakes;
  }

  /** Takes every tick once, in order. */
  record(game: ColonyGame): void {
    const { firsts } = this;
    const { tick, turns, world } = game;
    const sample = sampleOf(game);
    this.curve.add(sample);
    if (world.lastMeal === tick) {
      this.lastMeal = world.snakes[turns.findLastIndex(({ event }) => 'nextFood' in event)].head;
      if (sample.fill >= 50 && this.curve.samples[0].fill < 50) firsts.half ??= tick;
    }
    if (world.snakes.length > turns.length) firsts.division ??= tick;
    if (!firsts.nesting && turns.some(({ plan }) => plan.reason === 'asleep'))
      firsts.nesting = tick;
  }

  show(game: ColonyGame): void {
    if (game.isOver && this.moment.tick === game.tick && this.moment.foul === game.foul) return;
    this.moment = momentOf(game);
    this.snakes = game.world.snakes;
  }
}

function sampleOf({ tick, turns, world }: ColonyGame): Sample {
  const stuck = turns.reduce((count, turn) => count + Number(isStuck(turn)), 0);
  return { tick, fill: fillOf(world.board), stuck: (100 * stuck) / world.snakes.length };
}
