import type Phaser from 'phaser';
import type { Transport } from '../logic/playback';
import type { Picture } from '../logic/show/picture';
import { Effects } from './effects';

/** Above this many ticks a second a slide would last under two frames, so snakes jump. */
const FASTEST_ANIMATED = 30;
const STEP_MS = 160;
const PULSE_MS = 1400;

/** Everything on the board that moves between two ticks, driven by Phaser's tweens. */
export class Motion {
  readonly effects: Effects;
  /** How far all snakes have slid into their cells, from 0 to 1. They share one tween. */
  slide = 1;
  /** The swell of the ring round the food, from 0 to 1, over and over. */
  pulse = 0;
  private readonly tweens: Phaser.Tweens.TweenManager;
  private sliding: Phaser.Tweens.Tween | undefined;

  constructor(tweens: Phaser.Tweens.TweenManager) {
    this.tweens = tweens;
    this.effects = new Effects(tweens);
    tweens.add({ targets: this, pulse: 1, duration: PULSE_MS, ease: 'Sine.easeOut', repeat: -1 });
  }

  /** Animates the way to a picture that lies ahead of the last, as far as the speed allows. */
  advance(picture: Picture, ticks: number, playback: Transport, speed: number): void {
    const isCalm = playback.paused || speed <= FASTEST_ANIMATED;
    const from = playback.paused ? 0 : playback.phase;
    const duration = playback.paused ? STEP_MS : ((1 - from) * 1000) / speed;
    this.settle();
    if (isCalm && ticks === 1) {
      this.slide = from;
      this.sliding = this.tweens.add({ targets: this, slide: 1, duration });
      // A new tween spends its first update on setting up, which would stall every slide a frame.
      this.sliding.forward(0);
    }
    for (const highlight of picture.highlights) {
      if (isCalm || highlight.type === 'filled') this.effects.start(highlight, duration * 0.6);
    }
  }

  /** Ends a slow slide soon, as a pause should. */
  hurry(): void {
    if (this.sliding?.isPlaying()) {
      this.sliding.setTimeScale(Math.max(1, this.sliding.duration / STEP_MS));
    }
  }

  /** Puts every snake in its cell at once. */
  settle(): void {
    this.sliding?.stop();
    this.sliding = undefined;
    this.slide = 1;
  }
}
