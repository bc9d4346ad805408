import { emptyRegion } from '../../logic/ai/space';
import type { ColonyGame, Turn } from '../../logic/colony/game';
import { type ColonySnake, DIVISION_SIZE, hunger, type World } from '../../logic/colony/world';
import { type Cell, NO_CELL } from '../../logic/core/grid';
import type { Highlight, SnakeState } from '../snapshot';
import type { Fouls, Loss, SnakeRecord, TickState } from './tick-state';

/** The cells round the food of a lost game are looked through up to this many. */
const LARGEST_POCKET = 400;

/** A copy of a game after its last tick. With no `turns` it is a still picture, with no plans. */
export function stateOf(game: ColonyGame, turns = game.turns): TickState {
  const { world, ending, isOver, tick } = game;
  const snakes = world.snakes.map((snake) => recordOf(snake, world, turns.at(snake.id)));
  const moods = { awake: 0, asleep: 0, stuck: 0 };
  for (const { mood } of snakes) moods[mood]++;
  const isLost = ending === 'starved' || ending === 'gridlock';
  return {
    tick,
    grid: world.board.grid,
    snakes,
    plans: turns.map(({ plan }) => plan),
    hasPlans: true,
    moods,
    food: world.food,
    highlights: highlightsOf(turns),
    covered: world.board.covered,
    hunger: hunger(world),
    isOver,
    ending,
    fouls: foulsOf(game),
    loss: isLost ? lossOf(world) : undefined,
  };
}

/** How a snake looks after its turn. One that rests in the nest cannot move, but is not stuck. */
export function moodOf({ plan, event }: Turn): SnakeState['mood'] {
  if (plan.reason.kind === 'asleep') return 'asleep';
  return event.type === 'stuck' ? 'stuck' : 'awake';
}

function recordOf(snake: ColonySnake, world: World, turn: Turn | undefined): SnakeRecord {
  const { id, parent, bornAt, meals, length } = snake;
  // On a full board every snake wakes for the finale.
  const { isFull } = world.board;
  const trailing = turn ? trailingCell(snake, world, turn) : NO_CELL;
  const mood = turn && !isFull ? moodOf(turn) : 'awake';
  const isRipe = length === DIVISION_SIZE - 1 && !isFull;
  return { id, parent, bornAt, meals, cells: snake.cells(), trailing, mood, isRipe };
}

function trailingCell(snake: ColonySnake, { snakes }: World, { event }: Turn): Cell {
  switch (event.type) {
    case 'moved':
      return event.vacated;
    case 'stuck':
      return NO_CELL;
    case 'ate':
      return snake.tail;
    case 'divided':
      return snakes[event.newborn].tail;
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

function foulsOf({ foul, world }: ColonyGame): Fouls {
  if (!foul) return { messages: [], crashes: [] };
  const { message, snake: culprit, cell } = foul;
  const head = culprit === undefined ? undefined : world.snakes[culprit].head;
  const fouls = { messages: [message], culprit };
  if (cell !== undefined) return { ...fouls, crashes: [{ from: head, cell }] };
  return { ...fouls, crashes: head === undefined ? [] : [{ cell: head }] };
}

function lossOf({ board, snakes, food }: World): Loss {
  const region = [...emptyRegion(board, food, LARGEST_POCKET)];
  const beside = new Set(region.flatMap((cell) => board.grid.neighbours(cell)));
  const walls = snakes.filter((snake) => snake.cells().some((cell) => beside.has(cell)));
  const isSealed = region.length < LARGEST_POCKET && !walls.some((snake) => board.canMove(snake));
  const isInReach = walls.some(({ head }) => beside.has(head));
  return { isInReach, pocket: isSealed ? region : undefined };
}
