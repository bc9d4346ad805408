import type Phaser from 'phaser';
import type { Area } from '../logic/show/camera';
import { grouped } from '../logic/core/numbers';
import type { Counter } from '../logic/show/show';
import type { Showcase } from '../logic/show/showcase';
import type { Display } from './display';
import { Labels } from './labels';
import { HUD, type Layout } from './layout';
import { type LegendEntry, legendOf } from './legend';
import { PALETTE } from './palette';
import { type Spot, Stamps } from './stamps';

/** Most useful first, since a short window drops the last. */
const KEY_HINTS = [
  ['Space', 'pause'],
  ['+ -', 'speed'],
  ['P T E', 'overlays'],
  ['R', 'switch scene'],
  ['N', 'new game'],
];

/** Draws the counters, the legend and the key hints around the board. */
export class HudView {
  private readonly showcase: Showcase;
  private readonly display: Display;
  private readonly panels: Phaser.GameObjects.Graphics;
  private readonly stamps: Stamps;
  private readonly labels: Labels;

  constructor(scene: Phaser.Scene, showcase: Showcase, display: Display) {
    this.showcase = showcase;
    this.display = display;
    this.panels = scene.add.graphics();
    this.stamps = new Stamps(scene);
    this.labels = new Labels(scene);
  }

  draw({ shape, window }: Layout): void {
    const { width, height } = this.panels.scene.scale;
    const foot = window.y + window.height;
    this.panels.clear();
    if (this.showcase.show.camera.zoom > 1) {
      // A zoomed board runs on beneath the HUD, and is hidden there.
      this.panels.fillStyle(PALETTE.space);
      this.panels.fillRect(0, 0, window.x, height).fillRect(0, 0, width, window.y);
      this.panels.fillRect(0, foot, width, height - foot);
    }
    this.labels.redraw(() =>
      this.stamps.redraw(() => {
        if (shape === 'column') this.drawColumn(height);
        else this.drawBands(window);
      }),
    );
  }

  private get counters(): readonly Counter[] {
    const { counters, playback } = this.showcase.show;
    const rate = playback.realRate;
    if (rate === undefined) return counters;
    const value = `${rate < 10 ? rate.toFixed(1) : grouped(rate)}/s`;
    return [...counters, { label: 'Real rate', value }];
  }

  private drawColumn(height: number): void {
    const { rem, hasKeys } = this.display;
    const x = HUD.margin * rem;
    const { counters } = this;
    const pitch = Math.min(4.2 * rem, (height - 2 * x) / counters.length);
    let y = x;
    for (const counter of counters) {
      this.drawCounter(counter, { x, y }, pitch * 0.46, (HUD.column - HUD.margin - 0.5) * rem);
      y += pitch;
    }
    const row = 1.45 * rem;
    const floor = height - x;
    for (const entry of legendOf(this.showcase)) {
      if (y + row > floor) return;
      this.drawEntry(entry, { x, y: y + rem / 2 }, 0.82 * rem);
      y += row;
    }
    const room = Math.floor((floor - y - rem / 2) / row);
    if (!hasKeys || room < 1) return;
    const hints = [...KEY_HINTS.slice(0, room - 1), ['?', 'all keys']];
    hints.forEach(([keys, action], index) => {
      const top = floor - (hints.length - index) * row + rem / 2;
      this.labels.put(
        keys,
        { x, y: top },
        { size: 0.78 * rem, colour: PALETTE.accent, isBold: true },
      );
      this.labels.put(
        action,
        { x: x + 3.2 * rem, y: top },
        { size: 0.78 * rem, colour: PALETTE.muted },
      );
    });
  }

  private drawBands(window: Area): void {
    const { rem, hasKeys } = this.display;
    const { counters } = this;
    const left = HUD.margin * rem;
    const right = window.width - left;
    const pitch = Math.min(9 * rem, (right - left) / counters.length);
    counters.forEach((counter, index) => {
      const size = Math.min(1.4 * rem, pitch / (0.6 * counter.value.length + 0.5));
      this.drawCounter(counter, { x: left + index * pitch, y: 0.45 * rem }, size, pitch * 0.8);
    });

    const size = 0.72 * rem;
    const hint: LegendEntry[] = hasKeys ? [{ label: '? lists the keys' }] : [];
    const top = window.y + window.height + 0.15 * rem;
    let spot = { x: left, y: top };
    for (const entry of [...legendOf(this.showcase), ...hint]) {
      if (spot.x + size * (1.7 + 0.5 * entry.label.length) > right + rem) {
        if (spot.y > top) return;
        spot = { x: left, y: top + 1.15 * rem };
      }
      spot = { x: this.drawEntry(entry, spot, size) + 0.7 * rem, y: spot.y };
    }
  }

  private drawCounter(
    { label, value, share }: Counter,
    { x, y }: Spot,
    size: number,
    width: number,
  ): void {
    const { rem } = this.display;
    this.labels.put(label.toUpperCase(), { x, y }, { size: 0.68 * rem, colour: PALETTE.muted });
    this.labels.put(value, { x, y: y + 0.8 * rem }, { size, colour: PALETTE.text, isBold: true });
    if (share === undefined) return;
    const [top, thickness] = [Math.round(y + 0.85 * rem + size * 1.18), Math.round(rem / 5)];
    this.panels.fillStyle(PALETTE.girder).fillRect(x, top, width, thickness);
    this.panels.fillStyle(PALETTE.accent).fillRect(x, top, width * share, thickness);
  }

  /** Returns where the entry ends. */
  private drawEntry({ label, draw }: LegendEntry, { x, y }: Spot, size: number): number {
    draw?.(this.stamps, { x: x + size * 0.62, y: y + size * 0.55 }, size * 1.25);
    const text = this.labels.put(
      label,
      { x: draw ? x + size * 1.7 : x, y },
      { size, colour: PALETTE.muted },
    );
    return text.x + text.width;
  }
}
