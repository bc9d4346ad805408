import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A stream of numbers that is the same in Node and in every browser. */
export type Random = RandomGenerator;

/** The stream of a seed. */
export function seeded(seed: number): Random {
  const random = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds open with nearly the same numbers.
  random.jump();
  return random;
}

/** Draws a uniform integer from 0 to `bound - 1`. */
export function below(random: Random, bound: number): number {
  return uniformInt(random, 0, bound - 1);
}
