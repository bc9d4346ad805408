/** What the colony resorts to, by the hunger in ticks at which it begins. */
export const RESORTS = {
  /** A racer that finds no safe way to eat wanders off now and then, to come back differently. */
  stepBack: 12,
  /** No one retires and more snakes race. Each time this long passes, a nested one is woken. */
  allHands: 30,
  /** A racer beside the food eats it, even without a loop to hold afterwards. */
  gamble: 40,
};
