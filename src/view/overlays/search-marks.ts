import type { Cell } from '../../logic/core/grid';
import type { SearchNode, SearchState } from '../../playback/snapshot';
import type { BoardStamps } from '../board/board-stamps';
import { SMALLEST_DIGITS, writeFigure } from '../paint/figures';
import { line } from '../paint/lines';
import { PENS, SPRITES } from '../paint/sprites';

/** Draws a search part-way, under the snakes: closed cells filled, and open ones outlined. */
export function drawSearch(stamps: BoardStamps, { open, closed, way }: SearchState): void {
  const cellOf = ({ cell }: SearchNode): Cell => cell;
  // The best way so far goes beneath the cells, where it joins them without crossing their figures.
  line(stamps, PENS.path, stamps.cornersOf(way), Math.max(0.3, 3 / stamps.lens.zoom));
  stamps.fill(SPRITES.closed, closed.map(cellOf));
  stamps.fill(SPRITES.open, open.map(cellOf));
}

/**
 * Writes f in each cell of a search, with `g+h` beneath where there is room, and
 * marks the last.
 */
export function drawCosts(stamps: BoardStamps, { open, closed, isBlind }: SearchState): void {
  for (const node of [...closed, ...open]) {
    const isHeadOrFood = node.g === 0 || node.h === 0;
    if (!isHeadOrFood && stamps.sees(node.cell)) drawCost(stamps, node, isBlind);
  }
  const last = stamps.spot(closed[closed.length - 1].cell);
  stamps.put(SPRITES.brackets, last, Math.max(stamps.lens.rem, 1.2));
}

function drawCost(stamps: BoardStamps, { cell, g, h }: SearchNode, isBlind: boolean): void {
  const { zoom } = stamps.lens;
  const { x, y } = stamps.spot(cell);
  const total = String(isBlind ? g : g + h);
  const totalHeight = Math.min(0.44, 1.05 / total.length);
  if (totalHeight * zoom < SMALLEST_DIGITS) return;

  const sum = `${g}+${h}`;
  const sumHeight = Math.min(0.26, 1.3 / sum.length);
  if (isBlind || sumHeight * zoom < SMALLEST_DIGITS) {
    return writeFigure(stamps, total, { x, y }, totalHeight);
  }
  writeFigure(stamps, total, { x, y: y - 0.13 }, 0.85 * totalHeight);
  writeFigure(stamps, sum, { x, y: y + 0.21 }, sumHeight, 0.8);
}
