import type { Budget, Simulation, Timeline } from '../logic/core/timeline';
import type { Place } from './place';
import { RateMeter } from './rate-meter';

/** One frame of the page. */
export interface Frame {
  /** Milliseconds since the frame before. */
  readonly elapsed: number;
  /** How much of the time granted for ticks is used: 0 at first, 1 when it is all gone. */
  used(): number;
}

/** What a clock needs of a timeline, whatever game is on it. */
interface Seekable extends Pick<Timeline<never>, 'furthest' | 'seek'> {
  readonly game: Simulation<unknown>;
}

/** A seek that is under way. */
interface Seek {
  /** The tick that it heads for. It is `Infinity` for a seek that waits for `isMet`. */
  readonly target: number;
  readonly isMet?: () => boolean;
  /** Whether a frame has worked on it. */
  hasBegun?: boolean;
}

/**
 * A tick that has begun may overrun the budget this far, so that most frames end on a
 * whole one.
 */
const OVERRUN = 1.5;
/** After a stall the game carries on from where it was, and does not rush to catch up. */
const LONGEST_FRAME_MS = 250;

/**
 * Plays one or more games in real time, and pauses and seeks them together. It runs until the last
 * has ended.
 */
export class Clock {
  /** The tick on show. */
  tick = 0;
  /** Whether the tick on show is the ending. */
  isOver: boolean;
  private seek: Seek | undefined;
  private waiting: (() => void)[] = [];
  private ticksOwed = 0;
  private readonly meter = new RateMeter();

  /**
   * Sets off for the tick of `place`, and keeps that up to date from then on.
   *
   * @param knownLength The last tick, if that is known without playing it.
   */
  constructor(
    private readonly timelines: readonly Seekable[],
    private readonly place: Place,
    private readonly knownLength = 0,
  ) {
    this.isOver = this.haveEnded;
    if (place.tick > 0) this.seek = { target: place.tick };
  }

  /** Whether time stands still. */
  get isPaused(): boolean {
    return this.place.isPaused;
  }

  /** The tick on show, or the one that a seek is heading for. */
  get destination(): number {
    return this.place.tick;
  }

  /** The furthest tick that these timelines have played. */
  get furthest(): number {
    return Math.max(...this.timelines.map(({ furthest }) => furthest));
  }

  /** The furthest tick known to exist. */
  get last(): number {
    return Math.max(this.knownLength, this.furthest, this.place.furthest);
  }

  /** How much of the wait for the next tick has passed, from 0 to 1. */
  get phase(): number {
    return Math.min(1, this.ticksOwed);
  }

  /** The ticks a second really played, when the machine cannot reach the speed asked for. */
  get realRate(): number | undefined {
    return this.isPaused || this.isOver ? undefined : this.meter.slowerRate;
  }

  /** How far a seek has come that takes more than a frame. */
  get seeking(): { reached: number; target: number } | undefined {
    return this.seek?.hasBegun ? { reached: this.reached, target: this.seek.target } : undefined;
  }

  /** Whether time stands still, with no seek or half-played tick to finish. */
  get isAtRest(): boolean {
    return (this.isPaused || this.isOver) && this.hasArrived && this.waiting.length === 0;
  }

  /** Whether the next frame has to restore a checkpoint, to reach a tick that lies behind. */
  get mustRewind(): boolean {
    return this.seek !== undefined && this.seek.target < this.reached;
  }

  /** Stops time. A tick that is half played is finished first. */
  pause(): void {
    this.place.isPaused = true;
  }

  /** Lets time run. */
  play(): void {
    this.place.isPaused = false;
    this.place.search = undefined;
  }

  /** Acts once the tick that is on its way is on show. A jump elsewhere calls that off. */
  afterwards(action: () => void): void {
    if (this.hasArrived && this.waiting.length === 0) action();
    else this.waiting.push(action);
  }

  /** Pauses and heads for a tick, or for the ending if that comes first. */
  goTo(tick: number): void {
    this.waiting = [];
    this.place.tick = Math.max(0, tick);
    this.startSeek({ target: this.place.tick });
  }

  /** Pauses and plays ahead to the first tick that meets a condition, or to the ending. */
  goUntil(isMet: () => boolean): void {
    this.startSeek({ target: Infinity, isMet });
  }

