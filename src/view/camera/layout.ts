import type { Size } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import type { Region, Snapshot } from '../../playback/snapshot';

/** One board's part of the canvas, in pixels. */
export interface Tile {
  /** What its camera paints. A lone board runs on under the HUD. */
  readonly viewport: Region;
  /** The part of that which the HUD leaves clear. */
  readonly clear: Region;
  /** The part of that which the whole board is fitted into. */
  readonly board: Region;
  /** Where the name of a board goes, when there are several. */
  readonly label: Region;
  readonly rem: number;
}

/** Where the boards and the HUD go. */
export interface Layout {
  readonly tiles: readonly Tile[];
  /** The HUD's parts of the canvas: columns beside the boards, or bands above and below them. */
  readonly panels: readonly Region[];
  readonly isBanded: boolean;
  /** The HUD's text size. */
  readonly rem: number;
}

// In rem.
const COLUMN = { least: 13, most: 24 };
const BANDS = { top: 3.4, bottom: 7, bottomOfWide: 5.4, bottomOfSeveral: 2.4 };
/** A board's label is taller while it has the move of a followed snake to explain. */
const LABEL = { brief: 3.2, full: 5.2 };
const MARGIN = { plain: 0.5, rulers: 1.7 };
/** A canvas that is fewer rem than this across has its HUD shrunk with it. */
const SMALL_CANVAS = 24;
/** One that is larger than this has it grown, to be read across a room. */
const LARGE_CANVAS = { width: 82, height: 42 };

/** An area less its margins. */
export function inset({ x, y, width, height }: Region, across: number, down = across): Region {
  const [inner, high] = [Math.max(1, width - 2 * across), Math.max(1, height - 2 * down)];
  return { x: x + across, y: y + down, width: inner, height: high };
}

/** The arrangement that leaves the boards largest. `showsRim` leaves room for a crash into a wall. */
export function layOut(
  { width, height }: Size,
  pageRem: number,
  snapshots: readonly Snapshot[],
  showsRim: boolean,
): Layout {
  const largeness = Math.min(width / LARGE_CANVAS.width, height / LARGE_CANVAS.height) / pageRem;
  const smallness = clamp(Math.min(width, height) / SMALL_CANVAS / pageRem, 0.72, 1);
  const rem = pageRem * Math.max(smallness, Math.min(1.3, largeness));
  const [{ size: board, marks }, boards] = [snapshots[0], snapshots.length];
  const isFollowing = snapshots.some((each) => each.followed !== undefined || each.marks.crash);
  const label = rem * (isFollowing ? LABEL.full : LABEL.brief);
  const canvas = { x: 0, y: 0, width, height };
  const zoomOf = ({ tiles: [tile] }: Layout): number =>
    Math.min(tile.board.width / board.width, tile.board.height / board.height);

  function tileIn(clear: Region, viewport: Region, nameplate = viewport): Tile {
    const cell = Math.min(clear.width / (board.width + 2), clear.height / (board.height + 2));
    const least = rem * (marks.coordinates ? MARGIN.rulers : MARGIN.plain);
    const margin = Math.max(least, showsRim ? 1.12 * cell : 0);
    return { viewport, clear, label: nameplate, rem, board: inset(clear, margin) };
  }

  /** Tiles in so many columns, each no larger than its board needs, so that they sit together. */
  function tilesIn(area: Region, columns: number): Tile[] {
    if (boards === 1) return [tileIn(area, canvas)];
    const rows = Math.ceil(boards / columns);
    const [wide, high] = [area.width / columns, area.height / rows - label];
    const cell = Math.min(wide / board.width, high / board.height);
    const across = Math.floor(Math.min(wide, Math.max(cell * board.width + 2 * rem, 14 * rem)));
    const down = Math.max(1, Math.floor(cell * board.height));
    const indent = Math.max(0, (across - Math.max(cell * board.width, 13 * rem)) / 2);
    return snapshots.map((_, index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      const x = Math.floor(area.x + area.width / 2 + (column - columns / 2) * across);
      const y = Math.floor(area.y + area.height / 2 + (row - rows / 2) * (down + label));
      const viewport = { x, y: Math.floor(y + label), width: across, height: down };
      return tileIn(viewport, viewport, inset({ ...viewport, y, height: label }, indent, 0));
    });
  }

  function inColumns(count: number, columns: number): Layout {
    const spare = width - (height * board.width) / board.height;
    const side = clamp(boards > 1 ? 0 : spare / count, COLUMN.least * rem, COLUMN.most * rem);
    const panels = [0, width - side].slice(0, count).map((x) => ({ x, y: 0, width: side, height }));
    const tiles = tilesIn({ x: side, y: 0, width: width - count * side, height }, columns);
    return { tiles, panels, isBanded: false, rem };
  }

  function inBands(columns: number): Layout {
    const isWide = width > 44 * rem;
    const least =
      rem * (boards > 1 ? BANDS.bottomOfSeveral : isWide ? BANDS.bottomOfWide : BANDS.bottom);
    const rows = Math.ceil(boards / columns);
    const needed =
      rows * ((width * board.height) / board.width / columns + (boards > 1 ? label : 0));
    const spare = Math.max(0, height - needed - BANDS.top * rem - least);
    const top = BANDS.top * rem + Math.min(spare / 3, 4 * rem);
    const bottom = Math.min(least, height / 4) + Math.min((2 * spare) / 3, 8 * rem);
    const panels = [
      { x: 0, y: 0, width, height: top },
      { x: 0, y: height - bottom, width, height: bottom },
    ];
    const tiles = tilesIn({ x: 0, y: top, width, height: height - top - bottom }, columns);
    return { tiles, panels, isBanded: true, rem };
  }

  const choices = snapshots.flatMap((_, fewer) => [
    inColumns(1, boards - fewer),
    inBands(boards - fewer),
  ]);
  if (boards === 1) choices.unshift(inColumns(2, 1));
  return choices.reduce((best, layout) => (zoomOf(layout) > 1.02 * zoomOf(best) ? layout : best));
}
