import type { Size } from '../../core/grid';
import { fatesOf, isStill } from './match';
import type { StateLine } from './parse';
import { type Body, type LogSnake, type Packed, unpack } from './state';

const HEAD_LAST = 'The snakes seem to be printed head last: print each from its head to its tail.';
const ROW_FIRST =
  'Every cell would be on the board if read as row,column: print each as x,y, and the size as width x height.';

/**
 * Notices a log that is printed head last, or as row,column. Either makes a legal game look full of
 * fouls.
 */
export class Conventions {
  /** Decided by the first tick in which a snake moves. */
  private isHeadLast: boolean | undefined;
  private hasNegative = false;
  private largestX = 0;
  private largestY = 0;

  /** Takes the next state, and the snakes of the one before it. */
  observe(snakes: readonly LogSnake<Packed>[], { food, bodies }: StateLine): void {
    this.isHeadLast ??= movesTailFirst(snakes, bodies);
    if (food !== undefined) this.cover(food);
    for (const body of bodies) for (const point of body) this.cover(point);
  }

  /** A sentence for each convention that the log seems to follow in place of ours. */
  advice({ width, height }: Size): string[] {
    const isRowFirst = !this.fits(width, height) && this.fits(height, width);
    return [...(this.isHeadLast ? [HEAD_LAST] : []), ...(isRowFirst ? [ROW_FIRST] : [])];
  }

  private cover(point: Packed): void {
    const [x, y] = unpack(point);
    this.hasNegative ||= x < 0 || y < 0;
    this.largestX = Math.max(this.largestX, x);
    this.largestY = Math.max(this.largestY, y);
  }

  private fits(width: number, height: number): boolean {
    return !this.hasNegative && this.largestX < width && this.largestY < height;
  }
}

/** Whether a tick makes sense only with every body reversed; `undefined` if nothing moves in it. */
function movesTailFirst(
  snakes: readonly LogSnake<Packed>[],
  bodies: readonly Body[],
): boolean | undefined {
  const fates = fatesOf(snakes, bodies);
  if (fates.every(isStill)) return undefined;
  if (fates.every((fate) => fate.isExact)) return false;
  const reversedFates = fatesOf(
    snakes.map((snake) => ({ ...snake, body: snake.body.toReversed() })),
    bodies.map((body) => body.toReversed()),
  );
  return reversedFates.every((fate) => fate.isExact);
}
