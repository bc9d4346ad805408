import type { Budget, Simulation, Timeline } from '../logic/core/timeline';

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

/** Where a seek is heading. With `isMet` it has no `target`, and plays on until that holds. */
interface Goal {
  readonly target: number;
  readonly isMet?: () => boolean;
  /** Whether it has outlasted a frame. */
  isLate?: boolean;
}

/** A tick that has begun may overrun the budget this far, so that most frames end on a whole one. */
const OVERRUN = 1.5;
/** After a stall the game carries on from where it was, and does not rush to catch up. */
const LONGEST_FRAME_MS = 250;
const RATE_WINDOW_MS = 1000;
/** A measured rate this close to the speed asked for counts as keeping up. */
const KEEPING_UP = 0.9;

/** Plays timelines in step and in real time, until the last has ended. It also pauses and seeks. */
export class Clock {
  /** Whether time stands still. Every jump pauses. */
  paused = false;
  /** The tick on show. */
  tick = 0;
  /** Whether the tick on show is the ending. */
  isOver: boolean;
  private goal: Goal | undefined;
  private waiting: (() => void)[] = [];
  private ticksOwed = 0;
  private window = { ms: 0, ticks: 0, fellBehind: false };
  private shortfall: number | undefined;

  /** `knownLength` is the last tick, if that is known without playing it. */
  constructor(
    private readonly timelines: readonly Seekable[],
    private readonly knownLength = 0,
  ) {
    this.isOver = this.haveEnded;
  }

  /** The tick on show, or the one that is on its way there. */
  get destination(): number {
    return this.goal && !this.goal.isMet ? this.goal.target : this.tick;
  }

  /** The furthest tick played so far. */
  get furthest(): number {
    return Math.max(...this.timelines.map(({ furthest }) => furthest));
  }

  /** The furthest tick known to exist. */
  get last(): number {
    return Math.max(this.knownLength, this.furthest);
  }

  /** How much of the wait for the next tick has passed, from 0 to 1. */
  get phase(): number {
    return Math.min(1, this.ticksOwed);
  }

  /** The ticks a second really played, when the machine cannot reach the speed asked for. */
  get realRate(): number | undefined {
    return this.paused || this.isOver ? undefined : this.shortfall;
  }

  /** How far a long seek has come. Its target is `Infinity` if it waits for something to happen. */
  get seeking(): { reached: number; target: number } | undefined {
    return this.goal?.isLate ? { reached: this.reached, target: this.goal.target } : undefined;
  }

  /** Whether time stands still, with no seek or half-played tick to finish. */
  get isAtRest(): boolean {
    return (this.paused || this.isOver) && this.hasArrived && this.waiting.length === 0;
  }

  /** Whether the next frame has to restore a checkpoint, to reach a tick that lies behind. */
  get mustRewind(): boolean {
    return this.goal !== undefined && this.goal.target < this.reached;
  }

  /** Acts once the tick that is on its way is on show. A jump elsewhere calls that off. */
  afterwards(action: () => void): void {
    if (this.hasArrived && this.waiting.length === 0) action();
    else this.waiting.push(action);
  }

  /** Pauses and heads for a tick, or for the ending if that comes first. */
  goTo(tick: number): void {
    this.paused = true;
    this.waiting = [];
    this.goal = { target: Math.max(0, tick) };
  }

  /** Pauses and plays ahead to the first tick that meets the condition, or to the ending. */
  goUntil(isMet: () => boolean): void {
    this.paused = true;
    this.goal = { target: Infinity, isMet };
  }

  step(ticks: number): void {
    this.goTo(this.destination + ticks);
  }

  /** Ends a seek at the tick that it has reached. */
  cancelSeek(): void {
    if (this.seeking) this.goTo(this.reached + Number(this.isMidTick));
  }

  /** Does a frame's work, and calls `show` if the games then stand at a new whole tick. */
  update(frame: Frame, speed: number, show: () => void): void {
    if (!(this.goal ? this.pursue(this.goal, frame) : this.play(frame, speed))) return;
    this.tick = this.reached;
    this.isOver = this.haveEnded;
    show();
    // What was waiting runs in order, until one of the actions sets off on a seek.
    while (this.hasArrived && this.waiting.length > 0) {
      const [action, ...later] = this.waiting.splice(0);
      action();
      this.waiting.push(...later);
    }
  }

  /** The last tick that every game has played to its end, or has ended before. */
  private get reached(): number {
    const ticks = this.timelines.map(({ game }) => (game.isOver ? Infinity : game.tick));
    return Math.min(...ticks, Math.max(...this.timelines.map(({ game }) => game.tick)));
  }

  private get haveEnded(): boolean {
    return this.timelines.every(({ game }) => game.isOver);
  }

  private get isMidTick(): boolean {
    const { reached } = this;
    return this.timelines.some(({ game }) => game.isMidTick || game.tick > reached);
  }

  private get hasArrived(): boolean {
    return !this.goal && !this.isMidTick;
  }

  private seek(tick: number, spent: Budget): boolean {
    return this.timelines.every((timeline) => timeline.seek(tick, spent));
  }

  private pursue(goal: Goal, frame: Frame): boolean {
    const spent = (): boolean => frame.used() >= 1;
    goal.isLate = true;
    this.ticksOwed = 0;
    // Boards side by side take new ticks one by one, to stay in step.
    const jump = goal.isMet ? 0 : this.timelines.length > 1 ? this.furthest : Infinity;
    do {
      const next = Math.min(goal.target, Math.max(this.reached + 1, jump));
      if (!this.seek(next, spent)) break;
      if (next === goal.target || this.haveEnded || goal.isMet?.()) this.goal = undefined;
    } while (this.goal && !spent());
    return !this.goal;
  }

  private play(frame: Frame, speed: number): boolean {
    const { isMidTick: resumesTick, reached: start } = this;
    if (!resumesTick && (this.paused || this.isOver)) return false;

    this.ticksOwed += (Math.min(frame.elapsed, LONGEST_FRAME_MS) * speed) / 1000;
    while (this.ticksOwed >= 1 && this.seek(this.reached + 1, () => frame.used() >= OVERRUN)) {
      this.ticksOwed--;
      // A tick that spans frames is shown before another begins, or none might ever be.
      if (resumesTick || this.haveEnded || frame.used() >= 1) break;
    }
    this.measure(frame.elapsed, this.reached - start, speed);
    this.ticksOwed = Math.min(this.ticksOwed, 1);
    return this.reached > start && !this.isMidTick;
  }

  private measure(elapsed: number, played: number, speed: number): void {
    const { window } = this;
    window.ms += elapsed;
    window.ticks += played;
    window.fellBehind ||= this.ticksOwed > 1 || elapsed > LONGEST_FRAME_MS;
    if (window.ms < RATE_WINDOW_MS || window.ticks === 0) return;
    const rate = (1000 * window.ticks) / window.ms;
    this.shortfall = window.fellBehind && rate < KEEPING_UP * speed ? rate : undefined;
    this.window = { ms: 0, ticks: 0, fellBehind: false };
  }
}
