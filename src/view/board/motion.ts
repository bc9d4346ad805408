import Phaser from 'phaser';
import type { Snapshot } from '../../playback/snapshot';
import type { Lens } from '../camera/lens';
import { frameOf } from '../paint/atlas';
import { type Spot, spotOf } from '../paint/geometry';
import { type Sprite, SPRITES } from '../paint/sprites';

type Tween = Phaser.Tweens.Tween;
type Emitter = Phaser.GameObjects.Particles.ParticleEmitter;
/** When an effect begins, and what else happens then. */
type Cue = { readonly delay: number; readonly onStart?: () => void };

/** How time is passing, which decides how one snapshot gives way to the next. */
export interface Pace {
  /** Its `phase` is how much of the wait for the next tick has passed, from 0 to 1. */
  readonly clock: { readonly paused: boolean; readonly phase: number };
  /** Ticks a second. */
  readonly speed: number;
  /** Whether things may slide and glide. */
  readonly isAnimated: boolean;
}

/** Above this many ticks a second a slide would last under two frames, so snakes jump. */
const FASTEST_ANIMATED = 30;
const MS = { step: 160, pulse: 1400, gulp: 700, doze: 600, ripple: 700, wave: 3200 };
/** A head reaches the food this far into its slide. */
const BITE = 0.6;
/** The food's ring holds at this point of its swell while time stands still. */
const STILL_PULSE = 0.4;
/** The last snakes at large are within this many cells of the last meal, and are awake already. */
const WAVE_START = 3;
const PARTICLE_PIXELS = 32;

/** Everything on a board that moves between two ticks, driven by Phaser's tweens and particles. */
export class Motion extends Phaser.GameObjects.Container {
  /** How far all snakes have slid into their cells, from 0 to 1. They share one tween. */
  slide = 1;
  /** The swell of the ring round the food, from 0 to 1, over and over. */
  pulse = STILL_PULSE;
  /** How far each recent meal has gone down its snake, by the snake's id. */
  readonly gulps = new Map<number, { progress: number }>();
  /** How far each snake that has just nested has dozed off, by its id. */
  readonly dozes = new Map<number, { progress: number }>();
  /** The wave that wakes a full board, while it spreads from the last meal. */
  wave: { readonly origin: Spot; radius: number } | undefined;
  private readonly crumbs = this.emitter(SPRITES.food, 0.24, 3.2, 520);
  private readonly sparks = this.emitter(SPRITES.spark, 0.55, 4.5, 800);
  private readonly confetti = this.emitter(SPRITES.foodSpark, 0.9, 9, 1800);
  private readonly emitters = [this.crumbs, this.sparks, this.confetti];
  private readonly pulsing = this.scene.tweens.add({
    targets: this,
    pulse: { from: 0, to: 1 },
    duration: MS.pulse,
    ease: 'Sine.easeOut',
    repeat: -1,
  });
  private sliding: Tween | undefined;
  private readonly running = new Set<Tween>();

  /** Whether snakes have to be drawn again in this frame. */
  get movesSnakes(): boolean {
    return this.slide < 1 || this.gulps.size + this.dozes.size > 0 || this.wave !== undefined;
  }

  get isMoving(): boolean {
    return this.running.size > 0 || this.emitters.some((each) => each.getAliveParticleCount() > 0);
  }

  /** Animates the way to a snapshot if the game has gone forward from the `last`, and else cuts to it. */
  take(snapshot: Snapshot, last: Snapshot | undefined, pace: Pace, lens: Lens): void {
    this.keepTime(pace.isAnimated && !pace.clock.paused);
    if (snapshot.snakes === last?.snakes) return;
    const showsThought = last?.marks.search ?? last?.marks.move ?? snapshot.marks.move;
    const isOnward = last && snapshot.tick > last.tick && !showsThought;
    if (pace.isAnimated && isOnward) return this.advance(snapshot, last, pace, lens);
    for (const tween of this.running) tween.complete();
    for (const emitter of this.emitters) emitter.killAll();
    this.slide = 1;
  }

  /** Runs the food's pulse while time passes. A pause also ends a slow slide soon. */
  private keepTime(isRunning: boolean): void {
    if (isRunning) return void this.pulsing.resume();
    this.pulsing.pause();
    this.pulse = STILL_PULSE;
    this.sliding?.setTimeScale(Math.max(1, this.sliding.duration / MS.step));
  }

