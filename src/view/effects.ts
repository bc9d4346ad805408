import type Phaser from 'phaser';
import type { Highlight } from '../logic/show/picture';
import type { Lens } from './lens';
import { type Sprite, SPRITES } from './sprites';
import type { Spot, Stamps } from './stamps';

type Painter = (stamps: Stamps, lens: Lens, origin: Spot, progress: number) => void;

/** Effects never shrink below this share of the page's text size, or a big board would hide them. */
const unit = (lens: Lens): number => Math.max(lens.cell, lens.rem * 0.6);

function scatter(
  stamps: Stamps,
  sprite: Sprite,
  origin: Spot,
  rays: number,
  reach: number,
  size: number,
): void {
  for (let ray = 0; ray < rays; ray++) {
    const angle = (2 * Math.PI * (ray + 0.5)) / rays;
    const spot = { x: origin.x + reach * Math.cos(angle), y: origin.y + reach * Math.sin(angle) };
    stamps.put(sprite, spot, size, 1, angle);
  }
}

/** A gulp: the food bursts into yellow crumbs. */
const ate: Painter = (stamps, lens, origin, progress) => {
  const [size, left] = [unit(lens), 1 - progress];
  stamps.put(SPRITES.foodGlow, origin, size * 3, left * 0.7);
  scatter(stamps, SPRITES.foodSpark, origin, 7, size * (0.4 + progress), size * 0.6 * left);
};

/** A birth: a flash at the new head, and two rings that spread from it. */
const divided: Painter = (stamps, lens, origin, progress) => {
  const [size, left] = [unit(lens), 1 - progress];
  stamps.put(SPRITES.glow, origin, size * 5, left);
  stamps.put(SPRITES.ring, origin, size * (1 + 3.2 * progress), left);
  stamps.put(SPRITES.ring, origin, size * (0.6 + 1.8 * progress), left);
  stamps.put(SPRITES.spark, origin, size * 2.2 * left, left, progress);
};

/** A golden wave that crosses the whole board from the last meal. */
const filled: Painter = (stamps, lens, origin, progress) => {
  const { left, top, right, bottom } = lens.visible;
  const every = Math.ceil(lens.rem / lens.cell);
  const span = Math.hypot(right - left + 1, bottom - top + 1) * lens.cell;
  const breadth = span / 7;
  for (let row = top; row <= bottom; row += every) {
    for (let column = left; column <= right; column += every) {
      const spot = lens.at(column, row);
      const behind =
        progress * (span + 2 * breadth) - Math.hypot(spot.x - origin.x, spot.y - origin.y);
      const strength = 1 - Math.abs(behind / breadth - 1);
      if (strength <= 0) continue;
      stamps.put(SPRITES.foodSpark, spot, 1.3 * every * lens.cell * strength, 1, behind / breadth);
    }
  }
};

const EFFECTS: Record<Highlight['type'], { paint: Painter; duration: number; ease: string }> = {
  ate: { paint: ate, duration: 450, ease: 'Quad.easeOut' },
  divided: { paint: divided, duration: 800, ease: 'Cubic.easeOut' },
  filled: { paint: filled, duration: 2200, ease: 'Linear' },
};

/** The short animations that mark a meal, a division and a full board. */
export class Effects {
  private readonly tweens: Phaser.Tweens.TweenManager;
  private readonly running = new Set<Highlight & { progress: number }>();

  constructor(tweens: Phaser.Tweens.TweenManager) {
    this.tweens = tweens;
  }

  /** Starts the effect of a highlight after `delay` milliseconds. */
  start(highlight: Highlight, delay: number): void {
    const { duration, ease } = EFFECTS[highlight.type];
    const effect = { ...highlight, progress: 0 };
    const onComplete = (): boolean => this.running.delete(effect);
    this.running.add(effect);
    this.tweens.add({ targets: effect, progress: 1, delay, duration, ease, onComplete });
  }

  clear(): void {
    this.running.clear();
  }

  draw(stamps: Stamps, lens: Lens): void {
    for (const { type, cell, progress } of this.running) {
      if (progress > 0) EFFECTS[type].paint(stamps, lens, lens.spot(cell), progress);
    }
  }
}
