import type { Cell } from '../../logic/core/grid';
import type { SearchNode, SearchState } from '../../playback/snapshot';
import type { BoardStamps } from '../board/board-stamps';
import { PENS, SPRITES } from '../paint/sprites';
import { SMALLEST_DIGITS } from './plan-marks';

/** Draws a search part-way, under the snakes: closed cells filled, and open ones outlined. */
export function drawSearch(stamps: BoardStamps, { open, closed, way }: SearchState): void {
  const cellOf = ({ cell }: SearchNode): Cell => cell;
  // The best way so far goes beneath the cells, where it joins them without crossing their figures.
  stamps.line(PENS.path, stamps.cornersOf(way), Math.max(0.3, 3 / stamps.lens.zoom));
  stamps.fill(SPRITES.closed, closed.map(cellOf));
  stamps.fill(SPRITES.open, open.map(cellOf));
}

/** Writes f in each cell of a search, with `g+h` beneath where there is room, and marks the last. */
export function drawCosts(stamps: BoardStamps, { open, closed, isBlind }: SearchState): void {
  const { zoom, rem } = stamps.lens;
  for (const { cell, g, h } of [...closed, ...open]) {
    const { x, y } = stamps.spot(cell);
    const [total, sum] = [String(isBlind ? g : g + h), `${g}+${h}`];
    const [large, small] = [Math.min(0.44, 1.05 / total.length), Math.min(0.26, 1.3 / sum.length)];
    // The head and the food are left bare.
    if (g === 0 || h === 0 || !stamps.sees(cell) || large * zoom < SMALLEST_DIGITS) continue;
    const hasSum = !isBlind && small * zoom >= SMALLEST_DIGITS;
    stamps.write(total, { x, y: hasSum ? y - 0.13 : y }, hasSum ? 0.85 * large : large);
    if (hasSum) stamps.write(sum, { x, y: y + 0.21 }, small, 0.8);
  }
  stamps.put(SPRITES.brackets, stamps.spot(closed[closed.length - 1].cell), Math.max(rem, 1.2));
}
