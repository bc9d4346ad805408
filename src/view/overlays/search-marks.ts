import type { SearchNode, SearchState } from '../../playback/snapshot';
import { type Lens, sees } from '../camera/lens';
import { spotOf } from '../paint/geometry';
import { PENS, SPRITES } from '../paint/sprites';
import type { Stamps } from '../paint/stamps';
import { cornersOf, fill, SMALLEST_DIGITS } from './plan-marks';

/** Draws a search part-way, under the snakes: closed cells filled, and open ones outlined. */
export function drawSearch(stamps: Stamps, lens: Lens, { open, closed, way }: SearchState): void {
  // The best way so far goes beneath the cells, where it joins them without crossing their figures.
  stamps.line(PENS.path, cornersOf(lens, way), Math.max(0.3, 3 / lens.zoom));
  fill(
    stamps,
    lens,
    closed.map(({ cell }) => cell),
    SPRITES.closed,
    1,
  );
  fill(
    stamps,
    lens,
    open.map(({ cell }) => cell),
    SPRITES.open,
    1,
  );
}

/** Writes its figures over the snakes, and marks the cell last expanded. */
export function drawCosts(stamps: Stamps, lens: Lens, search: SearchState): void {
  const { open, closed, isBlind } = search;
  for (const node of [...closed, ...open]) {
    // The start is left bare, so that the snake keeps its head.
    if (node.g > 0 && sees(lens, node.cell)) writeCosts(stamps, lens, node, isBlind);
  }
  const last = spotOf(lens.grid, closed[closed.length - 1].cell);
  stamps.put(SPRITES.brackets, last, Math.max(lens.rem, 1.2));
}

/** Writes f in a cell, and `g+h` beneath it where there is room. */
function writeCosts(
  stamps: Stamps,
  lens: Lens,
  { cell, g, h }: SearchNode,
  isBlind: boolean,
): void {
  const { x, y } = spotOf(lens.grid, cell);
  const [total, sum] = [String(isBlind ? g : g + h), `${g}+${h}`];
  const large = Math.min(0.44, 1.05 / total.length);
  const small = Math.min(0.26, 1.3 / sum.length);
  const isUnderFood = h === 0;
  if (isUnderFood || large * lens.zoom < SMALLEST_DIGITS) return;
  if (isBlind || small * lens.zoom < SMALLEST_DIGITS) return stamps.write(total, { x, y }, large);
  stamps.write(total, { x, y: y - 0.13 }, large * 0.85);
  stamps.write(sum, { x, y: y + 0.21 }, small, 0.8);
}
