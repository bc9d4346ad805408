import type Phaser from 'phaser';
import { cssColour, FONT } from './palette';
import type { Spot } from './stamps';

/** How a label looks. Sizes are in pixels. */
export interface LabelStyle {
  readonly size: number;
  readonly colour: number;
  readonly isBold?: boolean;
  readonly isCentred?: boolean;
  /** Longer text wraps. */
  readonly width?: number;
}

/** A layer of text that is written afresh, on Phaser texts that repaint only when they change. */
export class Labels {
  private readonly container: Phaser.GameObjects.Container;
  private readonly written: { label: Phaser.GameObjects.Text; look: string }[] = [];
  private used = 0;

  constructor(scene: Phaser.Scene) {
    this.container = scene.add.container();
  }

  /** Replaces the layer with whatever `draw` writes. */
  redraw(draw: () => void): void {
    this.used = 0;
    draw();
    this.written.forEach(({ label }, index) => label.setVisible(index < this.used));
  }

  /** Writes text with the top of its left edge, or of its middle, on a spot. */
  put(text: string, { x, y }: Spot, style: LabelStyle): Phaser.GameObjects.Text {
    const slot = (this.written[this.used++] ??= { label: this.createLabel(), look: '' });
    const { label } = slot;
    const look = JSON.stringify(style);
    if (look !== slot.look) {
      slot.look = look;
      label.setStyle({
        fontFamily: FONT,
        fontSize: Math.round(style.size),
        fontStyle: style.isBold ? '600' : '400',
        color: cssColour(style.colour),
        align: style.isCentred ? 'center' : 'left',
        wordWrap: { width: style.width ?? Infinity },
        testString: '|MÉqgy',
      });
    }
    label.setText(text);
    return label.setPosition(Math.round(style.isCentred ? x - label.width / 2 : x), Math.round(y));
  }

  private createLabel(): Phaser.GameObjects.Text {
    const label = this.container.scene.make.text({ text: '' }, false);
    this.container.add(label);
    return label;
  }
}
