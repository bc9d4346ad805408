import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Everything needed to continue a {@link Random} stream. */
export type RandomState = readonly number[];

/** A stream of numbers that is the same in Node and in every browser. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  static fromSeed(seed: number): Random {
    const generator = xoroshiro128plus(seed);
    // Without the jump, neighbouring seeds open with nearly the same numbers.
    generator.jump();
    return new Random(generator.getState());
  }

  /** A uniform integer from 0 to `bound - 1`. */
  below(bound: number): number {
    return uniformInt(this.generator, 0, bound - 1);
  }

  save(): RandomState {
    return this.generator.getState();
  }
}
