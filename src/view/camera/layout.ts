import type { Size } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import type { Message, Region, Snapshot } from '../../playback/snapshot';
import type { Dashboard } from '../hud/dashboard';

/** One board's part of the canvas, in pixels. */
export interface Tile {
  /** What its camera paints. A lone board runs on under the HUD. */
  readonly viewport: Region;
  /** The part of that which the HUD leaves clear. */
  readonly clear: Region;
  /** The part of that which the whole board is fitted into. */
  readonly board: Region;
  /** Where its name and its message go, above and below it, when there are several boards. */
  readonly labels: readonly Region[];
  readonly rem: number;
}

/** Sizes of text, in pixels of the canvas. */
export interface Lettering {
  readonly rem: number;
  /** That of a sentence, which grows with the window and does not shrink with the canvas. */
  readonly textSize: number;
}

/** Where the boards and the HUD go. */
export interface Layout extends Lettering {
  readonly tiles: readonly Tile[];
  /** The HUD's parts of the canvas: columns beside the boards, or bands above and below them. */
  readonly panels: readonly Region[];
  readonly isBanded: boolean;
}

// In rem.
const COLUMN = { least: 13, most: 24 };
const BANDS = { top: 3.4, bottom: 7, bottomOfWide: 5.4, bottomOfSeveral: 2.4 };
/** The heights of a board's name, and of the legend under a long message. */
const LINES = { name: 2, legend: 2.6 };
const NARROWEST_TILE = 8;
const LOW_CANVAS = 21;
const MARGIN = { plain: 0.5, rulers: 1.7 };
/** A canvas that is fewer rem than this across has its HUD shrunk with it. */
const SMALL_CANVAS = 22;
/** One that is larger than this has it grown, to be read across a room. */
const LARGE_CANVAS = { width: 82, height: 42 };

/** In letters. A followed snake always gets room for the longest, so that its board holds still. */
const SENTENCE = { brief: 100, longest: 260, perLine: 64 };
/** A letter with its share of a ragged margin, in text sizes. */
const LETTER = { width: 0.56, height: 1.3 };

/** An area less its margins. */
export function inset({ x, y, width, height }: Region, across: number, down = across): Region {
  const [inner, high] = [Math.max(1, width - 2 * across), Math.max(1, height - 2 * down)];
  return { x: x + across, y: y + down, width: inner, height: high };
}

/**
 * The arrangement that leaves the boards largest, with room for the HUD's `words` if there are any.
 * `showsRim` leaves room for a crash into a wall.
 */
