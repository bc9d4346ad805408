import type { Size } from '../../logic/core/grid';
import type { Message } from '../../playback/snapshot';
import type { Spot } from '../paint/geometry';
import { pill } from '../paint/lines';
import { PALETTE } from '../paint/palette';
import { PENS, SIGNS } from '../paint/sprites';
import type { Block, Lettering } from './block';
import type { Bulletin, Hint, LegendEntry } from './dashboard';

/** The width that a block has, and the sizes of its text, in pixels. */
export interface Space {
  readonly width: number;
  readonly rem: number;
  /** That of a sentence, which grows with the window and does not shrink with the canvas. */
  readonly textSize: number;
  /** Whether its items run along a band, and not down a column. */
  readonly isBand: boolean;
}

const ORIGIN = { x: 0, y: 0 };
const TONES = { triumph: PALETTE.food, alarm: PALETTE.alarm, plain: PALETTE.accent };

/** Writes what the game is about, and in a column its name above that. */
export function paintPitch(block: Block, { width, rem, isBand }: Space, pitch: string): number {
  if (!pitch) return 0;
  const lettering = { size: (isBand ? 0.8 : 0.92) * rem, colour: PALETTE.muted, wrapAt: width };
  if (isBand) return block.write(pitch, ORIGIN, lettering).height;
  const name = block.write('SNAKES', ORIGIN, {
    size: 1.5 * rem,
    colour: PALETTE.text,
    isTitle: true,
  });
  const y = name.height + 0.3 * rem;
  return y + block.write(pitch, { x: 0, y }, lettering).height;
}

/** Writes a caption, the reason for a move, or an ending. */
export function paintMessage(block: Block, space: Space, message: Bulletin): number {
  const { width: wrapAt, rem, textSize, isBand } = space;
  const { title, text, tone, footnote } = message;
  const size = isBand ? textSize : Math.max(textSize, Math.min(1.15 * rem, wrapAt / 15));
  const titleSize = (isBand ? 1.25 : 1.4) * size;
  const paragraphs: [string | undefined, Lettering][] = [
    [title, { size: titleSize, colour: TONES[tone ?? 'plain'], isTitle: true }],
    [text, { size, colour: tone && !title ? TONES[tone] : PALETTE.text }],
    [footnote, { size: 0.8 * rem, colour: PALETTE.muted }],
  ];
  let y = 0;
  for (const [words, lettering] of paragraphs) {
    if (words) y += block.write(words, { x: 0, y }, { ...lettering, wrapAt }).height + 0.25 * size;
  }
  return y;
}

/** Writes a board's news under it, with its title run into its text. */
export function paintNews(block: Block, space: Space, { title, text, tone }: Message): number {
  return paintMessage(block, space, { text: title ? `${title}. ${text}` : text, tone });
}

/** Writes only the title of a board's news, on one line. */
export function paintHeadline(block: Block, space: Space, { title = '', tone }: Message): number {
  const size = Math.min(space.textSize, Math.max(0.7 * space.textSize, space.width / 9));
  return block.writeLine([title], space.width, { size, colour: TONES[tone ?? 'plain'] }).height;
}

/** Writes what each mark on the board means. */
export function paintLegend(block: Block, space: Space, legend: readonly LegendEntry[]): number {
  const size = Math.max(space.rem * (space.isBand ? 0.76 : 0.86), 0.85 * space.textSize);
  const indent = 1.6 * size;
  const lettering = { size, colour: PALETTE.muted, wrapAt: space.width - indent };
  const flow = new Flow(space, size);
  for (const { sprite, meaning } of legend) {
    const words = block.write(meaning, ORIGIN, lettering);
    const { x, y } = flow.place({
      width: indent + words.width,
      height: words.height + 0.35 * size,
    });
    words.setPosition(Math.round(x + indent), Math.round(y));
    block.stamps.put(
      SIGNS[sprite] ?? sprite,
      { x: x + 0.6 * size, y: y + 0.6 * size },
      1.15 * size,
    );
  }
  return flow.height;
}

/** Writes the keys worth trying, as keycaps. */
export function paintHints(block: Block, space: Space, hints: readonly Hint[]): number {
  const size = space.rem * (space.isBand ? 0.76 : 0.86);
  const flow = new Flow(space, size);
  for (const { key, effect } of hints) {
    const cap = block.write(key, ORIGIN, {
      size: 0.92 * size,
      colour: PALETTE.text,
      isTitle: true,
    });
    const words = block.write(effect, ORIGIN, { size, colour: PALETTE.muted });
    // In a column the effects line up, whatever the widths of their keys.
    const indent = Math.max(cap.width + 1.5 * size, space.isBand ? 0 : 4.3 * size);
    const { x, y } = flow.place({ width: indent + words.width, height: 1.8 * size });
    const middle = y + 0.9 * size;
    cap.setPosition(Math.round(x + 0.5 * size), Math.round(middle - 0.45 * cap.height));
    words.setPosition(Math.round(x + indent), Math.round(middle - words.height / 2));
    pill(
      block.stamps,
      PENS.hull,
      { x: x + 0.7 * size, y: middle },
      cap.width - 0.4 * size,
      1.4 * size,
    );
  }
  return flow.height;
}

/**
 * Places the items of the HUD one after another. In a column each has its own line, and in a band
 * they wrap like words.
 */
class Flow {
  height = 0;
  private next: Spot | undefined;

  constructor(
    private readonly space: Space,
    private readonly gap: number,
  ) {}

  /** The top left corner of the next item. */
  place({ width, height }: Size): Spot {
    const { next, space } = this;
    const fitsOnLine = next && space.isBand && next.x + width <= space.width;
    const at = fitsOnLine ? next : { x: 0, y: this.height };
    this.next = { x: at.x + width + this.gap, y: at.y };
    this.height = Math.max(this.height, at.y + height);
    return at;
  }
}
