import type { World } from '../../colony/world';

/** Ticks since anyone ate. The longer it lasts, the more the colony will try. */
export function hunger({ tick, lastMeal }: World): number {
  return tick - lastMeal;
}

/** What the colony resorts to, by the hunger at which it begins. */
export const RESORTS = {
  /** A racer that finds no safe way to eat wanders off now and then, to come back differently. */
  stepBack: 12,
  /** No one retires and more snakes race. Each time this long passes, a nested one is woken. */
  allHands: 30,
  /** A racer beside the food eats it, even without a loop to hold afterwards. */
  gamble: 40,
};
