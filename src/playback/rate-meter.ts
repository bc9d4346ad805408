const WINDOW_MS = 1000;
/** A measured rate that is this share of the speed asked for counts as keeping up. */
const KEEPING_UP = 0.9;

/** Measures how many ticks a second are really played, over about a second at a time. */
export class RateMeter {
  /** The last measured rate, if the machine could not reach the speed asked for. */
  slowerRate: number | undefined;
  private ms = 0;
  private ticks = 0;
  private fellBehind = false;

  /** Counts a frame. `isBehind` says that it ended with ticks still owed. */
  add(frame: { ms: number; ticks: number; isBehind: boolean }, speed: number): void {
    this.ms += frame.ms;
    this.ticks += frame.ticks;
    this.fellBehind ||= frame.isBehind;
    if (this.ms < WINDOW_MS || this.ticks === 0) return;

    const rate = (1000 * this.ticks) / this.ms;
    this.slowerRate = this.fellBehind && rate < KEEPING_UP * speed ? rate : undefined;
    this.ms = 0;
    this.ticks = 0;
    this.fellBehind = false;
  }
}
