import { type SearchNode, type SearchState, wayBack } from '../logic/show/search-record';
import type { Lens } from './lens';
import { drawLine, SMALLEST_DIGITS } from './plan-marks';
import { PENS, SPRITES } from './sprites';
import type { Stamps } from './stamps';

/** Draws a search part-way: closed cells filled, open ones outlined, and the best way so far. */
export function drawSearch(stamps: Stamps, lens: Lens, { open, closed }: SearchState): void {
  // The start is left bare, so that the snake keeps its head.
  const inView = ({ cell, g }: SearchNode): boolean => g > 0 && lens.sees(cell);
  const [openInView, closedInView] = [open.filter(inView), closed.filter(inView)];
  const current = closed.at(-1);
  if (!current) return;
  // The line goes beneath the cells, where it joins them without crossing their figures.
  drawLine(stamps, lens, wayBack(current).slice(0, -1), PENS.hunter, Math.max(3, lens.cell * 0.3));
  for (const { cell } of closedInView) stamps.put(SPRITES.closedNode, lens.spot(cell), lens.cell);
  for (const { cell } of openInView) stamps.put(SPRITES.open, lens.spot(cell), lens.cell);
  for (const node of [...closedInView, ...openInView]) writeCosts(stamps, lens, node);
  stamps.put(SPRITES.brackets, lens.spot(current.cell), Math.max(lens.rem, lens.cell * 1.2));
}

/** Writes f in a cell, and `g+h` beneath it where there is room. */
function writeCosts(stamps: Stamps, lens: Lens, { cell, g, h }: SearchNode): void {
  const { x, y } = lens.spot(cell);
  const [total, sum] = [String(g + h), `${g}+${h}`];
  const large = lens.cell * Math.min(0.44, 1.05 / total.length);
  const small = lens.cell * Math.min(0.26, 1.3 / sum.length);
  const isUnderFood = h === 0;
  if (isUnderFood || large < SMALLEST_DIGITS) return;
  const showsSum = small >= SMALLEST_DIGITS;
  stamps.write(
    total,
    { x, y: showsSum ? y - lens.cell * 0.13 : y },
    showsSum ? large * 0.85 : large,
  );
  if (showsSum) stamps.write(sum, { x, y: y + lens.cell * 0.21 }, small, 0.8);
}
