import type { ColonySnake, World } from '../colony/world';
import type { Cell, Direction } from '../core/grid';
import type { SearchObserver } from './path-finder';

/** Why a snake made its move, in words for a viewer. */
export const REASONS = [
  'hunting',
  'giving way',
  'ranging',
  'following its tail',
  'seeking room',
  'nesting',
  'asleep',
  'stuck',
  'recorded',
] as const;
export type Reason = (typeof REASONS)[number];

/** A snake's decision for one turn. The overlays draw it as it is. */
export interface Plan {
  /** `undefined` only when the snake cannot move. */
  readonly move: Direction | undefined;
  readonly reason: Reason;
  /** The cells that it means to enter, starting with this move's. */
  readonly route: readonly Cell[];
  /** Its way back to its tail, starting with the cell that it leads from. */
  readonly tailRoute: readonly Cell[];
  /** The cells that no other snake may enter after this move. It lies on some of them itself. */
  readonly held: readonly Cell[];
  /** The cells that A* expanded to find a route, in order; none if it did not search. */
  readonly explored: readonly Cell[];
  /** The empty cells that its search went round because they lie in other snakes' lanes. */
  readonly avoided?: readonly Cell[];
  /** What became of the route to the food that A* found, if the strategy checks routes. */
  readonly verdict?: Verdict;
}

/** The outcome of the tail check on a route to the food. */
export interface Verdict {
  /** What A* found, from the first step to the food. */
  readonly route: readonly Cell[];
  /** Why the snake did not take it; `undefined` if it did. */
  readonly refusal?: Refusal;
  /** The bodies that the deciding check tried: one, or parent and newborn after a division. */
  readonly ghosts: readonly Ghost[];
}

/**
 * Why a route was refused: a ghost has no way to its tail after the `meal`, or after the first
 * `step`; or the route is `reserved`, as it enters another snake's lane.
 */
export type Refusal = 'meal' | 'step' | 'reserved';

/** A body as it would lie later, and whether its head could get back to its tail from there. */
export interface Ghost {
  /** Head first. */
  readonly body: readonly Cell[];
  /** From its head round to its tail, or onto its own trail. Empty if there is no such way. */
  readonly wayBack: readonly Cell[];
  /** With no way back, the free cells that its head could still reach, the nearest few of them. */
  readonly pocket: readonly Cell[];
}

/** A ghost's pocket is cut off at this many cells, its head included. */
export const POCKET_CELLS = 24;

/** Whether a ghost has no way back, and its pocket is all that it could reach. */
export function isShutIn({ wayBack, pocket }: Ghost): boolean {
  return wayBack.length === 0 && pocket.length + 1 < POCKET_CELLS;
}

/** Steers every snake of one colony. */
export interface Strategy {
  /** Called before the first turn of every tick. */
  beginTick?(): void;
  /** Decides the turn of a snake, whose move is then made at once. `observer` sees its A* search. */
  plan(snake: ColonySnake, observer?: SearchObserver): Plan;
  /** What a strategy with a memory needs to carry on from between two ticks. */
  save?(): Int32Array;
}

/** Makes the strategy for a live world, with what it saved if the game is a restored one. */
export type StrategyFactory = (world: World, memory?: Int32Array) => Strategy;

/** The empty list that plans share. */
export const NO_CELLS: readonly Cell[] = [];

/** The plan of a snake that cannot move. */
export const STUCK_PLAN: Plan = {
  move: undefined,
  reason: 'stuck',
  route: NO_CELLS,
  tailRoute: NO_CELLS,
  held: NO_CELLS,
  explored: NO_CELLS,
};
