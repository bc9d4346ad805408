import Phaser from 'phaser';
import type { Lens } from '../camera/lens';
import { frameOf } from '../paint/atlas';
import type { Spot } from '../paint/geometry';
import { type Sprite, SPRITES } from '../paint/sprites';
import type { Tweens } from './tweens';

type Emitter = Phaser.GameObjects.Particles.ParticleEmitter;

/** Where and when an effect is set off. */
export interface Cue {
  readonly spot: Spot;
  readonly lens: Lens;
  /** In milliseconds. */
  readonly delay: number;
}

const RIPPLE_MS = 700;
const PARTICLE_PIXELS = 32;

/** Draws the ripples and particles that mark a meal, a birth and a full board. */
export class Effects extends Phaser.GameObjects.Container {
  private readonly crumbs = this.emitter(SPRITES.food, { size: 0.24, speed: 3.2, ms: 520 });
  private readonly sparks = this.emitter(SPRITES.spark, { size: 0.55, speed: 4.5, ms: 800 });
  private readonly confetti = this.emitter(SPRITES.foodSpark, { size: 0.9, speed: 9, ms: 1800 });
  private readonly emitters = [this.crumbs, this.sparks, this.confetti];

  constructor(
    scene: Phaser.Scene,
    private readonly tweens: Tweens,
  ) {
    super(scene);
  }

  /** Whether any particle is in flight. */
  get isMoving(): boolean {
    return this.emitters.some((emitter) => emitter.getAliveParticleCount() > 0);
  }

  /** Bursts a meal into crumbs. */
  meal(cue: Cue): void {
    this.ripple(SPRITES.foodRing, 2.4, cue, () => this.burst(this.crumbs, 9, cue.spot));
  }

  /** Sends a ring out from a newborn. */
  birth(cue: Cue): void {
    this.ripple(SPRITES.glow, 7, cue);
    this.ripple(SPRITES.ring, 4.5, cue, () => this.burst(this.sparks, 10, cue.spot));
  }

  /** Throws confetti from the last meal. */
  celebrate(spot: Spot): void {
    this.burst(this.confetti, 60, spot);
  }

  /** Takes every particle away. */
  clear(): void {
    for (const emitter of this.emitters) emitter.killAll();
  }

  private burst(emitter: Emitter, count: number, { x, y }: Spot): void {
    emitter.explode(count, x, y);
  }

  /**
   * A sprite that spreads to `size` cells as it fades, and never so small that a far
   * board hides it.
   */
  private ripple(sprite: Sprite, size: number, cue: Cue, onStart?: () => void): void {
    const { spot, lens, delay } = cue;
    const cells = size * Math.max(1, 0.6 * lens.rem);
    const frame = frameOf(this.scene, sprite, cells * lens.zoom);
    const image = this.scene.make.image({ ...spot, visible: false }, false).setFrame(frame);
    const fullScale = cells / frame.width;
    this.add(image.setScale(0));
    this.tweens.run({
      targets: image,
      scale: { from: fullScale / 4, to: fullScale },
      alpha: 0,
      delay,
      duration: RIPPLE_MS,
      ease: 'Cubic.easeOut',
      onStart() {
        image.setVisible(true);
        onStart?.();
      },
      onComplete: () => image.destroy(),
    });
  }

  /** Particles that start `size` cells across, and fly at up to `speed` cells a second. */
  private emitter(sprite: Sprite, flight: { size: number; speed: number; ms: number }): Emitter {
    const { texture, name } = frameOf(this.scene, sprite, PARTICLE_PIXELS);
    const emitter = this.scene.add.particles(0, 0, texture, {
      frame: name,
      emitting: false,
      lifespan: flight.ms,
      speed: { min: flight.speed / 3, max: flight.speed },
      rotate: { min: 0, max: 90 },
      scale: { start: flight.size / PARTICLE_PIXELS, end: 0 },
    });
    this.add(emitter);
    return emitter;
  }
}
