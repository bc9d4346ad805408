import type { Snake } from '../../snake';
import type { SearchObserver } from '../path-finder';
import type { Plan } from '../strategy';
import { findApproach } from './approach';
import { coilIn, fits } from './coil';
import { BOOKING_RANGE, type Means } from './errand';
import type { Home } from './nest';

/** Extra moves that a snake will spend to enter its room the right way round. */
const DETOUR = 6;
/** A snake this close to a room that it cannot enter wanders, to try again from elsewhere. */
const DOORSTEP = 2;

/** A move toward a room, which becomes the snake's own once it holds a lane into it. */
export function goHome(
  means: Means,
  snake: Snake,
  { room, ring }: Home,
  observer?: SearchObserver,
): Plan | undefined {
  const { world, lanes, nest, navigator, pilot } = means;
  if (!fits(world, snake, ring)) return undefined;
  const coil = coilIn(world, lanes, snake, ring);
  const distance = coil.distanceFrom(snake.head);
  const isOpen = ring.every((cell) => lanes.isOpenTo(snake.id, cell));
  const lane =
    isOpen && distance <= BOOKING_RANGE && findApproach(world, lanes, snake, coil, DETOUR);
  if (lane) {
    nest.moveIn(snake.id, room);
    return pilot.follow(snake, lane, 'nesting');
  }

  const door = ring.find((cell) => world.board.grid.distance(snake.head, cell) === distance);
  if (distance <= DOORSTEP || door === undefined || !lanes.isOpenTo(snake.id, door))
    return undefined;
  const route = navigator.routeTo(snake, door, observer);
  return route && pilot.stepAlong(snake, route, 'nesting');
}
