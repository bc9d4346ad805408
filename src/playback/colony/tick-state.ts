import type { Plan } from '../../logic/ai/plan';
import type { Ending } from '../../logic/colony/rules';
import type { ColonySnake } from '../../logic/colony/world';
import type { Cell, Grid } from '../../logic/core/grid';
import type { Crash, Highlight, SnakeState } from '../snapshot';

/** A snake as it lies, with its life story. */
export type SnakeRecord = SnakeState & Pick<ColonySnake, 'parent' | 'bornAt' | 'meals'>;

/** A colony at the end of a tick. It is a copy, since the game may be half-way through the next. */
export interface TickState {
  readonly tick: number;
  readonly grid: Grid;
  /** By id. */
  readonly snakes: readonly SnakeRecord[];
  /** By id. A route's first cell is the step already taken. A newborn has no plan. */
  readonly plans: readonly Plan[];
  /** Whether this game says why its snakes move. A log does not. */
  readonly hasPlans: boolean;
  /** How many snakes are in each mood. */
  readonly moods: Readonly<Record<SnakeState['mood'], number>>;
  readonly food: Cell;
  readonly highlights: readonly Highlight[];
  /** The number of cells under snakes. */
  readonly covered: number;
  /** Ticks since the last meal. */
  readonly hunger: number;
  /** Whether the game has no later tick. */
  readonly isOver: boolean;
  /** How it ended, unless a foul stopped it. */
  readonly ending?: Ending;
  readonly fouls: Fouls;
  /** Set once the game is lost. */
  readonly loss?: Loss;
}

/** The rules that were broken in a tick. */
export interface Fouls {
  /** A sentence for each. */
  readonly messages: readonly string[];
  /** Where they show on the board. */
  readonly crashes: readonly Crash[];
  /** The id of the snake to blame, if that is known. */
  readonly culprit?: number;
}

/** What became of the food of a lost game. */
export interface Loss {
  /** Whether a head lies beside the empty cells round it. */
  readonly isInReach: boolean;
  /** Those empty cells, if only walls and stuck snakes border them. */
  readonly pocket?: readonly Cell[];
}

/** A walk to the food is seldom this many moves longer than one across the board. */
const LONGEST_DETOUR = 30;

/** The share of the board under snakes, in percent. */
export function fillOf({ covered, grid }: Pick<TickState, 'covered' | 'grid'>): number {
  return (100 * covered) / grid.area;
}

/** Whether it is longer since the last meal than any walk to the food could take. */
export function isStalled({ hunger, grid }: TickState): boolean {
  return hunger > stallTicks(grid);
}

/** The ticks without a meal after which a colony counts as stalled. */
export function stallTicks({ width, height }: Grid): number {
  return width + height + LONGEST_DETOUR;
}

/** About how many moves the nearest snake is from a new food. */
export function walkToFood({ grid, snakes }: TickState): number {
  // Two random cells are a third of each side apart, and more snakes leave less way to go.
  return (grid.width + grid.height) / 3 / Math.sqrt(snakes.length);
}

/** Whether a plan is a route to the food that is on the board now. */
export function huntsTheFood({ purpose, route }: Plan, { food }: TickState): boolean {
  return purpose === 'hunting' && route.at(-1) === food;
}

/** The id of the snake whose plan has the lowest rank. A plan with no rank is passed over. */
export function bestOf(
  { plans }: TickState,
  rankOf: (plan: Plan, id: number) => number | undefined,
): number | undefined {
  let best: number | undefined;
  let lowest = Infinity;
  for (let id = 0; id < plans.length; id++) {
    const rank = rankOf(plans[id], id);
    if (rank === undefined || rank >= lowest) continue;
    best = id;
    lowest = rank;
  }
  return best;
}

/** The id of the hunter that leads: the one with the shortest route to the food. */
export function leaderOf(state: TickState): number | undefined {
  return bestOf(state, (plan) => (huntsTheFood(plan, state) ? plan.route.length : undefined));
}

/** The id of the snake whose search was the shortest, if any searched. */
export function searcherOf(state: TickState): number | undefined {
  return bestOf(state, ({ explored }) => (explored.length > 0 ? explored.length : undefined));
}
