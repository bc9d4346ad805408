import type { ReadonlyBoard } from '../core/board';
import type { Cell } from '../core/grid';
import type { ReadonlySnake } from '../core/snake';

/** Snakes start at this size, and return to it when they divide. */
export const BIRTH_SIZE = 4;
/** A snake divides in the turn in which it reaches this size. */
export const DIVISION_SIZE = 2 * BIRTH_SIZE;

/** The parent of a starting snake. */
export const NO_PARENT = -1;

/** A snake with a life story, as everyone but the rules sees it. */
export interface ColonySnake extends ReadonlySnake {
  /** The id of the snake that it divided from, or {@link NO_PARENT}. */
  readonly parent: number;
  /** The tick in which it was born; 0 for a starting snake. */
  readonly bornAt: number;
  /** How often it has eaten. */
  readonly meals: number;
}

/** Everything that can be seen of a colony. The food's random numbers are not in it. */
export interface World {
  readonly board: ReadonlyBoard;
  /** Oldest first; a snake's id is its index. */
  readonly snakes: readonly ColonySnake[];
  /** `NO_CELL` once the board is full. */
  readonly food: Cell;
  /** Ticks played to their end. */
  readonly tick: number;
  /** The tick of the last meal, or 0. */
  readonly lastMeal: number;
}

/** Ticks since anyone ate. */
export function hunger({ tick, lastMeal }: World): number {
  return tick - lastMeal;
}

/**
 * The bodies, head first, that a snake becomes when it eats at `food`: one, or two if
 * it divides.
 */
export function bodiesAfterMeal(body: readonly Cell[], food: Cell): Cell[][] {
  const grown = [food, ...body];
  if (grown.length < DIVISION_SIZE) return [grown];
  return [grown.slice(0, BIRTH_SIZE), grown.slice(BIRTH_SIZE).reverse()];
}
