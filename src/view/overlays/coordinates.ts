import type { Cell } from '../../logic/core/grid';
import type { BoardStamps } from '../board/board-stamps';
import type { Spot } from '../paint/geometry';
import { PENS, SPRITES } from '../paint/sprites';
import { widthOf } from '../paint/stamps';

const INTERVALS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** Numbers the columns and rows beside the board, or along the edge of the view when zoomed in. */
export function drawRulers(stamps: BoardStamps): void {
  const { grid, clear, rem } = stamps.lens;
  const height = 0.72 * rem;
  const breadth = (cells: number): number => height * (widthOf(String(cells - 1)) + 0.7);
  const [across, down] = [breadth(grid.width), breadth(grid.height)];
  const top = Math.max(-0.7 * rem, clear.top + 0.7 * rem);
  const left = Math.max(-down / 2 - 0.2 * rem, clear.left + down / 2);
  const [right, bottom] = [Math.min(grid.width, clear.right), Math.min(grid.height, clear.bottom)];
  stamps.stroke(PENS.backing, { x: left, y: top }, { x: right, y: top }, 1.3 * rem, 0.85);
  stamps.stroke(PENS.backing, { x: left, y: top }, { x: left, y: bottom }, down, 0.85);

  const number = (from: number, to: number, room: number, place: (at: number) => Spot): void => {
    const every = INTERVALS.find((interval) => interval >= room) ?? Infinity;
    const first = Math.max(0, Math.ceil((from - 0.5) / every) * every);
    for (let at = first; at + 0.5 < to; at += every) {
      stamps.write(String(at), place(at + 0.5), height, 0.75);
    }
  };
  number(left + down / 2, right, across, (x) => ({ x, y: top }));
  number(top + 0.7 * rem, bottom, 1.5 * height, (y) => ({ x: left, y }));
}

/** Marks a cell and writes its `x,y` beside it. */
export function drawPointedCell(stamps: BoardStamps, cell: Cell): void {
  const { grid, rem, clear } = stamps.lens;
  const spot = stamps.spot(cell);
  const text = grid.pointOf(cell).join();
  const size = Math.max(1.1, 0.8 * rem);
  const lift = size / 2 + 0.9 * rem;
  const y = spot.y - lift > clear.top + 2 * rem ? spot.y - lift : spot.y + lift;
  const length = rem * (widthOf(text) - 0.5);
  stamps.put(SPRITES.brackets, spot, size);
  stamps.pill(PENS.backing, { x: spot.x - length / 2, y }, length, 1.6 * rem);
  stamps.write(text, { x: spot.x, y }, rem);
}
