import Phaser from 'phaser';
import type { Spot } from '../paint/geometry';
import { cssColour, FONTS } from '../paint/palette';
import { Stamps } from '../paint/stamps';

type Text = Phaser.GameObjects.Text;

/** How some words are written. */
export interface Lettering {
  /** In pixels. */
  readonly size: number;
  readonly colour: number;
  /** Whether it is in the typeface for figures and titles. */
  readonly isTitle?: boolean;
  /** The width at which lines wrap. Unset, they never do. */
  readonly wrapAt?: number;
}

/** Writes a block from its top left corner, and returns its height in pixels. */
export type Painter<Args extends unknown[]> = (on: Block, ...args: Args) => number;

const ELLIPSIS = '…';

/** One block of the HUD's text, which is drawn again only when it has changed. */
export class Block extends Phaser.GameObjects.Container {
  readonly stamps = new Stamps(this.scene);
  /** Texts are costly to make, so each painting takes those of the last in the same order. */
  private readonly texts: Text[] = [];
  private textsInUse = 0;
  private painted = { content: '', height: 0 };

  constructor(scene: Phaser.Scene) {
    super(scene);
    scene.add.existing(this.add(this.stamps).setVisible(false));
  }

  /** Has a painter write the block, unless it has just written the same. Returns its height. */
  paint<Args extends unknown[]>(painter: Painter<Args>, ...args: Args): number {
    const content = JSON.stringify(args);
    if (content === this.painted.content) return this.painted.height;
    this.textsInUse = 0;
    this.stamps.redraw(1, () => {
      this.painted = { content, height: painter(this, ...args) };
    });
    this.texts.forEach((text, index) => text.setVisible(index < this.textsInUse));
    return this.painted.height;
  }

  /** Shows the block with its top left corner at a spot. */
  showAt({ x, y }: Spot, scale = 1): void {
    this.setVisible(true).setScale(scale).setPosition(Math.round(x), Math.round(y));
  }

  /** Writes words from a top left corner. */
  write(words: string, { x, y }: Spot, lettering: Lettering): Text {
    return this.nextText(lettering).setText(words).setPosition(Math.round(x), Math.round(y));
  }

  /** Writes the first wording that fits on a line of this width, or else the last, cut short. */
  writeLine(wordings: readonly string[], width: number, lettering: Lettering): Text {
    const text = this.nextText(lettering);
    const fits = (words: string): boolean => text.context.measureText(words).width <= width;
    const words = wordings.find(fits) ?? cutToFit(wordings[wordings.length - 1], fits);
    return text.setText(words).setPosition(0, 0);
  }

  private nextText(lettering: Lettering): Text {
    if (this.textsInUse === this.texts.length) {
      this.texts.push(this.scene.make.text({ text: '' }, false));
      this.add(this.texts[this.textsInUse]);
    }
    const text = this.texts[this.textsInUse];
    this.textsInUse++;
    // Setting a style paints the text again, so its name records the style that it has.
    const name = JSON.stringify(lettering);
    if (text.name !== name) {
      text
        .setName(name)
        .setLineSpacing(lettering.size / 8)
        .setStyle(styleOf(lettering));
    }
    return text;
  }
}

function styleOf(lettering: Lettering): Phaser.Types.GameObjects.Text.TextStyle {
  const { size, colour, isTitle, wrapAt } = lettering;
  // Phaser throws if a line has no room for one letter.
  const width = wrapAt === undefined ? Infinity : Math.max(wrapAt, 3 * size);
  return {
    fontFamily: `${isTitle ? FONTS.display : FONTS.text}, sans-serif`,
    fontSize: Math.round(size),
    fontStyle: isTitle ? '600' : '400',
    color: cssColour(colour),
    wordWrap: { width, useAdvancedWrap: wrapAt !== undefined },
    testString: '|MÉqgy',
  };
}

function cutToFit(words: string, fits: (words: string) => boolean): string {
  const letters = [...words];
  while (letters.length > 0 && !fits(letters.join('') + ELLIPSIS)) letters.pop();
  return letters.join('') + ELLIPSIS;
}
