import Phaser from 'phaser';
import type { Region } from '../../playback/snapshot';
import type { Spot } from '../paint/geometry';
import { cssColour, FONTS } from '../paint/palette';
import { Stamps } from '../paint/stamps';

type Text = Phaser.GameObjects.Text;

/** A panel that is too small for its blocks shrinks the spare ones this far before it leaves one out. */
const MOST_SHRINKING = 0.8;

/** A part of the HUD, which is written afresh when what it says has changed. */
export class Block extends Phaser.GameObjects.Container {
  readonly stamps = new Stamps(this.scene);
  /** Its height as last written, in pixels. */
  extent = 0;
  private readonly texts: Text[] = [];
  private used = 0;
  private content = '';

  constructor(scene: Phaser.Scene) {
    super(scene);
    scene.add.existing(this.add(this.stamps));
  }

  /** Has `paint` write the block and return its height, unless its arguments are as they were. */
  show<Args extends unknown[]>(paint: (on: Block, ...args: Args) => number, ...args: Args): this {
    const content = JSON.stringify(args);
    if (content === this.content) return this;
    this.content = content;
    this.used = 0;
    this.stamps.redraw(1, () => (this.extent = paint(this, ...args)));
    this.texts.forEach((text, index) => text.setVisible(index < this.used));
    return this;
  }

  /** Writes in the typeface for figures and titles. */
  title(words: string, at: Spot, size: number, colour: number, width?: number): Text {
    return this.write(words, at, size, colour, width, true);
  }

  /** Writes from a top left corner, wrapped at `width`. A text repaints only if it differs. */
  write(words: string, at: Spot, size: number, colour: number, width = 0, isTitle = false): Text {
    const text = (this.texts[this.used++] ??= this.scene.make.text({ text: '' }, false));
    const look = [size, colour, width, isTitle].join();
    if (look !== text.name) {
      this.add(text.setName(look));
      text.setLineSpacing(size / 8).setStyle({
        fontFamily: `${isTitle ? FONTS.display : FONTS.text}, sans-serif`,
        fontSize: Math.round(size),
        fontStyle: isTitle ? '600' : '400',
        color: cssColour(colour),
        // Phaser throws if a line has no room for one letter.
        wordWrap: {
          width: width ? Math.max(width, 3 * size) : Infinity,
          useAdvancedWrap: width !== 0,
        },
        testString: '|MÉqgy',
      });
    }
    return text.setText(words).setPosition(Math.round(at.x), Math.round(at.y));
  }
}

/**
 * Hangs blocks from the top of an area and stands others on its floor. Where room is short, `spare`
 * ones shrink and then go, in that order. The rest shrink only if they do not fit by themselves.
 */
export function stack(
  area: Region,
  gap: number,
  top: Block[],
  floor: Block[] = [],
  spare: Block[] = [],
): void {
  let shown = [...top, ...floor].filter(({ extent }) => extent > 0);
  const heightOf = (blocks: Block[]): number =>
    blocks.reduce((sum, { extent }) => sum + extent + gap, 0);
  const room = area.height + gap;
  const needed = heightOf(shown.filter((block) => !spare.includes(block)));
  const spareScale = (): number => Math.min(1, (room - needed) / (heightOf(shown) - needed));
  for (const block of spare) {
    if (spareScale() < MOST_SHRINKING) shown = shown.filter((other) => other !== block);
  }
  const slack = Math.max(0, room - heightOf(shown));
  let y = area.y;
  for (const block of shown) {
    block
      .setVisible(true)
      .setScale(spare.includes(block) ? spareScale() : Math.min(1, room / needed));
    block.setPosition(Math.round(area.x), Math.round(y + (floor.includes(block) ? slack : 0)));
    y += (block.extent + gap) * block.scale;
  }
}
