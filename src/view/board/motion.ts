import type Phaser from 'phaser';
import type { Snapshot } from '../../playback/snapshot';
import type { Lens } from '../camera/lens';
import { type Spot, spotOf } from '../paint/geometry';
import { type Cue, Effects } from './effects';
import { Tweens } from './tweens';

/** How time is passing, which decides how one snapshot gives way to the next. */
export interface Timing {
  /** Its `phase` is how much of the wait for the next tick has passed, from 0 to 1. */
  readonly clock: { readonly isPaused: boolean; readonly phase: number };
  /** Ticks a second. */
  readonly speed: number;
  /** Whether things may slide and glide. */
  readonly isAnimated: boolean;
}

/** How far something has passed over each of some snakes, from 0 to 1, by their ids. */
type Passing = Map<number, { progress: number }>;

/** Above this many ticks a second a slide would last about one frame, so snakes jump. */
const FASTEST_SLIDE = 50;
const MS = { step: 160, pulse: 1400, gulp: 700, doze: 600, wave: 3200 };
/** A head reaches the food this far into its slide. */
const BITE = 0.6;
/** The food's ring holds at this point of its swell while time stands still. */
const STILL_PULSE = 0.4;
/** The last snakes to move are within this many cells of the last meal, and are awake already. */
const WAVE_START = 3;

/** Slides the snakes and the food from one tick to the next, with Phaser's tweens. */
export class Motion {
  /** How far all snakes have slid into their cells, from 0 to 1. They share one tween. */
  slide = 1;
  /** The swell of the ring round the food, from 0 to 1, over and over. */
  pulse = STILL_PULSE;
  /** How far each recent meal has gone down its snake. */
  readonly gulps: Passing = new Map();
  /** How far each snake that has just nested has dozed off. */
  readonly dozes: Passing = new Map();
  /** The wave that wakes a full board, while it spreads from the last meal. */
  wave: { readonly origin: Spot; radius: number } | undefined;
  readonly effects: Effects;
  private readonly tweens: Tweens;
  private readonly pulsing: Phaser.Tweens.Tween;
  private sliding: Phaser.Tweens.Tween | undefined;

  constructor(scene: Phaser.Scene) {
    this.tweens = new Tweens(scene);
    this.effects = new Effects(scene, this.tweens);
    this.pulsing = scene.tweens.add({
      targets: this,
      pulse: { from: 0, to: 1 },
      duration: MS.pulse,
      ease: 'Sine.easeOut',
      repeat: -1,
    });
  }

  /** Whether snakes have to be drawn again in this frame. */
  get movesSnakes(): boolean {
    return this.slide < 1 || this.gulps.size > 0 || this.dozes.size > 0 || this.wave !== undefined;
  }

  /** Whether anything is under way, apart from the food's pulse. */
  get isMoving(): boolean {
    return this.tweens.areRunning || this.effects.isMoving;
  }

  /**
   * Animates the way to a snapshot if the game has gone forward from the `last`, and
   * else cuts to it.
   */
  take(snapshot: Snapshot, last: Snapshot | undefined, timing: Timing, lens: Lens): void {
    if (timing.isAnimated && !timing.clock.isPaused) this.pulsing.resume();
    else this.holdStill();
    if (snapshot.snakes === last?.snakes) return;

    if (timing.isAnimated && last && followsOn(snapshot, last)) {
      this.advance(snapshot, last, timing, lens);
    } else {
      this.tweens.completeAll();
      this.effects.clear();
      this.slide = 1;
    }
  }

  /** Stops the food's pulse, and hurries a slow slide to its end. */
  private holdStill(): void {
    const { sliding } = this;
    this.pulsing.pause();
    this.pulse = STILL_PULSE;
    if (this.tweens.has(sliding)) sliding.setTimeScale(Math.max(1, sliding.duration / MS.step));
  }

  private advance(snapshot: Snapshot, last: Snapshot, { clock, speed }: Timing, lens: Lens): void {
    const { isPaused, phase } = clock;
    const isCalm = isPaused || speed <= FASTEST_SLIDE;
    const slides = isPaused ? snapshot.tick === last.tick + 1 : isCalm;
    const duration = isPaused ? MS.step : ((1 - phase) * 1000) / speed;
    if (this.tweens.has(this.sliding)) this.sliding.complete();
    this.slide = 1;
    if (slides) {
      this.startSlide(isPaused ? 0 : phase, duration);
      this.startDozes(snapshot, last);
    }

    const delay = slides ? BITE * duration : 0;
    const shown = snapshot.highlights.filter(({ type }) => isCalm || type === 'filled');
    for (const { type, snake } of shown) {
      const cue = { spot: spotOf(lens.grid, snapshot.snakes[snake].cells[0]), lens, delay };
      if (type === 'filled') this.startWave(cue);
      else if (type === 'divided') this.effects.birth(cue);
      else this.startMeal(snake, cue);
    }
  }

  private startMeal(snake: number, cue: Cue): void {
    this.effects.meal(cue);
    this.pass(this.gulps, snake, MS.gulp, cue.delay);
  }

  private startSlide(from: number, duration: number): void {
    if (from >= 1) return;
    this.slide = from;
    this.sliding = this.tweens.run({ targets: this, slide: 1, duration });
    // A new tween spends its first update on setting up, which would stall every slide a frame.
    this.sliding.forward(0);
  }

  private startDozes({ snakes }: Snapshot, last: Snapshot): void {
    for (const { id, mood } of last.snakes) {
      const hasNested = mood === 'awake' && snakes.at(id)?.mood === 'asleep';
      if (hasNested) this.pass(this.dozes, id, MS.doze, 0);
    }
  }

  /** Has something pass over a snake, listed under its id for as long as it lasts. */
  private pass(list: Passing, snake: number, duration: number, delay: number): void {
    const passage = { progress: 0 };
    const onStart = (): void => void list.set(snake, passage);
    function onComplete(): void {
      if (list.get(snake) === passage) list.delete(snake);
    }
    if (delay === 0) onStart();
    this.tweens.run({ targets: passage, progress: 1, delay, duration, onStart, onComplete });
  }

  private startWave({ spot: origin, lens: { grid }, delay }: Cue): void {
    const across = Math.max(origin.x, grid.width - origin.x);
    const down = Math.max(origin.y, grid.height - origin.y);
    this.wave = { origin, radius: WAVE_START };
    this.tweens.run({
      targets: this.wave,
      radius: Math.hypot(across, down) + 2 * WAVE_START,
      delay,
      duration: MS.wave,
      onStart: () => this.effects.celebrate(origin),
      onComplete: () => {
        this.wave = undefined;
      },
    });
  }
}

/**
 * Whether one snapshot is a later tick than another. A snake's turn on show is only
 * half of one.
 */
function followsOn(snapshot: Snapshot, last: Snapshot): boolean {
  const showsTurn = last.marks.search ?? last.marks.move ?? snapshot.marks.move;
  return snapshot.tick > last.tick && !showsTurn;
}
