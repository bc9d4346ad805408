import type { Size } from '../../logic/core/grid';
import type { Region } from '../../playback/snapshot';

/** One board's part of the canvas, in pixels. */
export interface Tile {
  /** What its camera paints. No text of the HUD lies there. */
  readonly viewport: Region;
  /** The part of that which the whole board is fitted into. */
  readonly inner: Region;
  /** Where its name goes and where its news goes, when there are several boards. */
  readonly labels?: { readonly name: Region; readonly news: Region };
  readonly rem: number;
}

/** The boards that are to be laid out. */
export interface BoardShape {
  readonly count: number;
  /** The size of each, in cells. */
  readonly size: Size;
  /** Whether rulers stand beside each. */
  readonly hasRulers: boolean;
  /** Whether the cells just outside each are shown, for a crash into a wall. */
  readonly showsRim: boolean;
}

/** The heights of the labels above and below a board of several, for labels of a given width. */
export type LabelHeights = (width: number) => { readonly name: number; readonly news: number };

/** The margin round a board, in rem. */
const MARGIN = { plain: 0.4, rulers: 1.7 };
/** Labels are given this many rem if there is room, even where their board is narrower. */
const LABEL_WIDTH = 13;

/** A region less its margins. It keeps at least one pixel. */
export function inset({ x, y, width, height }: Region, across: number, down = across): Region {
  return {
    x: x + across,
    y: y + down,
    width: Math.max(1, width - 2 * across),
    height: Math.max(1, height - 2 * down),
  };
}

/** The side of a cell in pixels, when the whole board is fitted into a tile. */
export function cellSizeIn({ inner }: Tile, size: Size): number {
  return Math.min(inner.width / size.width, inner.height / size.height);
}

/** The tiles that make the boards largest in an area. Four never stand as three and one. */
export function tilesIn(
  area: Region,
  shape: BoardShape,
  rem: number,
  labels?: LabelHeights,
): Tile[] {
  if (shape.count === 1) return [tileOf(area, shape, rem)];
  const choices = [shape.count, Math.ceil(shape.count / 2), 1];
  const grids = choices.map((columns) => gridIn(area, shape, rem, columns, labels));
  const sizeOf = (tiles: Tile[]): number => cellSizeIn(tiles[0], shape.size);
  return grids.reduce((best, tiles) => (sizeOf(tiles) > sizeOf(best) ? tiles : best));
}

function tileOf({ x, y, width, height }: Region, shape: BoardShape, rem: number): Tile {
  // A camera's viewport is made of whole pixels.
  const viewport = {
    x: Math.round(x),
    y: Math.round(y),
    width: Math.max(1, Math.floor(width)),
    height: Math.max(1, Math.floor(height)),
  };
  const rimCell = Math.min(width / (shape.size.width + 2), height / (shape.size.height + 2));
  const margin = Math.max(
    rem * (shape.hasRulers ? MARGIN.rulers : MARGIN.plain),
    shape.showsRim ? 1.12 * rimCell : 0,
  );
  return { viewport, inner: inset(viewport, margin), rem };
}

/** Tiles in so many columns, each no larger than its board needs, so that they sit together. */
function gridIn(
  area: Region,
  shape: BoardShape,
  rem: number,
  columns: number,
  labels: LabelHeights = () => ({ name: 0, news: 0 }),
): Tile[] {
  const rows = Math.ceil(shape.count / columns);
  const aspect = shape.size.width / shape.size.height;
  const padding = MARGIN.plain * rem;
  const rowRoom = area.height / rows;
  /** Labels shrink if they would take more than half of a row. */
  function labelsAt(width: number): { name: number; news: number } {
    const { name, news } = labels(width - 2 * padding);
    const scale = Math.min(1, rowRoom / 2 / (name + news));
    return { name: scale * name, news: scale * news };
  }
  function heightBeside(width: number): number {
    const { name, news } = labelsAt(width);
    return rowRoom - name - news;
  }

  // Narrower labels may be taller, so the width is settled first and the height follows from it.
  const widest = area.width / columns;
  const width = Math.min(widest, Math.max(heightBeside(widest) * aspect, LABEL_WIDTH * rem));
  const height = Math.min(heightBeside(width), width / aspect);
  const { name, news } = labelsAt(width);
  const rowHeight = name + height + news;
  const columnWidth = Math.min(widest, width + 2 * rem);

  return Array.from({ length: shape.count }, (_, index): Tile => {
    const column = (index % columns) - (columns - 1) / 2;
    const row = Math.floor(index / columns) - rows / 2;
    const x = area.x + area.width / 2 + column * columnWidth - width / 2;
    const y = area.y + area.height / 2 + row * rowHeight;
    const above = inset({ x, y, width, height: name }, padding, 0);
    const below = inset({ x, y: y + name + height, width, height: news }, padding, 0);
    const tile = tileOf({ x, y: y + name, width, height }, shape, rem);
    return { ...tile, labels: { name: above, news: below } };
  });
}
