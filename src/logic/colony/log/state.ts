import type { Point } from '../../core/grid';

/** A point as one 32-bit number. Unlike a `Cell`, it may lie far off the board. */
export type Packed = number;

/** From head to tail. */
export type Body = readonly Packed[];

/** The largest coordinate that a {@link Packed} holds, either side of 0. */
export const MAX_COORDINATE = 32_000;
/** What to add to a point to reach each neighbour. */
export const SIDES = [1, -1, 1 << 16, -1 << 16];

/** The point `x,y` as one number. */
export const pack = (x: number, y: number): Packed => (x << 16) + y;
/** The x and y of a packed point. */
export const unpack = (point: Packed): Point => [(point + (1 << 15)) >> 16, (point << 16) >> 16];

/** A snake of a log. Ids count from 0 in order of appearance, and none is used twice. */
export interface LogSnake<At = Point> {
  readonly id: number;
  /** `NO_PARENT` for a snake that starts the game, or appears from nowhere. */
  readonly parent: number;
  readonly bornAt: number;
  readonly meals: number;
  /** From head to tail. It is never empty, but need not be legal. */
  readonly body: readonly At[];
}
