import type Phaser from 'phaser';
import type { Area } from '../logic/show/camera';
import type { Showcase } from '../logic/show/showcase';
import type { Display } from './display';
import { Labels } from './labels';
import type { Layout } from './layout';
import { PALETTE } from './palette';

/** In rem. */
const CARD = { widest: 30, padding: 0.9, inset: 1.2 };

/** Draws the card that says how the game ended. */
export class EndingView {
  private readonly showcase: Showcase;
  private readonly display: Display;
  private readonly card: Phaser.GameObjects.Graphics;
  private readonly labels: Labels;

  constructor(scene: Phaser.Scene, showcase: Showcase, display: Display) {
    this.showcase = showcase;
    this.display = display;
    this.card = scene.add.graphics();
    this.labels = new Labels(scene);
  }

  draw({ board }: Layout): void {
    this.card.clear();
    this.labels.redraw(() => this.drawCard(board));
  }

  private drawCard(area: Area): void {
    const { show, restartsIn } = this.showcase;
    const { verdict, picture } = show;
    if (!verdict) return;
    const { rem } = this.display;

    const padding = CARD.padding * rem;
    const widest = Math.min(CARD.widest * rem, area.width - rem);
    const x = area.x + area.width / 2;
    const colour = verdict.isTriumph ? PALETTE.food : PALETTE.alarm;
    const style = { isCentred: true, width: widest - 2 * padding };
    const lines = [
      this.labels.put(
        verdict.title,
        { x, y: 0 },
        { ...style, size: Math.min(1.5 * rem, widest / 17), colour, isBold: true },
      ),
      this.labels.put(
        verdict.detail,
        { x, y: 0 },
        { ...style, size: 0.9 * rem, colour: PALETTE.text },
      ),
    ];
    if (restartsIn !== undefined) {
      const countdown = `Next seed in ${Math.ceil(restartsIn)}. Pause to stay.`;
      lines.push(
        this.labels.put(
          countdown,
          { x, y: 0 },
          { ...style, size: 0.8 * rem, colour: PALETTE.muted },
        ),
      );
    }

    const gap = 0.4 * rem;
    const width = Math.round(Math.max(...lines.map((line) => line.width)) + 2 * padding);
    const height = lines.reduce((sum, line) => sum + line.height + gap, 2 * padding - gap);
    const { grid, crash } = picture;
    const coversCrash = crash !== undefined && grid.yOf(crash) >= grid.height / 2;
    const inset = CARD.inset * rem;
    const top = Math.round(coversCrash ? area.y + inset : area.y + area.height - height - inset);
    let y = top + padding;
    for (const line of lines) {
      line.setY(Math.round(y));
      y += line.height + gap;
    }
    const left = Math.round(x - width / 2);
    this.card.fillStyle(PALETTE.card, 0.97).fillRect(left, top, width, height);
    this.card.lineStyle(Math.round(rem / 16), PALETTE.hull).strokeRect(left, top, width, height);
    this.card.fillStyle(colour).fillRect(left, top, width, Math.round(rem / 6));
  }
}
