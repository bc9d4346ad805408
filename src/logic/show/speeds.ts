import { MAX_SPEED, MIN_SPEED } from '../settings';

/** The stops of the faster and slower commands, in ticks a second. */
const SPEEDS = [MIN_SPEED, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, MAX_SPEED];

/** The next stop above a speed, or below it. */
export function nextSpeed(speed: number, direction: 1 | -1): number {
  return direction > 0
    ? (SPEEDS.find((stop) => stop > speed) ?? MAX_SPEED)
    : (SPEEDS.findLast((stop) => stop < speed) ?? MIN_SPEED);
}
