import type { Size } from '../../logic/core/grid';
import type { Message, Region } from '../../playback/snapshot';
import type { Lettering } from '../camera/layout';
import { beyond, type Spot } from '../paint/geometry';
import { PALETTE } from '../paint/palette';
import { PENS, SIGNS, SPRITES } from '../paint/sprites';
import { widthOf } from '../paint/stamps';
import type { Block } from './block';
import type { Counter, Hint, LegendEntry, Nameplate } from './dashboard';

/** The width that a block has, and the size of its text, in pixels. */
export interface Space extends Lettering {
  readonly width: number;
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
  if (!pitch) return 0;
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
    bottom = Math.max(bottom, middle + 0.55 * size + 0.2 * rem);
    if (share === undefined) return;
    if (isHero) paintGauge(block, { x, y: 4.95 * rem }, 2 * pitch - rem, 0.3 * rem, share);
    else paintGauge(block, { x, y: y + 2.55 * rem }, pitch - 0.7 * rem, 0.16 * rem, share);
  });
  return bottom;
}

/** A caption, the reason for a move, or an ending. */
export function paintMessage(block: Block, space: Space, message: Message, footnote = ''): number {
  const { width, rem, textSize, isBand } = space;
  const { title, text, tone } = message;
  const scale = Math.max(textSize, isBand ? 0 : Math.min(1.15 * rem, width / 15));
  const at = { x: 0, y: 0 };
  const add = ({ height }: Size): number => (at.y += height + 0.25 * scale);
  if (title) {
    add(block.title(title, at, (isBand ? 1.25 : 1.4) * scale, TONES[tone ?? 'plain'], width));
  }
  const colour = title || !tone ? PALETTE.text : TONES[tone];
  if (text) add(block.write(text, at, scale, colour, width));
  if (footnote) add(block.write(footnote, at, 0.8 * rem, PALETTE.muted, width));
  return at.y;
}

/** What each mark on the board means. */
export function paintLegend(block: Block, space: Space, legend: readonly LegendEntry[]): number {
  const size = Math.max(space.rem * (space.isBand ? 0.76 : 0.86), 0.85 * space.textSize);
  const line = { x: 0, y: 0, bottom: 0 };
  for (const [sign, meaning] of legend) {
    const words = block.write(meaning, ORIGIN, size, PALETTE.muted, space.width - 1.6 * size);
    const { x, y } = flow(line, space, words.width + 2.6 * size, words.height + 0.45 * size);
    words.setPosition(Math.round(x + 1.6 * size), Math.round(y));
    block.stamps.put(SIGNS[sign] ?? sign, { x: x + 0.6 * size, y: y + 0.6 * size }, 1.15 * size);
  }
  return line.bottom;
}

/** The keys worth trying, as keycaps. */
export function paintHints(block: Block, space: Space, hints: readonly Hint[]): number {
  const size = space.rem * (space.isBand ? 0.76 : 0.86);
  const line = { x: 0, y: 0, bottom: 0 };
  for (const [key, effect] of hints) {
    const cap = block.title(key, ORIGIN, 0.92 * size, PALETTE.text);
    const words = block.write(effect, ORIGIN, size, PALETTE.muted);
    const indent = Math.max(cap.width + 1.5 * size, space.isBand ? 0 : 4.3 * size);
    const { x, y } = flow(line, space, indent + words.width + size, 1.85 * size);
    const left = { x: x + 0.7 * size, y: y + words.height / 2 };
    cap.setPosition(Math.round(x + 0.5 * size), Math.round(left.y - 0.45 * cap.height));
    words.setPosition(Math.round(x + indent), Math.round(y));
    block.stamps.pill(PENS.hull, left, cap.width - 0.4 * size, 1.4 * size);
  }
  return line.bottom;
}

/** A board's name and fill. */
export function paintNameplate(block: Block, { width, rem }: Space, plate: Nameplate): number {
  const { name, fill } = plate;
  const size = Math.min(1.25 * rem, width / 10);
  const { height } = block.title(name, ORIGIN, size, PALETTE.accent);
  const x = width - (size * widthOf(fill.value)) / 2;
  block.stamps.write(fill.value, { x, y: 0.45 * height }, size);
  paintGauge(block, { x: 0, y: height + 0.1 * rem }, width, 0.14 * rem, fill.share ?? 0);
  return height + 0.2 * rem;
}

function paintGauge(block: Block, at: Spot, length: number, width: number, share: number): void {
  const left = beyond(at, 0, width / 2);
  block.stamps.pill(PENS.hull, left, length - width, width);
  block.stamps.pill(share === 1 ? PENS.path : PENS.accent, left, (length - width) * share, width);
}

/** The place of the next item: on a line of its own in a column, and wrapped like words in a band. */
function flow(line: Spot & { bottom: number }, space: Space, width: number, height: number): Spot {
  const fits = space.isBand && line.x + width <= space.width + 0.6 * space.rem;
  const at = fits ? { x: line.x, y: line.y } : { x: 0, y: line.bottom };
  Object.assign(line, at, { x: at.x + width, bottom: Math.max(line.bottom, at.y + height) });
  return at;
}
