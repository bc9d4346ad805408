import Phaser from 'phaser';
import type { Spot } from '../geometry';
import { cssColour, FONTS } from '../palette';
import { Stamps } from '../stamps';

/** How a piece of text looks. Sizes are in pixels. */
export interface TextStyle {
  readonly size: number;
  readonly colour: number;
  /** For figures and titles. */
  readonly isDisplay?: boolean;
  /** Longer text wraps. */
  readonly width?: number;
}

/** A part of the HUD, which is written afresh when what it says has changed. */
export class Block extends Phaser.GameObjects.Container {
  readonly stamps = new Stamps(this.scene);
  /** Its height as last written, in pixels. */
  extent = 0;
  private readonly texts: { text: Phaser.GameObjects.Text; look: string }[] = [];
  private used = 0;
  private content = '';

  constructor(scene: Phaser.Scene) {
    super(scene);
    scene.add.existing(this.add(this.stamps));
  }

  /** Has `paint` write the block and return its height, unless its arguments are as they were. */
  show<Args extends unknown[]>(
    paint: (block: Block, ...args: Args) => number,
    ...args: Args
  ): this {
    const content = JSON.stringify(args);
    if (content === this.content) return this;
    this.content = content;
    this.used = 0;
    this.stamps.redraw(1, () => (this.extent = paint(this, ...args)));
    this.texts.forEach(({ text }, index) => text.setVisible(index < this.used));
    return this;
  }

  /** Writes text from its top left corner, on a Phaser text that repaints only if it differs. */
  write(words: string, { x, y }: Spot, style: TextStyle): Phaser.GameObjects.Text {
    const slot = (this.texts[this.used++] ??= { text: this.createText(), look: '' });
    const look = JSON.stringify(style);
    if (look !== slot.look) {
      slot.look = look;
      slot.text.setLineSpacing(style.size / 8).setStyle({
        fontFamily: `${style.isDisplay ? FONTS.display : FONTS.text}, sans-serif`,
        fontSize: Math.round(style.size),
        fontStyle: style.isDisplay ? '600' : '400',
        color: cssColour(style.colour),
        wordWrap: { width: style.width ?? Infinity, useAdvancedWrap: style.width !== undefined },
        testString: '|MÉqgy',
      });
    }
    return slot.text.setText(words).setPosition(Math.round(x), Math.round(y));
  }

  private createText(): Phaser.GameObjects.Text {
    const text = this.scene.make.text({ text: '' }, false);
    this.add(text);
    return text;
  }
}
