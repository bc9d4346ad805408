import type { ReadonlySnake } from '../../core/snake';
import type { SearchObserver } from '../path-finder';
import type { Plan } from '../strategy';
import { findApproach } from './approach';
import { coilIn, fits } from './coil';
import { BOOKING_RANGE, type Means } from './errand';
import type { Room } from './room';

/** Extra moves that a snake will spend to enter its room the right way round. */
const DETOUR = 6;
/** A snake this close to a room that it cannot enter wanders, to try again from elsewhere. */
const DOORSTEP = 2;

/** A move toward a room, which becomes the snake's own once it holds a lane into it. */
export function goHome(
  means: Means,
  snake: ReadonlySnake,
  room: Room,
  observer?: SearchObserver,
): Plan | undefined {
  const { world, lanes, nest, navigator, pilot } = means;
  if (!fits(world, snake, room)) return undefined;
  const distance = room.distanceFrom(snake.head);
  if (distance <= BOOKING_RANGE && room.ring.every((cell) => lanes.isOpenTo(snake.id, cell))) {
    const lane = findApproach(world, lanes, snake, coilIn(world, lanes, snake, room), DETOUR);
    if (lane) {
      nest.moveIn(snake.id, room);
      return pilot.follow(snake, lane, 'nesting');
    }
  }
  const door = room.doorFor(snake.head);
  if (distance <= DOORSTEP || !lanes.isOpenTo(snake.id, door)) return undefined;
  const route = navigator.routeTo(snake, door, observer);
  return route && pilot.stepAlong(snake, route, 'nesting');
}
