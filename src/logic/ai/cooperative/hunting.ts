import { hunger, type World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import type { SearchObserver } from '../path-finder';
import type { Plan } from '../strategy';
import { findApproach } from './approach';
import { BOOKING_RANGE, type Means } from './errand';
import type { Lane } from './lane';
import { NOBODY } from './lanes';
import { safeMeal } from './meal';
import { RESORTS } from './resorts';
import { whim } from './whim';

/** Extra moves that a snake will spend to reach the food in a safe posture. Hunger adds to them. */
const DETOUR = { least: 2, most: 12, hungerPerMove: 4 };
/** A racer that steps back keeps to that for this many ticks. */
const TICKS_PER_WHIM = 4;

/** A move toward the food, unless it lies in another's lane or no move toward it is safe. */
export function hunt(
  means: Means,
  snake: ReadonlySnake,
  observer?: SearchObserver,
): Plan | undefined {
  const { world, lanes, navigator, pilot } = means;
  const holder = lanes.holder(world.food);
  if (holder !== NOBODY && holder !== snake.id) return undefined;

  const route = navigator.routeTo(snake, world.food, observer);
  const isNear = route !== undefined && route.length <= BOOKING_RANGE;
  const lane = isNear ? book(means, snake, route) : bookedBy(means, snake);
  if (lane) return pilot.follow(snake, lane, 'hunting');
  if (!route || (isNear && route.length > 1 && stepsBack(world, snake))) return undefined;
  const gambles = route.length === 1 && hunger(world) > RESORTS.gamble;
  return gambles
    ? pilot.plunge(snake, world.food, 'hunting')
    : pilot.stepAlong(snake, route, 'hunting');
}

function bookedBy({ lanes }: Means, snake: ReadonlySnake): Lane | undefined {
  const lane = lanes.of(snake.id);
  return lane?.meal ? lane : undefined;
}

/** A lane over the food: along the A* route if that is safe, else as booked before, else a detour. */
function book(means: Means, snake: ReadonlySnake, route: Cell[]): Lane | undefined {
  const { world, lanes, loops } = means;
  const booked = bookedBy(means, snake);
  if (booked && booked.routeLength - booked.next < route.length) return booked;
  const meal = safeMeal(world, loops, snake);
  const isOpen = route.every((cell) => lanes.isOpenTo(snake.id, cell));
  const direct = isOpen ? meal.laneFor(route, [...snake.cells().reverse(), ...route]) : undefined;
  const detour = DETOUR.least + Math.floor(hunger(world) / DETOUR.hungerPerMove);
  return direct ?? booked ?? findApproach(world, lanes, snake, meal, Math.min(detour, DETOUR.most));
}

function stepsBack(world: World, snake: ReadonlySnake): boolean {
  const spell = Math.floor(world.tick / TICKS_PER_WHIM);
  return hunger(world) > RESORTS.stepBack && whim(snake.id, spell) < 0.5;
}
