import type { Size } from '../../logic/core/grid';
import type { Message, Region } from '../../playback/snapshot';
import { beyond, type Spot } from '../paint/geometry';
import { PALETTE } from '../paint/palette';
import { PENS, SIGNS, SPRITES } from '../paint/sprites';
import { widthOf } from '../paint/stamps';
import type { Block } from './block';
import type { Counter, Hint, LegendEntry, Nameplate } from './dashboard';

/** The width that a block has, and the size of its text, in pixels. */
export interface Space {
  readonly width: number;
  readonly rem: number;
  /** Whether its items run along a band, rather than down a column. */
  readonly isBand: boolean;
}

const ORIGIN = { x: 0, y: 0 };
const TONES = { triumph: PALETTE.food, alarm: PALETTE.alarm, plain: PALETTE.accent };

/** Darkens the panels, fading toward the board, which runs on under them when the camera closes in. */
export function paintShades({ stamps }: Block, panels: readonly Region[], isBand: boolean): number {
  panels.forEach(({ x, y, width, height }, index) => {
    const [depth, breadth] = isBand ? [height, width] : [width, height];
    const angle = Math.PI * (index + (isBand ? 0.5 : 0));
    // Its own soft edges must fall outside the canvas.
    const middle = beyond({ x: x + width / 2, y: y + height / 2 }, angle, -0.05 * depth);
    stamps.stretch(SPRITES.shade, middle, 1.1 * depth, 1.1 * breadth, angle, 0.95);
  });
  return 0;
}

/** The name of the game, and what it is about. Like every painter, it returns its height. */
export function paintPitch(block: Block, { width, rem }: Space, pitch: string): number {
  const y = block.title('SNAKES', ORIGIN, 1.5 * rem, PALETTE.text).height + 0.3 * rem;
  return y + block.write(pitch, { x: 0, y }, 0.92 * rem, PALETTE.muted, width).height;
}

/** In a column the first counter is large and the rest stand in pairs; in a band all share a row. */
export function paintCounters(block: Block, space: Space, counters: readonly Counter[]): number {
  const { width, rem, isBand } = space;
  const pitch = Math.min(width / (isBand ? counters.length : 2), 7.5 * rem);
  let bottom = 0;
  counters.forEach(({ label, value, share }, index) => {
    const isHero = index === 0 && !isBand;
    const x = pitch * (isBand ? index : isHero ? 0 : (index - 1) % 2);
    const y = isBand || isHero ? 0 : rem * (5.9 + 3 * Math.floor((index - 1) / 2));
    const widest = 0.76 * (isHero ? width : pitch);
    const size = Math.min(rem * (isHero ? 3.6 : 1.4), widest / widthOf(value));
    const middle = y + rem * (isHero ? 2.75 : 1.65);
    block.title(label.toUpperCase(), { x, y }, 0.68 * rem, PALETTE.muted);
    block.stamps.write(value, { x: x + (size * widthOf(value)) / 2, y: middle }, size);
    bottom = Math.max(bottom, middle + 0.55 * size);
    if (share === undefined) return;
    if (isHero) paintGauge(block, { x, y: 4.95 * rem }, 2 * pitch - rem, 0.3 * rem, share);
    else paintGauge(block, { x, y: y + 2.55 * rem }, pitch - 0.7 * rem, 0.16 * rem, share);
  });
  return bottom + 0.2 * rem;
}

/** A caption, the reason for a move, or an ending. */
export function paintMessage(block: Block, space: Space, message: Message, footnote = ''): number {
  const { width, rem, isBand } = space;
  const { title, text, tone } = message;
  const scale = rem * (isBand ? 0.86 : Math.min(1.15, width / rem / 13));
  const at = { x: 0, y: 0 };
  const add = ({ height }: Size): number => (at.y += height + 0.25 * scale);
  if (title) add(block.title(title, at, 1.45 * scale, TONES[tone ?? 'plain'], width));
  const colour = title || !tone ? PALETTE.text : TONES[tone];
  if (text) add(block.write(text, at, Math.max(scale, 0.86 * rem), colour, width));
  if (footnote) add(block.write(footnote, at, 0.8 * rem, PALETTE.muted, width));
  return at.y;
}

/** What each mark on the board means. */
export function paintLegend(block: Block, space: Space, legend: readonly LegendEntry[]): number {
  const size = space.rem * (space.isBand ? 0.76 : 0.86);
  return flow(space, legend, 1.65 * size, ([sign, meaning]) => {
    const words = block.write(meaning, ORIGIN, size, PALETTE.muted);
    return {
      width: words.width + 2.6 * size,
      moveTo(x: number, y: number): void {
        words.setPosition(Math.round(x + 1.6 * size), Math.round(y));
        block.stamps.put(SIGNS[sign], { x: x + 0.6 * size, y: y + words.height / 2 }, 1.15 * size);
      },
    };
  });
}

/** The keys worth trying, as keycaps. */
export function paintHints(block: Block, space: Space, hints: readonly Hint[]): number {
  const size = space.rem * (space.isBand ? 0.76 : 0.86);
  return flow(space, hints, 1.85 * size, ([key, effect]) => {
    const cap = block.title(key, ORIGIN, 0.92 * size, PALETTE.text);
    const words = block.write(effect, ORIGIN, size, PALETTE.muted);
    const indent = Math.max(cap.width + 1.5 * size, space.isBand ? 0 : 4.3 * size);
    return {
      width: indent + words.width + size,
      moveTo(x: number, y: number): void {
        const middle = y + words.height / 2;
        cap.setPosition(Math.round(x + 0.5 * size), Math.round(middle - 0.45 * cap.height));
        words.setPosition(Math.round(x + indent), Math.round(y));
        const left = { x: x + 0.7 * size, y: middle };
        block.stamps.pill(PENS.hull, left, cap.width - 0.4 * size, 1.4 * size);
      },
    };
  });
}

/** A board's name and fill, over a line on its idea, its ending or its followed snake. */
export function paintNameplate(block: Block, { width, rem }: Space, plate: Nameplate): number {
  const { name, fill, message } = plate;
  const size = Math.min(1.25 * rem, width / 11);
  const { height } = block.title(name, ORIGIN, size, PALETTE.accent);
  const x = width - (size * widthOf(fill.value)) / 2;
  block.stamps.write(fill.value, { x, y: 0.45 * height }, size);
  paintGauge(block, { x: 0, y: height + 0.1 * rem }, width, 0.14 * rem, fill.share ?? 0);
  const at = { x: 0, y: height + 0.45 * rem };
  const colour = message.tone ? TONES[message.tone] : PALETTE.muted;
  const small = Math.min(0.85 * rem, width / 15);
  return at.y + block.write(message.text ?? '', at, small, colour, width).height;
}

function paintGauge(block: Block, at: Spot, length: number, width: number, share: number): void {
  const left = beyond(at, 0, width / 2);
  block.stamps.pill(PENS.hull, left, length - width, width);
  block.stamps.pill(share === 1 ? PENS.path : PENS.accent, left, (length - width) * share, width);
}

/** Sets items one to a line in a column, or wrapped like words in a band. Returns their height. */
function flow<Item>(
  { width, isBand }: Space,
  items: readonly Item[],
  lineHeight: number,
  make: (item: Item) => { width: number; moveTo(x: number, y: number): void },
): number {
  let [x, lines] = [Infinity, 0];
  for (const item of items) {
    const made = make(item);
    if (!isBand || x + made.width > width + lineHeight / 2) [x, lines] = [0, lines + 1];
    made.moveTo(x, (lines - 1) * lineHeight);
    x += made.width;
  }
  return lines * lineHeight;
}
