import { emptyRegion } from '../../logic/ai/most-room';
import type { Plan } from '../../logic/ai/strategy';
import type { ColonyGame, Turn } from '../../logic/colony/game';
import { type ColonySnake, DIVISION_SIZE, hunger, type World } from '../../logic/colony/world';
import { type Cell, type Grid, NO_CELL } from '../../logic/core/grid';
import type { Highlight, SnakeState } from '../snapshot';

/** What is kept of a whole tick, since the game itself may be half-way through the next. */
export interface TickState extends Pick<ColonyGame, 'tick' | 'ending' | 'foul'> {
  readonly grid: Grid;
  readonly snakes: readonly (SnakeState & Pick<ColonySnake, 'parent' | 'bornAt' | 'meals'>)[];
  /** By id. A route's first cell is the step already taken, and a newborn has no plan. */
  readonly plans: readonly Plan[];
  /** How many snakes are in each mood. */
  readonly moods: Readonly<Record<SnakeState['mood'], number>>;
  readonly food: Cell;
  readonly highlights: readonly Highlight[];
  /** Cells under snakes. */
  readonly covered: number;
  readonly hunger: number;
  /** The empty cells joined to the food, once the game is lost. */
  readonly pocket: readonly Cell[];
}

/** A pocket of more cells than this is open country, and explains nothing. */
const LARGEST_POCKET = 400;

/** A game after its last tick. Without its `turns` it is a still, with no plans. */
export function stateOf(game: ColonyGame, turns = game.turns): TickState {
  const { world, ending, foul, tick } = game;
  const { board, food } = world;
  const isLost = ending === 'starved' || ending === 'gridlock';
  const pocket = isLost ? emptyRegion(board, food, LARGEST_POCKET) : new Set<Cell>();
  const snakes = world.snakes.map((snake): TickState['snakes'][number] => {
    const { id, parent, bornAt, meals, length } = snake;
    const turn = turns.at(id);
    const trailing = turn ? trailingCell(world.snakes, id, turn) : NO_CELL;
    const mood = turn && !board.isFull ? moodOf(turn) : 'awake';
    const isRipe = length === DIVISION_SIZE - 1 && !board.isFull;
    return { id, parent, bornAt, meals, cells: snake.cells(), trailing, mood, isRipe };
  });
  const moods = { awake: 0, asleep: 0, stuck: 0 };
  for (const { mood } of snakes) moods[mood]++;
  return {
    tick,
    ending,
    foul,
    grid: board.grid,
    snakes,
    moods,
    plans: turns.map(({ plan }) => plan),
    food,
    highlights: highlightsOf(turns),
    covered: board.covered,
    hunger: hunger(world),
    pocket: pocket.size < LARGEST_POCKET ? [...pocket] : [],
  };
}

/** Whether a snake turned its route down. A very hungry one may take it though the check failed. */
export function refuses(plan: Plan | undefined): boolean {
  if (!plan?.verdict?.refusal) return false;
  return plan.reason !== 'hunting' || plan.route.join() !== plan.verdict.route.join();
}

/** A snake that rests in the nest may be unable to move, but is not called stuck. */
export function moodOf({ plan, event }: Turn): SnakeState['mood'] {
  if (plan.reason === 'asleep') return 'asleep';
  return event.type === 'stuck' ? 'stuck' : 'awake';
}

/** The share of the board under snakes, in percent. */
export function fillOf({ covered, grid }: Pick<TickState, 'covered' | 'grid'>): number {
  return (100 * covered) / grid.area;
}

/** Of the snakes whose plans pass a test, the id of the one with the lowest rank. */
export function bestOf(
  { plans }: TickState,
  rank: (plan: Plan, id: number) => number | false,
): number | undefined {
  let [best, lowest]: [number | undefined, number] = [undefined, Infinity];
  plans.forEach((plan, id) => {
    const value = rank(plan, id);
    if (value !== false && value < lowest) [best, lowest] = [id, value];
  });
  return best;
}

/** The snake with least way to go along a route to the food that is on the board now. */
export function hunterOf(state: TickState): number | undefined {
  return bestOf(state, (plan) => {
    const route = plan.reason === 'hunting' && plan.route;
    return route && route.length > 1 && route.at(-1) === state.food && route.length;
  });
}

/** The snake that refused the shortest route. */
export function refuserOf(state: TickState): number | undefined {
  return bestOf(state, (plan) => refuses(plan) && (plan.verdict?.route.length ?? 0));
}

function trailingCell(snakes: World['snakes'], id: number, { event }: Turn): Cell {
  switch (event.type) {
    case 'moved':
      return event.vacated;
    case 'ate':
      return snakes[id].tail;
    case 'divided':
      return snakes[event.newborn].tail;
    case 'stuck':
      return NO_CELL;
  }
}

function highlightsOf(turns: readonly Turn[]): Highlight[] {
  const highlights: Highlight[] = [];
  turns.forEach(({ event }, id) => {
    if (event.type !== 'ate' && event.type !== 'divided') return;
    highlights.push({ type: 'ate', snake: id });
    if (event.type === 'divided') highlights.push({ type: 'divided', snake: event.newborn });
    if (event.nextFood === NO_CELL) highlights.push({ type: 'filled', snake: id });
  });
  return highlights;
}