  /** Pauses and goes so many ticks forward, or back if the number is negative. */
  step(ticks: number): void {
    this.goTo(this.destination + ticks);
  }

  /** Ends a seek at the tick that it has reached. */
  cancelSeek(): void {
    if (this.seeking) this.goTo(this.isMidTick ? this.reached + 1 : this.reached);
  }

  /**
   * Does a frame's work.
   *
   * @param speed Gives the ticks a second. It is asked after each tick, so it can call a halt.
   * @param show Called if the games then stand at a new whole tick.
   */
  update(frame: Frame, speed: () => number, show: () => void): void {
    const hasNewTick = this.seek ? this.pursue(this.seek, frame) : this.run(frame, speed);
    if (!hasNewTick) return;
    this.tick = this.reached;
    this.isOver = this.haveEnded;
    this.place.tick = this.tick;
    this.place.furthest = this.isOver ? this.tick : Math.max(this.place.furthest, this.tick);
    show();
    this.runWaitingActions();
  }

  /** The last tick that every game has played to its end, or has ended before. */
  private get reached(): number {
    const games = this.timelines.map(({ game }) => game);
    const playing = games.filter(({ isOver }) => !isOver);
    if (playing.length > 0) return Math.min(...playing.map(({ tick }) => tick));
    return Math.max(...games.map(({ tick }) => tick));
  }

  private get haveEnded(): boolean {
    return this.timelines.every(({ game }) => game.isOver);
  }

  private get isMidTick(): boolean {
    const { reached } = this;
    return this.timelines.some(({ game }) => game.isMidTick || game.tick > reached);
  }

  private get hasArrived(): boolean {
    return !this.seek && !this.isMidTick;
  }

  private startSeek(seek: Seek): void {
    this.pause();
    this.place.search = undefined;
    this.seek = seek;
  }

  /** They run in order, until one of them sets off on a seek. The rest then wait for that. */
  private runWaitingActions(): void {
    while (this.hasArrived && this.waiting.length > 0) {
      const [action, ...later] = this.waiting.splice(0);
      action();
      this.waiting.push(...later);
    }
  }

  /** Works on a seek for a frame, and returns whether it has arrived. */
  private pursue(seek: Seek, frame: Frame): boolean {
    const spent = (): boolean => frame.used() >= 1;
    seek.hasBegun = true;
    this.ticksOwed = 0;
    do {
      const stop = this.nextStop(seek);
      if (!this.bringAllTo(stop, spent)) return false;
      if (stop === seek.target || this.haveEnded || seek.isMet?.()) {
        this.seek = undefined;
        return true;
      }
    } while (!spent());
    return false;
  }

  /** A condition is tested at every tick, and boards side by side take new ticks one by one. */
  private nextStop({ target, isMet }: Seek): number {
    const nextTick = this.reached + 1;
    if (isMet) return nextTick;
    if (this.timelines.length === 1) return target;
    return Math.min(target, Math.max(nextTick, this.furthest));
  }

  /** Plays the ticks that have fallen due, and returns whether a new whole one is ready to show. */
  private run(frame: Frame, speed: () => number): boolean {
    const resumesTick = this.isMidTick;
    if (!resumesTick && (this.isPaused || this.isOver)) return false;

    const firstTick = this.reached;
    const rate = speed();
    const overran = (): boolean => frame.used() >= OVERRUN;
    this.ticksOwed += (Math.min(frame.elapsed, LONGEST_FRAME_MS) * rate) / 1000;
    while (this.ticksOwed >= 1 && this.bringAllTo(this.reached + 1, overran)) {
      this.ticksOwed--;
      const hasBraked = speed() < rate / 2;
      // A tick that spans frames is shown before another begins, or none might ever be.
      if (resumesTick || hasBraked || this.haveEnded || frame.used() >= 1) break;
    }

    const ticks = this.reached - firstTick;
    const isBehind = this.ticksOwed > 1 || frame.elapsed > LONGEST_FRAME_MS;
    this.meter.add({ ms: frame.elapsed, ticks, isBehind }, rate);
    this.ticksOwed = Math.min(this.ticksOwed, 1);
    return ticks > 0 && !this.isMidTick;
  }

  private bringAllTo(tick: number, spent: Budget): boolean {
    return this.timelines.every((timeline) => timeline.seek(tick, spent));
  }
}