  private advance(snapshot: Snapshot, last: Snapshot, { clock, speed }: Pace, lens: Lens): void {
    const { paused, phase } = clock;
    const isCalm = paused || speed <= FASTEST_ANIMATED;
    const duration = paused ? MS.step : ((1 - phase) * 1000) / speed;
    this.sliding?.complete();
    this.slide = isCalm && snapshot.tick === last.tick + 1 ? (paused ? 0 : phase) : 1;
    // A new tween spends its first update on setting up, which would stall every slide a frame.
    if (this.slide < 1) this.sliding = this.run({ targets: this, slide: 1, duration }).forward(0);

    for (const { id, mood } of this.slide < 1 ? last.snakes : []) {
      if (mood === 'awake' && snapshot.snakes.at(id)?.mood === 'asleep') {
        this.pass(this.dozes, id, MS.doze, 0);
      }
    }
    const delay = this.slide < 1 ? BITE * duration : 0;
    for (const { type, snake } of snapshot.highlights) {
      const spot = spotOf(lens.grid, snapshot.snakes[snake].cells[0]);
      const burst = (emitter: Emitter, count: number): Cue => {
        return { delay, onStart: () => emitter.explode(count, spot.x, spot.y) };
      };
      if (type === 'filled') this.celebrate(spot, lens, burst(this.confetti, 60));
      else if (isCalm && type === 'ate') {
        this.pass(this.gulps, snake, MS.gulp, delay);
        this.ripple(SPRITES.foodRing, spot, 2.4, lens, burst(this.crumbs, 9));
      } else if (isCalm) {
        this.ripple(SPRITES.glow, spot, 7, lens, { delay });
        this.ripple(SPRITES.ring, spot, 4.5, lens, burst(this.sparks, 10));
      }
    }
  }

  /** Has something pass over a snake, listed under its id for as long as it lasts. */
  private pass(list: typeof this.gulps, snake: number, duration: number, delay: number): void {
    const state = { progress: 0 };
    const onStart = (): unknown => list.set(snake, state);
    if (delay === 0) onStart();
    this.run({ targets: state, progress: 1, delay, duration, onStart }, () => {
      if (list.get(snake) === state) list.delete(snake);
    });
  }

  private celebrate(origin: Spot, { grid }: Lens, cue: Cue): void {
    const across = Math.max(origin.x, grid.width - origin.x);
    const down = Math.max(origin.y, grid.height - origin.y);
    const radius = Math.hypot(across, down) + 2 * WAVE_START;
    const targets = (this.wave = { origin, radius: WAVE_START });
    this.run({ ...cue, targets, radius, duration: MS.wave }, () => (this.wave = undefined));
  }

  /** A sprite that spreads to `size` cells as it fades, and never so small that a far board hides it. */
  private ripple(sprite: Sprite, { x, y }: Spot, size: number, lens: Lens, cue: Cue): void {
    const cells = size * Math.max(1, 0.6 * lens.rem);
    const frame = frameOf(this.scene, sprite, cells * lens.zoom);
    const image = this.scene.make.image({ x, y, visible: false }, false).setFrame(frame);
    const scale = { from: cells / frame.width / 4, to: cells / frame.width };
    const fade = { targets: image, scale, alpha: 0, duration: MS.ripple, ease: 'Cubic.easeOut' };
    const tween = this.run({ ...cue, ...fade }, () => image.destroy());
    tween.once(Phaser.Tweens.Events.TWEEN_START, () => image.setVisible(true));
    this.add(image.setScale(0));
  }

  private run(config: Phaser.Types.Tweens.TweenBuilderConfig, onEnd?: () => void): Tween {
    const onComplete = (): void => {
      this.running.delete(tween);
      if (this.sliding === tween) this.sliding = undefined;
      onEnd?.();
    };
    const tween = this.scene.tweens.add({ ...config, onComplete });
    this.running.add(tween);
    return tween;
  }

  /** Bursts of a sprite that start `size` cells across, and fly at up to `speed` cells a second. */
  private emitter(sprite: Sprite, size: number, speed: number, lifespan: number): Emitter {
    const { texture, name } = frameOf(this.scene, sprite, PARTICLE_PIXELS);
    const emitter = this.scene.add.particles(0, 0, texture, {
      frame: name,
      emitting: false,
      lifespan,
      speed: { min: speed / 3, max: speed },
      rotate: { min: 0, max: 90 },
      scale: { start: size / PARTICLE_PIXELS, end: 0 },
    });
    this.add(emitter);
    return emitter;
  }
}
