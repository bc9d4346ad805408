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
  /** In a log, which goes on after a foul: those of this tick, and their cells with any overlaps. */
  readonly fouls?: { readonly messages: readonly string[]; readonly cells: readonly Cell[] };
  /** Once the game is lost: whether a head can reach the food, or else the pocket that none can enter. */
  readonly loss?: { readonly isInReach: boolean; readonly pocket?: readonly Cell[] };
}

/** The cells round the food of a lost game are looked through up to this many. */
const LARGEST_POCKET = 400;

/** A game after its last tick. Without its `turns` it is a still, with no plans. */
export function stateOf(game: ColonyGame, turns = game.turns): TickState {
  const { world, ending, foul, tick } = game;
  const { board, food } = world;
  const isLost = ending === 'starved' || ending === 'gridlock';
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
    loss: isLost ? lossOf(world) : undefined,
  };
}

/** A snake that rests in the nest may be unable to move, but is not called stuck. */
export function moodOf({ plan, event }: Turn): SnakeState['mood'] {
  if (plan.reason.kind === 'asleep') return 'asleep';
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
  const isHunt = ({ errand, route }: Plan): boolean =>
    errand === 'hunting' && route.at(-1) === state.food;
  return bestOf(state, (plan) => isHunt(plan) && plan.route.length);
}

/** The snake whose search was the shortest, if any searched. */
export function searcherOf(state: TickState): number | undefined {
  return bestOf(state, ({ explored }) => explored.length > 0 && explored.length);
}

function lossOf({ board, snakes, food }: World): TickState['loss'] {
  const region = [...emptyRegion(board, food, LARGEST_POCKET)];
  const beside = new Set(region.flatMap((cell) => board.grid.neighbours(cell)));
  const walls = snakes.filter((snake) => snake.cells().some((cell) => beside.has(cell)));
  const isSealed = region.length < LARGEST_POCKET && !walls.some((snake) => board.canMove(snake));
  const isInReach = walls.some(({ head }) => beside.has(head));
  return { isInReach, pocket: isSealed ? region : undefined };
}

function trailingCell(snakes: World['snakes'], id: number, { event }: Turn): Cell {
  if (event.type === 'moved') return event.vacated;
  if (event.type === 'stuck') return NO_CELL;
  return snakes[event.type === 'divided' ? event.newborn : id].tail;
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
