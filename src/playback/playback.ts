import type { Simulation, Timeline } from '../logic/core/timeline';

/** One frame of the page's clock. */
export interface Frame {
  /** Milliseconds since the frame before. */
  readonly elapsed: number;
  /** How much of the time granted for ticks is used: 0 at first, 1 when it is all gone. */
  used(): number;
}

/** A seek that has outlasted a frame. */
export interface SeekProgress {
  readonly reached: number;
  /** `Infinity` when it plays on until something happens. */
  readonly target: number;
}

/** The controls of a {@link Playback}, whatever game it plays. */
export type Transport = Omit<Playback<never>, 'update' | 'goUntil'>;

/** A tick that has begun may overrun the budget this far, so that most frames end on a whole one. */
const OVERRUN = 1.5;
/** After a stall the game carries on from where it was, and does not rush to catch up. */
const LONGEST_FRAME_MS = 250;
const RATE_WINDOW_MS = 1000;
/** A measured rate this close to the speed asked for counts as keeping up. */
const KEEPING_UP = 0.9;

/** Plays a timeline in real time, and takes every command that moves it. */
export class Playback<Game extends Simulation<Game>> {
  /** Whether time stands still. Every jump pauses. */
  paused = false;
  private readonly timeline: Timeline<Game>;
  private readonly knownLength: number;
  private shown = { tick: 0, isOver: false };
  private goal: { target: number; isMet?: (game: Game) => boolean; late: boolean } | undefined;
  private waiting: (() => void)[] = [];
  private ticksOwed = 0;
  private window = { ms: 0, ticks: 0, fellBehind: false };
  private shortfall: number | undefined;

  /** `knownLength` is the game's last tick, if that is known without playing it. */
  constructor(timeline: Timeline<Game>, knownLength = 0) {
    this.timeline = timeline;
    this.knownLength = knownLength;
    this.shown.isOver = timeline.game.isOver;
  }

  /** The tick on show. */
  get tick(): number {
    return this.shown.tick;
  }

  /** Whether the tick on show is the game's ending. */
  get isOver(): boolean {
    return this.shown.isOver;
  }

  /** The tick on show, or the one that is on its way there. */
  get destination(): number {
    return this.goal && Number.isFinite(this.goal.target) ? this.goal.target : this.tick;
  }

  /** The furthest tick known to exist. */
  get last(): number {
    return Math.max(this.knownLength, this.timeline.furthest);
  }

  /** How much of the wait for the next tick has passed, from 0 to 1. */
  get phase(): number {
    return Math.min(1, this.ticksOwed);
  }

  /** The ticks a second really played, when the machine cannot reach the speed asked for. */
  get realRate(): number | undefined {
    return this.paused || this.isOver ? undefined : this.shortfall;
  }

  get seeking(): SeekProgress | undefined {
    const { goal, timeline } = this;
    return goal?.late ? { reached: timeline.game.tick, target: goal.target } : undefined;
  }

  /** Whether time stands still, with no seek or half-played tick to finish. */
  get isAtRest(): boolean {
    return (this.paused || this.isOver) && this.hasArrived && this.waiting.length === 0;
  }

  /** Whether the next frame has to restore a checkpoint, to reach a tick that lies behind. */
  get mustRewind(): boolean {
    return this.goal !== undefined && this.goal.target < this.timeline.game.tick;
  }

  private get hasArrived(): boolean {
    return !this.goal && !this.timeline.game.isMidTick;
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
    this.goal = { target: Math.max(0, tick), late: false };
  }

  /** Pauses and plays ahead to the first tick that meets the condition, or to the ending. */
  goUntil(isMet: (game: Game) => boolean): void {
    this.paused = true;
    this.goal = { target: Infinity, isMet, late: false };
  }

  step(ticks: number): void {
    this.goTo(this.destination + ticks);
  }

  /** Ends a seek at the tick that it has reached. */
  cancelSeek(): void {
    if (this.seeking) this.goTo(this.timeline.game.tick + Number(this.timeline.game.isMidTick));
  }

  /** Does a frame's work, and calls `show` if the game then stands at a new whole tick. */
  update(frame: Frame, speed: number, show: (game: Game) => void): void {
    const arrived = this.goal ? this.pursue(this.goal, frame) : this.play(frame, speed);
    if (!arrived) return;
    const { game } = this.timeline;
    this.shown = { tick: game.tick, isOver: game.isOver };
    show(game);
    this.runWaiting();
  }

  /** Runs what was waiting, in order, until one of the actions sets off on a seek. */
  private runWaiting(): void {
    while (this.hasArrived && this.waiting.length > 0) {
      const [action, ...later] = this.waiting.splice(0);
      action();
      this.waiting.push(...later);
    }
  }

  private pursue(goal: NonNullable<typeof this.goal>, frame: Frame): boolean {
    const { timeline } = this;
    const spent = (): boolean => frame.used() >= 1;
    let arrived = !goal.isMet && timeline.seek(goal.target, spent);
    while (goal.isMet && !arrived && timeline.seek(timeline.game.tick + 1, spent)) {
      arrived = timeline.game.isOver || goal.isMet(timeline.game);
      if (spent()) break;
    }
    goal.late = true;
    if (arrived) this.goal = undefined;
    this.ticksOwed = 0;
    return arrived;
  }

  private play(frame: Frame, speed: number): boolean {
    const { timeline } = this;
    const resumesTick = timeline.game.isMidTick;
    if (!resumesTick && (this.paused || this.isOver)) return false;

    const start = timeline.game.tick;
    const overrun = (): boolean => frame.used() >= OVERRUN;
    this.ticksOwed += (Math.min(frame.elapsed, LONGEST_FRAME_MS) * speed) / 1000;
    while (this.ticksOwed >= 1 && timeline.seek(timeline.game.tick + 1, overrun)) {
      this.ticksOwed--;
      // A tick that spans frames is shown before another begins, or none might ever be.
      if (resumesTick || timeline.game.isOver || frame.used() >= 1) break;
    }
    const played = timeline.game.tick - start;
    this.measure(frame.elapsed, played, speed);
    this.ticksOwed = Math.min(this.ticksOwed, 1);
    return played > 0 && !timeline.game.isMidTick;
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
