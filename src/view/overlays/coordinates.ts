import type { Cell } from '../../logic/core/grid';
import type { BoardStamps } from '../board/board-stamps';
import { widthOf, writeFigure } from '../paint/figures';
import { pill, stroke } from '../paint/lines';
import { PENS, SPRITES } from '../paint/sprites';

const INTERVALS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** Numbers the columns and rows beside the board, or along the edge of the view when zoomed in. */
export function drawRulers(stamps: BoardStamps): void {
  const { grid, view, rem } = stamps.lens;
  const height = 0.72 * rem;
  const breadthOf = (side: number): number => height * (widthOf(String(side - 1)) + 0.7);
  const rowBreadth = breadthOf(grid.height);
  const top = Math.max(-0.7 * rem, view.top + 0.7 * rem);
  const left = Math.max(-rowBreadth / 2 - 0.2 * rem, view.left + rowBreadth / 2);
  const right = Math.min(grid.width, view.right);
  const bottom = Math.min(grid.height, view.bottom);
  const corner = { x: left, y: top };
  stroke(stamps, PENS.backing, corner, { x: right, y: top }, 1.3 * rem, 0.85);
  stroke(stamps, PENS.backing, corner, { x: left, y: bottom }, rowBreadth, 0.85);

  for (const column of numbered(left + rowBreadth / 2, right, breadthOf(grid.width))) {
    writeFigure(stamps, String(column), { x: column + 0.5, y: top }, height, 0.75);
  }
  for (const row of numbered(top + 0.7 * rem, bottom, 1.5 * height)) {
    writeFigure(stamps, String(row), { x: left, y: row + 0.5 }, height, 0.75);
  }
}

/** Marks a cell and writes its `x,y` beside it. */
export function drawPointedCell(stamps: BoardStamps, cell: Cell): void {
  const { grid, rem, view } = stamps.lens;
  const spot = stamps.spot(cell);
  const text = grid.pointOf(cell).join();
  const size = Math.max(1.1, 0.8 * rem);
  const lift = size / 2 + 0.9 * rem;
  const y = spot.y - lift > view.top + 2 * rem ? spot.y - lift : spot.y + lift;
  const length = rem * (widthOf(text) - 0.5);
  stamps.put(SPRITES.brackets, spot, size);
  pill(stamps, PENS.backing, { x: spot.x - length / 2, y }, length, 1.6 * rem);
  writeFigure(stamps, text, { x: spot.x, y }, rem);
}

/** The columns or rows between two places that get a number, if each number needs so much room. */
function numbered(from: number, to: number, room: number): number[] {
  const every = INTERVALS.find((interval) => interval >= room);
  if (every === undefined) return [];
  const first = Math.max(0, Math.ceil((from - 0.5) / every) * every);
  const count = Math.ceil((to - 0.5 - first) / every);
  return Array.from({ length: Math.max(0, count) }, (_, index) => first + index * every);
}
