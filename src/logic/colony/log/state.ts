import type { Point } from '../../core/grid';

/** A point as one 32-bit number. Unlike a `Cell`, it may lie far off the board. */
export type Spot = number;

/** From head to tail. */
export type Body = readonly Spot[];

/** The largest coordinate that a {@link Spot} holds, either side of 0. */
export const MAX_COORDINATE = 32_000;
/** What to add to a spot to reach each neighbour. */
export const STEPS = [1, -1, 1 << 16, -1 << 16];

export const spotAt = (x: number, y: number): Spot => (x << 16) + y;
export const pointOf = (spot: Spot): Point => [(spot + (1 << 15)) >> 16, (spot << 16) >> 16];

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