export function layOut(
  { width, height }: Size,
  { rem: pageRem, textSize }: Lettering,
  snapshots: readonly Snapshot[],
  words: Dashboard | undefined,
  showsRim: boolean,
): Layout {
  const largeness = Math.min(width / LARGE_CANVAS.width, height / LARGE_CANVAS.height) / pageRem;
  const smallness = clamp(Math.min(width, height) / SMALL_CANVAS / pageRem, 0.72, 1);
  const rem = pageRem * Math.max(smallness, Math.min(1.3, largeness));
  const [{ size: board, marks }, boards] = [snapshots[0], snapshots.length];
  const isFollowing = snapshots.some(({ followed }) => followed !== undefined);
  const lettersOf = ({ text = '' }: Message = {}): number =>
    Math.max(text.length, text && isFollowing ? SENTENCE.longest : 0);
  const inMessage = lettersOf(words?.message);
  const inLabel = Math.max(0, ...(words?.nameplates ?? []).map((each) => lettersOf(each.message)));
  const [letter, leading] = [LETTER.width * textSize, LETTER.height * textSize];
  const heightOf = (letters: number, across: number): number =>
    leading * Math.ceil((letters * letter) / Math.max(letter, across - rem));
  const name = words && boards > 1 ? Math.floor(LINES.name * rem) : 0;
  const canvas = { x: 0, y: 0, width, height };
  const zoomOf = ({ tiles: [tile] }: Layout): number =>
    Math.min(tile.board.width / board.width, tile.board.height / board.height);

  function tileIn(clear: Region, viewport: Region, labels: Region[] = []): Tile {
    const cell = Math.min(clear.width / (board.width + 2), clear.height / (board.height + 2));
    const least = rem * (marks.coordinates ? MARGIN.rulers : MARGIN.plain);
    const margin = Math.max(least, showsRim ? 1.12 * cell : 0);
    return { viewport, clear, labels, rem, board: inset(clear, margin) };
  }

  /** Tiles in so many columns, each no larger than its board needs, so that they sit together. */
  function tilesIn(area: Region, columns: number): Tile[] {
    if (boards === 1) return [tileIn(area, canvas)];
    const rows = Math.ceil(boards / columns);
    const wide = area.width / columns;
    const line = Math.min(wide, (Math.min(inLabel, SENTENCE.perLine) + 1) * letter + rem);
    const label = name + heightOf(inLabel, line) + 0.5 * rem;
    const cell = Math.min(wide / board.width, (area.height / rows - label) / board.height);
    const needed = Math.max(cell * board.width, line, 13 * rem);
    const across = Math.max(1, Math.floor(Math.min(wide, needed + 2 * rem)));
    const down = Math.max(1, Math.floor(cell * board.height));
    const indent = Math.max(0, (across - needed) / 2);
    return snapshots.map((_, index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      const x = Math.floor(area.x + area.width / 2 + (column - columns / 2) * across);
      const y = Math.floor(area.y + area.height / 2 + (row - rows / 2) * (down + label));
      const viewport = { x, y: y + name, width: across, height: down };
      const above = { ...viewport, y, height: name };
      const below = { ...viewport, y: y + name + down, height: label - name };
      return tileIn(viewport, viewport, [inset(above, indent, 0), inset(below, indent, 0)]);
    });
  }

  function inColumns(count: number, columns: number): Layout {
    const spare = boards > 1 ? 0 : width - (height * board.width) / board.height;
    const side = count && clamp(spare / count, COLUMN.least * rem, COLUMN.most * rem);
    const panels = [0, width - side].slice(0, count).map((x) => ({ x, y: 0, width: side, height }));
    const tiles = tilesIn({ x: side, y: 0, width: width - count * side, height }, columns);
    return { tiles, panels, isBanded: false, rem, textSize };
  }

  function inBands(columns: number): Layout {
    const isWide = width > 44 * rem;
    const usual = boards > 1 ? BANDS.bottomOfSeveral : isWide ? BANDS.bottomOfWide : BANDS.bottom;
    // Where a long text leaves little room, the board matters more than the legend and the figures.
    const legend = words?.legend.length && height > LOW_CANVAS * pageRem ? LINES.legend * rem : rem;
    const wordy = inMessage > SENTENCE.brief ? heightOf(inMessage, width) + legend : 0;
    const plain = inMessage > 0 || words?.legend.length ? Math.min(usual * rem, height / 4) : 0;
    const least = Math.min(Math.max(wordy, plain), 0.6 * height);
    const [rows, wide] = [Math.ceil(boards / columns), width / columns];
    const left = height - least - rows * (heightOf(inLabel, wide) + name);
    const isCramped = Math.max(inMessage, inLabel) > SENTENCE.brief && left < LOW_CANVAS * rem;
    const head = words?.counters.length && !isCramped ? BANDS.top * rem : 0;
    const spare = Math.max(0, left - head - (rows * wide * board.height) / board.width);
    const top = head && head + Math.min(spare / 3, 4 * rem);
    const bottom = least + Math.min((2 * spare) / 3, 8 * rem);
    const panels = [
      { x: 0, y: 0, width, height: top },
      { x: 0, y: height - bottom, width, height: bottom },
    ];
    const area = { x: 0, y: top, width, height: height - top - bottom };
    return { tiles: tilesIn(area, columns), panels, isBanded: true, rem, textSize };
  }

  // Four boards never stand as three and one, and none is too narrow for its name.
  const choices = [boards, Math.ceil(boards / 2), 1]
    .filter((columns) => columns === 1 || width / columns > NARROWEST_TILE * rem)
    .flatMap((columns) =>
      words ? [inColumns(1, columns), inBands(columns)] : inColumns(0, columns),
    );
  if (boards === 1 && words?.counters.length) choices.unshift(inColumns(2, 1));
  return choices.reduce((best, layout) => (zoomOf(layout) > 1.02 * zoomOf(best) ? layout : best));
}
