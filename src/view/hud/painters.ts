import type { Message, Region } from '../../playback/snapshot';
import { beyond } from '../geometry';
import { PALETTE } from '../palette';
import { PENS, SIGNS, SPRITES } from '../sprites';
import { widthOf } from '../stamps';
import type { Block } from './block';
import type { Counter, Hint, LegendEntry, Nameplate } from './dashboard';

/** The room that a block has, and the size of its text, in pixels. */
export interface Room {
  readonly width: number;
  readonly rem: number;
  /** Whether its items run along a band, rather than down a column. */
  readonly isBand: boolean;
}

const ORIGIN = { x: 0, y: 0 };
const TONES = { triumph: PALETTE.food, alarm: PALETTE.alarm, plain: PALETTE.accent };

/** Darkens the panels, fading toward the board, which runs on under them when the camera closes in. */
export function paintShades(
  { stamps }: Block,
  panels: readonly Region[],
  isBanded: boolean,
): number {
  panels.forEach(({ x, y, width, height }, index) => {
    const [depth, breadth] = isBanded ? [height, width] : [width, height];
    const angle = Math.PI * (index + (isBanded ? 0.5 : 0));
    // Its own soft edges must fall outside the canvas.
    const middle = beyond({ x: x + width / 2, y: y + height / 2 }, angle, -0.05 * depth);
    stamps.stretch(SPRITES.shade, middle, 1.1 * depth, 1.1 * breadth, angle, 0.95);
  });
  return 0;
}

/** The name of the game, and what it is about. Like every painter, it returns its height. */
export function paintPitch(block: Block, { width, rem }: Room, pitch: string): number {
  const title = block.write('SNAKES', ORIGIN, {
    size: 1.5 * rem,
    colour: PALETTE.text,
    isDisplay: true,
  });
  const y = title.height + 0.3 * rem;
  return (
    y + block.write(pitch, { x: 0, y }, { size: 0.92 * rem, colour: PALETTE.muted, width }).height
  );
}

/** In a column the first counter is large and the rest stand in pairs; in a band all share a row. */
export function paintCounters(
  block: Block,
  { width, rem, isBand }: Room,
  counters: readonly Counter[],
): number {
  const pitch = Math.min(width / (isBand ? counters.length : 2), 7.5 * rem);
  let bottom = 0;
  counters.forEach(({ label, value, share }, index) => {
    const isHero = index === 0 && !isBand;
    const x = pitch * (isBand ? index : isHero ? 0 : (index - 1) % 2);
    const y = isBand || isHero ? 0 : rem * (5.9 + 3 * Math.floor((index - 1) / 2));
    const size = Math.min(
      rem * (isHero ? 3.6 : 1.4),
      (0.76 * (isHero ? width : pitch)) / widthOf(value),
    );
    const middle = y + rem * (isHero ? 2.75 : 1.65);
    block.write(
      label.toUpperCase(),
      { x, y },
      { size: 0.68 * rem, colour: PALETTE.muted, isDisplay: true },
    );
    block.stamps.write(value, { x: x + (size * widthOf(value)) / 2, y: middle }, size);
    bottom = Math.max(bottom, middle + 0.55 * size);
    if (share === undefined) return;
    paintGauge(
      block,
      { x, y: y + rem * (isHero ? 4.95 : 2.55) },
      isHero ? 2 * pitch - rem : pitch - 0.7 * rem,
      rem * (isHero ? 0.3 : 0.16),
      share,
    );
  });
  return bottom + 0.2 * rem;
}

/** A caption, the reason for a move, or an ending. */
export function paintMessage(
  block: Block,
  { width, rem, isBand }: Room,
  { title, text, tone }: Message,
  footnote = '',
): number {
  const scale = rem * (isBand ? 0.86 : Math.min(1.15, width / rem / 13));
  const lines = [
    { words: title, size: 1.45 * scale, colour: TONES[tone ?? 'plain'], isDisplay: true },
    {
      words: text,
      size: Math.max(scale, 0.86 * rem),
      colour: title || !tone ? PALETTE.text : TONES[tone],
    },
    { words: footnote, size: 0.8 * rem, colour: PALETTE.muted },
  ];
  let y = 0;
  for (const { words, ...style } of lines) {
    if (words) y += block.write(words, { x: 0, y }, { ...style, width }).height + 0.25 * scale;
  }
  return y;
}

/** What each mark on the board means. */
export function paintLegend(block: Block, room: Room, legend: readonly LegendEntry[]): number {
  const size = room.rem * (room.isBand ? 0.76 : 0.86);
  return flow(room, legend, 1.65 * size, ([sign, meaning]) => {
    const words = block.write(meaning, ORIGIN, { size, colour: PALETTE.muted });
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
export function paintHints(block: Block, room: Room, hints: readonly Hint[]): number {
  const size = room.rem * (room.isBand ? 0.76 : 0.86);
  return flow(room, hints, 1.85 * size, ([key, effect]) => {
    const cap = block.write(key, ORIGIN, {
      size: 0.92 * size,
      colour: PALETTE.text,
      isDisplay: true,
    });
    const words = block.write(effect, ORIGIN, { size, colour: PALETTE.muted });
    const indent = Math.max(cap.width + 1.5 * size, room.isBand ? 0 : 4.3 * size);
    return {
      width: indent + words.width + size,
      moveTo(x: number, y: number): void {
        const middle = y + words.height / 2;
        cap.setPosition(Math.round(x + 0.5 * size), Math.round(middle - 0.45 * cap.height));
        words.setPosition(Math.round(x + indent), Math.round(y));
        block.stamps.line(
          PENS.hull,
          [
            { x: x + 0.7 * size, y: middle },
            { x: x + 0.3 * size + cap.width, y: middle },
          ],
          1.4 * size,
        );
      },
    };
  });
}

/** A board's name and fill, over a line on its idea, its ending or its followed snake. */
export function paintNameplate(
  block: Block,
  { width, rem }: Room,
  { name, fill, message }: Nameplate,
): number {
  const size = Math.min(1.25 * rem, width / 11);
  const title = block.write(name, ORIGIN, { size, colour: PALETTE.accent, isDisplay: true });
  block.stamps.write(
    fill.value,
    { x: width - (size * widthOf(fill.value)) / 2, y: 0.45 * title.height },
    size,
  );
  const y = title.height + 0.1 * rem;
  paintGauge(block, { x: 0, y }, width, 0.14 * rem, fill.share ?? 0);
  const words = message.text ?? '';
  const style = {
    size: Math.min(0.85 * rem, width / 15),
    colour: message.tone ? TONES[message.tone] : PALETTE.muted,
    width,
  };
  return y + 0.35 * rem + block.write(words, { x: 0, y: y + 0.35 * rem }, style).height;
}

function paintGauge(
  { stamps }: Block,
  { x, y }: { x: number; y: number },
  length: number,
  thickness: number,
  share: number,
): void {
  const [left, right] = [x + thickness / 2, x + length - thickness / 2];
  stamps.line(
    PENS.hull,
    [
      { x: left, y },
      { x: right, y },
    ],
    thickness,
  );
  stamps.line(
    share === 1 ? PENS.path : PENS.accent,
    [
      { x: left, y },
      { x: left + (right - left) * share, y },
    ],
    thickness,
  );
}

/** Sets items one to a line in a column, or wrapped like words in a band. Returns their height. */
function flow<Item>(
  { width, isBand }: Room,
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
