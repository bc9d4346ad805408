import { emptyRegion } from '../../logic/ai/most-room';
import type { Plan } from '../../logic/ai/strategy';
import type { ColonyGame, Turn } from '../../logic/colony/game';
import { DIVISION_SIZE, hunger, type World } from '../../logic/colony/world';
import { type Cell, type Grid, NO_CELL } from '../../logic/core/grid';
import type { Figure, Highlight } from '../snapshot';

/** What is kept of a whole tick, since the game itself may be half-way through the next. */
export interface Moment extends Pick<ColonyGame, 'tick' | 'ending' | 'foul'> {
  readonly grid: Grid;
  readonly figures: readonly Figure[];
  /** By id. A route's first cell is the step already taken, and a newborn has no plan. */
  readonly plans: readonly Plan[];
  /** How many snakes are in each mood. */
  readonly moods: Readonly<Record<Figure['mood'], number>>;
  readonly meals: readonly number[];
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

/** The moment after a game's last tick. Without its `turns` it is a still, with no plans. */
export function momentOf(game: ColonyGame, turns = game.turns): Moment {
  const { world, ending, foul, tick } = game;
  const { board, snakes, food } = world;
  const isLost = ending === 'starved' || ending === 'gridlock';
  const pocket = isLost ? emptyRegion(board, food, LARGEST_POCKET) : new Set<Cell>();
  const figures = snakes.map(({ id }) => figureOf(world, id, turns.at(id)));
  const moods = { awake: 0, asleep: 0, stuck: 0 };
  for (const { mood } of figures) moods[mood]++;
  return {
    tick,
    ending,
    foul,
    grid: board.grid,
    figures,
    moods,
    plans: turns.map(({ plan }) => plan),
    meals: snakes.map(({ meals }) => meals),
    food,
    highlights: highlightsOf(turns),
    covered: board.covered,
    hunger: hunger(world),
    pocket: pocket.size < LARGEST_POCKET ? [...pocket] : [],
  };
}

/** Whether a snake turned its route down. A starving one may take it though the check failed. */
export function refuses(plan: Plan | undefined): boolean {
  if (!plan?.verdict?.refusal) return false;
  return plan.reason !== 'hunting' || plan.route.join() !== plan.verdict.route.join();
}

/** Whether a snake could not move. One that rests in the nest has chosen not to be able to. */
export function isStuck({ plan, event }: Turn): boolean {
  return event.type === 'stuck' && plan.reason !== 'asleep';
}

/** The share of the board under snakes, in percent. */
export function fillOf({ covered, grid }: Pick<Moment, 'covered' | 'grid'>): number {
  return (100 * covered) / grid.area;
}

/** Of the snakes whose plans pass a test, the id of the one with the lowest rank. */
export function bestOf(
  { plans }: Moment,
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
export function hunterOf(moment: Moment): number | undefined {
  return bestOf(moment, (plan) => {
    const route = plan.reason === 'hunting' && plan.route;
    return route && route.length > 1 && route.at(-1) === moment.food && route.length;
  });
}

/** The snake that refused the shortest route. */
export function refuserOf(moment: Moment): number | undefined {
  return bestOf(moment, (plan) => refuses(plan) && (plan.verdict?.route.length ?? 0));
}

function figureOf({ snakes, board }: World, id: number, turn: Turn | undefined): Figure {
  const snake = snakes[id];
  const isResting = turn !== undefined && !board.isFull;
  return {
    id,
    cells: snake.cells(),
    trailing: turn ? trailingCell(snakes, id, turn) : NO_CELL,
    mood:
      isResting && turn.plan.reason === 'asleep'
        ? 'asleep'
        : isResting && isStuck(turn)
          ? 'stuck'
          : 'awake',
    isRipe: snake.length === DIVISION_SIZE - 1 && !board.isFull,
  };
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
