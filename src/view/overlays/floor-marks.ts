import { type Cell, NO_CELL } from '../../logic/core/grid';
import type { GhostMark, Marks, Trail } from '../../playback/snapshot';
import type { BoardStamps } from '../board/board-stamps';
import { drawSnake } from '../board/snakes';
import { SMALLEST_DIGITS, writeFigure } from '../paint/figures';
import { between, beyond, heading } from '../paint/geometry';
import { line } from '../paint/lines';
import { PENS, SKINS, SPRITES } from '../paint/sprites';
import { CELL_MARKS } from './cell-marks';

/** Past this many stamps, marks are a fog and only cost time. */
export const MOST_MARKS = 4000;

/** Draws the marks that lie under the snakes of a near board. */
export function drawFloorMarks(stamps: BoardStamps, marks: Marks): void {
  for (const { sprite, cellsOf, alpha } of CELL_MARKS) {
    stamps.fill(sprite, new Set(cellsOf(marks)), alpha);
  }
  for (const ghost of marks.ghosts ?? []) drawGhost(stamps, ghost);
}

/** Draws the cells that A* expanded, later ones brighter, and numbered where there is room. */
export function drawExplored(stamps: BoardStamps, explored: readonly Cell[] = []): void {
  const { zoom, rem } = stamps.lens;
  const digits = Math.min(0.34, 1.1 / String(explored.length).length);
  const isNumbered = digits * zoom >= SMALLEST_DIGITS;
  // On a far board each square is larger than its cell, so a long search can skip some.
  const size = Math.max(1, 0.8 * rem);
  const stride = Math.min(Math.floor(size), Math.ceil(explored.length / MOST_MARKS));
  for (let order = 0; order < explored.length; order += stride) {
    if (!stamps.sees(explored[order])) continue;
    const spot = stamps.spot(explored[order]);
    stamps.put(SPRITES.explored, spot, size, 0.3 + (0.4 * order) / explored.length);
    // The middle of a cell is left to the routes that cross it.
    const corner = beyond(spot, -0.75 * Math.PI, 0.3);
    if (isNumbered) writeFigure(stamps, String(order + 1), corner, digits, 0.85);
  }
}

/** Draws the route that is being explained, as a line with an arrowhead short of its last cell. */
export function drawPath(stamps: BoardStamps, path: Trail = []): void {
  if (path.length < 2) return;
  const last = stamps.spot(path[path.length - 2]);
  const end = stamps.spot(path[path.length - 1]);
  const width = 0.1 * stamps.lens.unit;
  line(stamps, PENS.path, stamps.cornersOf(path).with(-1, between(last, end, 0.45)), width);
  stamps.put(SPRITES.pathEnd, between(last, end, 0.38), 4.2 * width, 1, heading(last, end));
}

/** Its outline is wider than any snake that covers it. */
function drawGhost(stamps: BoardStamps, { body }: GhostMark): void {
  const snake = { id: 0, cells: body, trailing: NO_CELL, mood: 'awake', isRipe: false } as const;
  drawSnake(stamps, snake, { skin: SKINS.ghostRim, slide: 1 });
  drawSnake(stamps, snake, { skin: SKINS.ghostHollow, slide: 1 });
}
