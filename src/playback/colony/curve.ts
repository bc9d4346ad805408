/** A colony's state at one tick, in percent. */
export interface Sample {
  readonly tick: number;
  /** The share of the board under snakes. */
  readonly fill: number;
  /** The share of the snakes that could not move. */
  readonly stuck: number;
}

/** A curve keeps at most this many samples, and the latest. */
export const MOST_SAMPLES = 256;

/**
 * Samples one game's fill over time, for the chart. It loses detail as it grows, and so stays
 * small.
 */
export class Curve {
  private kept: Sample[] = [];
  private stride = 1;
  private stuckSum = 0;

  constructor(private newest: Sample) {
    this.kept.push(newest);
  }

  /** Evenly spaced from tick 0, then the latest. `stuck` is the mean since the sample before. */
  get samples(): readonly Sample[] {
    return this.newest.tick % this.stride === 0 ? this.kept : [...this.kept, this.newest];
  }

  /** Takes every tick once, in order. */
  add(sample: Sample): void {
    this.newest = sample;
    this.stuckSum += sample.stuck;
    if (sample.tick % this.stride !== 0) return;
    this.kept.push({ ...sample, stuck: this.stuckSum / this.stride });
    this.stuckSum = 0;
    if (this.kept.length > MOST_SAMPLES) this.halve();
  }

  private halve(): void {
    this.kept = this.kept.flatMap((sample, index, all) => {
      if (index % 2 === 1) return [];
      if (index === 0) return sample;
      return { ...sample, stuck: (sample.stuck + all[index - 1].stuck) / 2 };
    });
    this.stride *= 2;
  }
}
