import type { Size } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import type { Region } from '../../playback/snapshot';
import { type BoardShape, cellSizeIn, inset, type LabelHeights, type Tile, tilesIn } from './tiles';

/** A part of the HUD. */
export type Part = 'message' | 'figures' | 'legend' | 'pitch' | 'hints';

/** A part of the canvas that holds text. */
export interface Panel {
  readonly region: Region;
  /**
   * The parts that hang from its top, and those that stand on its floor, each from
   * the top down.
   */
  readonly top: readonly Part[];
  readonly floor: readonly Part[];
  /** The space between two parts. */
  readonly gap: number;
}

/** Where the boards and the HUD go. */
export interface Arrangement {
  readonly tiles: readonly Tile[];
  readonly panels: readonly Panel[];
  /** Whether the panels are bands above and below the boards, and not columns beside them. */
  readonly isBanded: boolean;
}

/** What an arrangement has to find more space for. */
export interface Brief {
  readonly canvas: Size;
  readonly shape: BoardShape;
  readonly rem: number;
  readonly labels?: LabelHeights;
  /** The parts for which the boards must make way. Others get what happens to be left. */
  readonly reserved: readonly Part[];
  /** The measured height of a part at its largest, in a column or a band of this width. */
  heightOf(part: Part, width: number, isBand: boolean): number;
}

// All in rem.
const COLUMN = { least: 13, step: 3, most: 24, padding: 1.3, gap: 1.1 };
const BAND = { paddingAcross: 0.8, paddingDown: 0.3, gap: 0.25 };
/** Of the height that the boards leave, each band takes at most this much beyond its need. */
const BAND_SPARE = { top: 3, bottom: 10 };

/** Columns beside the boards: two if the canvas is wide enough, and otherwise one. */
export function wide(brief: Brief): Arrangement {
  const { canvas, shape, rem, labels, reserved } = brief;
  const whole = { x: 0, y: 0, ...canvas };
  const spare = canvas.width - spanOf(tilesIn(whole, shape, rem, labels), shape).width;
  const least = COLUMN.least * rem;
  if (reserved.length === 0 && spare < least) {
    return { tiles: tilesIn(whole, shape, rem, labels), panels: [], isBanded: false };
  }

  const count = shape.count === 1 && spare >= 2 * least && canvas.width >= 4 * least ? 2 : 1;
  const widest = Math.min(COLUMN.most * rem, canvas.width / 2 / count);
  let width = Math.min(Math.max(spare / count, least), widest);
  while (width < widest && !holdsMessage(brief, width)) {
    width = Math.min(width + COLUMN.step * rem, widest);
  }

  const column = (x: number, top: Part[], floor: Part[]): Panel => {
    const region = inset({ ...whole, x, width }, COLUMN.padding * rem);
    return { region, top, floor, gap: COLUMN.gap * rem };
  };
  const panels =
    count === 1
      ? [column(0, ['pitch', 'figures', 'message'], ['legend', 'hints'])]
      : [
          column(0, ['pitch', 'figures'], ['hints']),
          column(canvas.width - width, ['message'], ['legend']),
        ];
  const area = { ...whole, x: width, width: canvas.width - count * width };
  return { tiles: tilesIn(area, shape, rem, labels), panels, isBanded: false };
}

/** A band of figures above the boards, and a band of words below them. */
export function tall(brief: Brief): Arrangement {
  const { canvas, shape, rem, labels } = brief;
  const half = canvas.height / 2;
  const leastBottom = Math.min(bandHeight(brief, ['message', 'legend']), half);
  const leastTop = Math.min(bandHeight(brief, ['figures']), half - leastBottom);
  const between = (top: number, bottom: number): Region => {
    return { x: 0, y: top, width: canvas.width, height: canvas.height - top - bottom };
  };

  const tightest = between(leastTop, leastBottom);
  const needed = spanOf(tilesIn(tightest, shape, rem, labels), shape).height;
  const spare = Math.max(0, tightest.height - Math.max(needed, half));
  const top = leastTop + clamp(spare / 4, 0, BAND_SPARE.top * rem);
  const bottom = leastBottom + clamp((3 * spare) / 4, 0, BAND_SPARE.bottom * rem);

  const band = (y: number, height: number, parts: Pick<Panel, 'top' | 'floor'>): Panel => {
    const outer = { x: 0, y, width: canvas.width, height };
    const region = inset(outer, BAND.paddingAcross * rem, BAND.paddingDown * rem);
    return { region, ...parts, gap: BAND.gap * rem };
  };
  const panels = [
    band(0, top, { top: [], floor: ['figures'] }),
    band(canvas.height - bottom, bottom, { top: ['message'], floor: ['pitch', 'legend', 'hints'] }),
  ];
  return { tiles: tilesIn(between(top, bottom), shape, rem, labels), panels, isBanded: true };
}

/** The width and the height that the boards really take, with their margins and labels. */
function spanOf(tiles: readonly Tile[], { size }: BoardShape): Size {
  const first = tiles[0];
  const { viewport, inner, labels } = first;
  if (!labels) {
    const cell = cellSizeIn(first, size);
    const margins = viewport.width - inner.width;
    return { width: cell * size.width + margins, height: cell * size.height + margins };
  }
  const right = Math.max(...tiles.map((tile) => tile.viewport.x)) + viewport.width;
  const lowest = Math.max(...tiles.map((tile) => tile.viewport.y));
  const bottom = lowest + viewport.height + labels.news.height;
  // A pixel more makes up for the rounding of the viewports.
  return { width: right - viewport.x + 1, height: bottom - labels.name.y + 1 };
}

function holdsMessage({ canvas, rem, reserved, heightOf }: Brief, width: number): boolean {
  if (!reserved.includes('message')) return true;
  const padding = 2 * COLUMN.padding * rem;
  return heightOf('message', width - padding, false) <= canvas.height - padding;
}

/** The height that a band needs for those of some parts that are reserved. */
function bandHeight({ canvas, rem, reserved, heightOf }: Brief, parts: readonly Part[]): number {
  const width = canvas.width - 2 * BAND.paddingAcross * rem;
  const heights = parts
    .filter((part) => reserved.includes(part))
    .map((part) => heightOf(part, width, true))
    .filter((height) => height > 0);
  if (heights.length === 0) return 0;
  const gaps = (heights.length - 1) * BAND.gap * rem;
  return Math.ceil(
    heights.reduce((sum, height) => sum + height, gaps + 2 * BAND.paddingDown * rem),
  );
}
