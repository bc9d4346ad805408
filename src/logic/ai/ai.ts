import type { ColonySnake, World } from '../colony/world';
import type { Budget } from '../core/timeline';
import type { SearchObserver } from './path-finder';
import type { Plan } from './plan';

/** Steers every snake of one colony. */
export interface Ai {
  /**
   * Does slow work ahead of a tick, in pieces that fit the budget. It must change no decision, as
   * a caller may leave it out.
   *
   * @returns False if the budget ran out first. The next call carries on.
   */
  prepare?(spent: Budget): boolean;
  /** Called before the first turn of every tick. */
  beginTick?(): void;
  /**
   * Decides the turn of a snake, whose move is then made at once. `observer` sees its
   * A* search.
   */
  plan(snake: ColonySnake, observer?: SearchObserver): Plan;
  /** What the AI remembers between two ticks, so that a restored game can carry on. */
  save?(): Int32Array;
}

/** Makes the AI for a world. In a restored game, `memory` is what it saved. */
export type AiFactory = (world: World, memory?: Int32Array) => Ai;
