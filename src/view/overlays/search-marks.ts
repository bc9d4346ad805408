import type { SearchNode, SearchState } from '../../playback/snapshot';
import { type Lens, sees } from '../camera/lens';
import { spotOf } from '../paint/geometry';
import { PENS, SPRITES } from '../paint/sprites';
import type { Stamps } from '../paint/stamps';
import { cornersOf, SMALLEST_DIGITS } from './plan-marks';

/** Draws a search part-way: closed cells filled, open ones outlined, and the best way so far. */
export function drawSearch(stamps: Stamps, lens: Lens, search: SearchState): void {
  const { open, closed, way, isBlind } = search;
  // The start is left bare, so that the snake keeps its head.
  const inView = ({ cell, g }: SearchNode): boolean => g > 0 && sees(lens, cell);
  const [openInView, closedInView] = [open.filter(inView), closed.filter(inView)];
  const spot = ({ cell }: SearchNode): ReturnType<typeof spotOf> => spotOf(lens.grid, cell);
  // The line goes beneath the cells, where it joins them without crossing their figures.
  stamps.line(PENS.path, cornersOf(lens, way.slice(1)), Math.max(0.3, 3 / lens.zoom));
  for (const node of closedInView) stamps.put(SPRITES.closed, spot(node), 1);
  for (const node of openInView) stamps.put(SPRITES.open, spot(node), 1);
  for (const node of [...closedInView, ...openInView]) writeCosts(stamps, lens, node, isBlind);
  stamps.put(SPRITES.brackets, spot(closed[closed.length - 1]), Math.max(lens.rem, 1.2));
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
