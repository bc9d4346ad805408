import type { Cell } from '../logic/core/grid';

import type { Lens } from './lens';
import { PENS, SPRITES } from './sprites';
import { GLYPH_WIDTH, type Stamps } from './stamps';

const LABEL_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** Numbers the columns and rows beside the board, or along the view's edge once zoomed past it. */
export function drawRulers(stamps: Stamps, lens: Lens): void {
  const { area, bounds, visible, rem, grid } = lens;
  const height = rem * 0.66;
  const widest = String(Math.max(grid.width, grid.height) - 1).length * height * GLYPH_WIDTH;
  const every = LABEL_STEPS.find((step) => step * lens.cell >= widest + height * 0.6) ?? Infinity;
  const left = Math.max(bounds.x, area.x) - rem * 0.85;
  const top = Math.max(bounds.y, area.y) - rem * 0.8;
  const { bar } = PENS.backing;
  if (bounds.y < area.y) {
    stamps.bar(
      bar,
      { x: area.x - 2 * rem, y: top },
      { x: area.x + area.width + 2 * rem, y: top },
      rem * 1.5,
    );
  }
  if (bounds.x < area.x) {
    stamps.bar(
      bar,
      { x: left, y: area.y - 2 * rem },
      { x: left, y: area.y + area.height + 2 * rem },
      rem * 1.6,
    );
  }

  for (
    let column = Math.ceil(visible.left / every) * every;
    column <= visible.right;
    column += every
  ) {
    const { x } = lens.at(column, 0);
    if (x > area.x) stamps.write(String(column), { x, y: top }, height, 0.75);
  }
  for (let row = Math.ceil(visible.top / every) * every; row <= visible.bottom; row += every) {
    const { y } = lens.at(0, row);
    if (y > area.y) stamps.write(String(row), { x: left, y }, height, 0.75);
  }
}

/** Marks the cell under the pointer and names it. */
export function drawPointedCell(stamps: Stamps, lens: Lens, cell: Cell): void {
  const { area, rem, grid } = lens;
  const spot = lens.spot(cell);
  const label = grid.pointOf(cell).join(',');
  const half = (label.length * rem * GLYPH_WIDTH) / 2;
  const clearance = lens.cell / 2 + rem;
  const x = Math.min(Math.max(spot.x, area.x + half), area.x + area.width - half);
  const y = spot.y - clearance < area.y ? spot.y + clearance : spot.y - clearance;
  const ends = [
    { x: x - half, y },
    { x: x + half, y },
  ] as const;
  stamps.put(SPRITES.brackets, spot, Math.max(lens.cell, rem / 2));
  stamps.bar(PENS.backing.bar, ...ends, rem * 1.7);
  for (const end of ends) stamps.put(PENS.backing.joint, end, rem * 1.7);
  stamps.write(label, { x, y }, rem);
}
