import type { Grid } from '../../logic/core/grid';
import type { Marks, SnakeState } from '../../playback/snapshot';
import type { BoardStamps } from '../board/board-stamps';
import { widthOf, writeFigure } from '../paint/figures';
import { beyond, type Spot } from '../paint/geometry';
import { pill } from '../paint/lines';
import { PENS } from '../paint/sprites';

/** The ways from a head to its four corners, the usual one first. */
const CORNERS: readonly Spot[] = [
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: -1 },
  { x: -1, y: 1 },
];

/** Writes a snake's number by its head, which is drawn at the spot `head` just now. */
export function drawNumber(stamps: BoardStamps, snake: SnakeState, head: Spot, marks: Marks): void {
  const { grid, rem } = stamps.lens;
  // While the snake moves its number keeps to one corner, or it would flit about.
  const corner = marks.move ? clearestCorner(grid, snake, marks) : CORNERS[0];
  const number = String(snake.id + 1);
  const size = Math.max(0.4, 0.8 * rem);
  const length = size * (widthOf(number) - 0.6);
  const gap = 0.42 + 0.5 * size;
  const middle = { x: head.x + corner.x * (gap + length / 2), y: head.y + corner.y * gap };
  const left = beyond(middle, 0, -length / 2);
  pill(stamps, PENS.accent, left, length, 1.5 * size);
  pill(stamps, PENS.backing, left, length, 1.32 * size);
  writeFigure(stamps, number, middle, size);
}

/** The corner of a head at which a number hides the least. */
function clearestCorner(grid: Grid, snake: SnakeState, marks: Marks): Spot {
  const { path = [], refused = [], cut = [], ghosts = [], waysBack = [] } = marks;
  const fates = ghosts.flatMap(({ body, wayBack = [] }) => [...body, ...wayBack]);
  const marked = new Set([snake.cells, path, refused, cut, fates, ...waysBack].flat());
  const [x, y] = grid.pointOf(snake.cells[0]);

  function costAt(column: number, row: number): number {
    if (!grid.contains(column, row)) return 1.5;
    return marked.has(grid.cellAt(column, row)) ? 1 : 0;
  }
  const costOf = (corner: Spot): number =>
    2 * costAt(x + corner.x, y + corner.y) + costAt(x + corner.x, y) + costAt(x, y + corner.y);
  return CORNERS.toSorted((a, b) => costOf(a) - costOf(b))[0];
}
