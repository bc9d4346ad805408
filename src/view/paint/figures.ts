import type { Spot } from './geometry';
import { GLYPHS } from './sprites';
import type { Stamps } from './stamps';

/** Digits of fewer pixels than this cannot be read. */
export const SMALLEST_DIGITS = 8;

const DIGIT_WIDTH = 0.6;
const OTHER_WIDTHS: Record<string, number> = { ',': 0.28, '.': 0.28, '%': 0.92 };

/** The width of a figure that is written 1 high. */
export function widthOf(figure: string): number {
  return [...figure].reduce((width, glyph) => width + (OTHER_WIDTHS[glyph] ?? DIGIT_WIDTH), 0);
}

/** Writes a figure, centred on a spot. Unlike a `BitmapText`, it joins the batch of its layer. */
export function writeFigure(on: Stamps, figure: string, at: Spot, height: number, alpha = 1): void {
  let left = at.x - (height * widthOf(figure)) / 2;
  for (const glyph of figure) {
    const advance = height * widthOf(glyph);
    if (glyph in GLYPHS) on.put(GLYPHS[glyph], { x: left + advance / 2, y: at.y }, height, alpha);
    left += advance;
  }
}
