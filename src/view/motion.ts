import Phaser from 'phaser';
import { FASTEST_ANIMATED, type Pace, type Snapshot } from '../playback/snapshot';
import { Atlas } from './atlas';
import { type Spot, spotOf } from './geometry';
import type { Lens } from './lens';
import { type Sprite, SPRITES } from './sprites';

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
  private readonly atlas = new Atlas(this.scene.textures);
  private readonly crumbs = this.emitter(SPRITES.food, 0.24, 3.2, 520);
  private readonly sparks = this.emitter(SPRITES.spark, 0.55, 4.5, 800);
  private readonly confetti = this.emitter(SPRITES.foodSpark, 0.9, 9, 1800);
  private readonly pulsing: Phaser.Tweens.Tween;
  private sliding: Phaser.Tweens.Tween | undefined;
  private readonly running = new Set<Phaser.Tweens.Tween>();

  constructor(scene: Phaser.Scene) {
    super(scene);
    this.add([this.crumbs, this.sparks, this.confetti]);
    const pulse = { from: 0, to: 1 };
    this.pulsing = scene.tweens.add({
      targets: this,
      pulse,
      duration: MS.pulse,
      ease: 'Sine.easeOut',
      repeat: -1,
      paused: true,
    });
  }

  /** Whether snakes have to be drawn again in this frame. */
  get movesSnakes(): boolean {
    return this.slide < 1 || this.gulps.size + this.dozes.size > 0 || this.wave !== undefined;
  }

  get isMoving(): boolean {
    const emitters = [this.crumbs, this.sparks, this.confetti];
    return this.running.size > 0 || emitters.some((emitter) => emitter.getAliveParticleCount() > 0);
  }

  /** Runs the food's pulse while time passes. A pause also ends a slow slide soon. */
  keepTime(isRunning: boolean): void {
    if (isRunning) return void this.pulsing.resume();
    this.pulsing.pause();
    this.pulse = STILL_PULSE;
    this.sliding?.setTimeScale(Math.max(1, this.sliding.duration / MS.step));
  }

  /** Animates the way to a snapshot that lies ahead of the `last`, as far as the pace allows. */
  advance(snapshot: Snapshot, last: Snapshot, { paused, speed, phase }: Pace, lens: Lens): void {
    const isCalm = paused || speed <= FASTEST_ANIMATED;
    const duration = paused ? MS.step : ((1 - phase) * 1000) / speed;
    this.sliding?.complete();
    this.slide = isCalm && snapshot.tick === last.tick + 1 ? (paused ? 0 : phase) : 1;
    // A new tween spends its first update on setting up, which would stall every slide a frame.
    if (this.slide < 1) this.sliding = this.run({ targets: this, slide: 1, duration }).forward(0);

    for (const { id, mood } of this.slide < 1 ? last.figures : []) {
      if (mood === 'awake' && snapshot.figures.at(id)?.mood === 'asleep') {
        this.pass(this.dozes, id, MS.doze, 0);
      }
    }
    const delay = this.slide < 1 ? BITE * duration : 0;
    for (const { type, snake } of snapshot.highlights) {
      const spot = spotOf(lens.grid, snapshot.figures[snake].cells[0]);
      if (type === 'filled') this.celebrate(spot, lens, delay);
      else if (isCalm && type === 'ate') this.swallow(snake, spot, lens, delay);
      else if (isCalm) this.announceBirth(spot, lens, delay);
    }
  }

  /** Ends every animation at once. */
  settle(): void {
    for (const tween of this.running) tween.complete();
    for (const emitter of [this.crumbs, this.sparks, this.confetti]) emitter.killAll();
    this.slide = 1;
  }

  private swallow(snake: number, spot: Spot, lens: Lens, delay: number): void {
    this.pass(this.gulps, snake, MS.gulp, delay);
    this.ripple(SPRITES.foodRing, spot, 2.4, lens, delay).once(
      Phaser.Tweens.Events.TWEEN_START,
      () => {
        this.crumbs.explode(9, spot.x, spot.y);
      },
    );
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

  private announceBirth(spot: Spot, lens: Lens, delay: number): void {
    this.ripple(SPRITES.glow, spot, 7, lens, delay);
    this.ripple(SPRITES.ring, spot, 4.5, lens, delay).once(Phaser.Tweens.Events.TWEEN_START, () => {
      this.sparks.explode(10, spot.x, spot.y);
    });
  }

  private celebrate(origin: Spot, { grid }: Lens, delay: number): void {
    const wave = (this.wave = { origin, radius: WAVE_START });
    const radius =
      Math.hypot(
        Math.max(origin.x, grid.width - origin.x),
        Math.max(origin.y, grid.height - origin.y),
      ) +
      2 * WAVE_START;
    const onStart = (): unknown => this.confetti.explode(60, origin.x, origin.y);
    this.run({ targets: wave, radius, delay, duration: MS.wave, onStart }, () => {
      this.wave = undefined;
    });
  }

  /** A sprite that spreads to `size` cells as it fades, and never so small that a far board hides it. */
  private ripple(
    sprite: Sprite,
    { x, y }: Spot,
    size: number,
    { rem, zoom }: Lens,
    delay: number,
  ): Phaser.Tweens.Tween {
    const cells = size * Math.max(1, 0.6 * rem);
    const frame = this.atlas.frame(sprite, cells * zoom);
    const image = this.scene.make.image({ x, y }, false).setFrame(frame).setScale(0);
    this.add(image);
    const scale = { from: cells / frame.width / 4, to: cells / frame.width };
    const onStart = (): unknown => image.setVisible(true);
    const fade = {
      targets: image.setVisible(false),
      scale,
      alpha: 0,
      delay,
      duration: MS.ripple,
      onStart,
    };
    return this.run({ ...fade, ease: 'Cubic.easeOut' }, () => image.destroy());
  }

  private run(
    config: Phaser.Types.Tweens.TweenBuilderConfig,
    onEnd?: () => void,
  ): Phaser.Tweens.Tween {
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
  private emitter(
    sprite: Sprite,
    size: number,
    speed: number,
    lifespan: number,
  ): Phaser.GameObjects.Particles.ParticleEmitter {
    const { texture, name } = this.atlas.frame(sprite, PARTICLE_PIXELS);
    return new Phaser.GameObjects.Particles.ParticleEmitter(this.scene, 0, 0, texture, {
      frame: name,
      emitting: false,
      lifespan,
      speed: { min: speed / 3, max: speed },
      rotate: { min: 0, max: 90 },
      scale: { start: size / PARTICLE_PIXELS, end: 0 },
    });
  }
}
