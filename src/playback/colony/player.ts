import type { Traits } from '../../logic/ai/ai-list';
import type { Cell } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import { Timeline } from '../../logic/core/timeline';
import { Curve } from './curve';
import type { Game, Happening } from './game';
import { fillOf, type TickState } from './tick-state';

/**
 * Something whose first time is told: a happening, the start from one snake, or half
 * of the board.
 */
export type First = Happening | 'start' | 'half';

/** Checkpoints lie about this many turns apart, so a step back costs the same in any colony. */
const TURNS_PER_CHECKPOINT = 2000;
const WIDEST_SPACING = 32;
const NOTED: readonly Happening[] = ['division', 'nesting', 'stuck', 'sure win'];

/** One game of a match, with its timeline and what has happened in it so far. */
export class Player {
  readonly timeline: Timeline<Game>;
  readonly curve: Curve;
  /** The ticks in which a snake divided, and those in which one refused a route. */
  readonly stops = { division: [] as number[], refusal: [] as number[] };
  /** The tick in which each thing first happened. */
  readonly firsts: Partial<Record<First, number>> = {};
  /** Where the latest meal was eaten. */
  lastMeal: Cell | undefined;
  /** The tick on show. */
  state: TickState;

  constructor(
    readonly name: string,
    readonly traits: Traits,
    game: Game,
  ) {
    this.state = game.state();
    const snakes = this.state.snakes.length;
    const spacing = clamp(Math.round(TURNS_PER_CHECKPOINT / snakes), 2, WIDEST_SPACING);
    this.timeline = new Timeline(game, spacing, (played) => this.note(played));
    this.curve = new Curve({ tick: 0, fill: fillOf(this.state), stuck: 0 });
    if (snakes === 1) this.firsts.start = 0;
  }

  /** Whether something had happened by the tick on show. */
  hasSeen(first: First): boolean {
    const tick = this.firsts[first];
    return tick !== undefined && tick <= this.state.tick;
  }

  /** Shows the whole tick that the timeline stands at. */
  show(): void {
    const { game } = this.timeline;
    // A board that has ended stays the same object while the others play on.
    if (!this.state.isOver || this.state.tick !== game.tick) this.state = game.state();
  }

  private note(game: Game): void {
    const { tick } = game;
    const { fill, stuck, happenings, meal } = game.report();
    if (fill >= 50 && this.curve.samples[0].fill < 50) this.firsts.half ??= tick;
    this.curve.add({ tick, fill, stuck });
    this.lastMeal = meal ?? this.lastMeal;
    if (happenings.division) this.stops.division.push(tick);
    if (happenings.refusal) this.stops.refusal.push(tick);
    for (const happening of NOTED) {
      if (happenings[happening]) this.firsts[happening] ??= tick;
    }
  }
}
