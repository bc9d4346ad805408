import type { Size } from '../logic/core/grid';
import type { Area } from '../logic/show/camera';

/** How the canvas is shared between the board and the HUD. */
export interface Layout {
  /** The HUD is a column left of the board, or a band above it and another below. */
  readonly shape: 'column' | 'bands';
  /** Where the board may show. The HUD covers the rest. */
  readonly window: Area;
  /** What a whole board fills: the window, less a margin for the walls and the coordinates. */
  readonly board: Area;
}

/** In rem. */
export const HUD = { column: 11, topBand: 3.2, bottomBand: 2.5, margin: 1.5 };

/** The layout that leaves a board of this size largest. */
export function layOut(canvas: Size, board: Size, rem: number): Layout {
  const framed = (shape: Layout['shape'], x: number, y: number, below: number): Layout => {
    const window = { x, y, width: canvas.width - x, height: canvas.height - y - below };
    const margin = Math.round(HUD.margin * rem);
    // The bands have air of their own, and no numbers run along the board's foot.
    const foot = shape === 'bands' ? Math.round(margin / 3) : margin;
    const width = Math.max(1, window.width - 2 * margin);
    const height = Math.max(1, window.height - margin - foot);
    return { shape, window, board: { x: x + margin, y: y + margin, width, height } };
  };
  const cellIn = ({ board: area }: Layout): number =>
    Math.min(area.width / board.width, area.height / board.height);

  const column = framed('column', Math.round(HUD.column * rem), 0, 0);
  const bands = framed('bands', 0, Math.round(HUD.topBand * rem), Math.round(HUD.bottomBand * rem));
  return cellIn(column) >= cellIn(bands) ? column : bands;
}
