import { NO_CELL } from '../logic/core/grid';

import { clamp } from '../logic/core/numbers';
import type { Figure, Picture } from '../logic/show/picture';
import { between, type Lens } from './lens';
import { segmentSpot } from './snakes';
import { PENS, SPRITES } from './sprites';
import type { Spot, Stamps } from './stamps';

/** The size in rem of a head's mark, for up to so many snakes in view. More would cover the board. */
const HEAD_MARKS = [
  { most: 150, size: 0.4 },
  { most: 1500, size: 0.22 },
  { most: 6000, size: 0.14 },
];

/** Draws a food as a small yellow square, never too small to see. `growth` scales it. */
export function drawMorsel(stamps: Stamps, lens: Lens, spot: Spot, growth: number): void {
  stamps.put(SPRITES.food, spot, Math.max(lens.cell * 0.62, lens.rem * 0.4) * growth);
}

/** Draws the food with a glow and a ring that swells with `pulse`, or an arrow if it is out of view. */
export function drawFood(
  stamps: Stamps,
  lens: Lens,

  { food }: Picture,
  { growth, pulse }: { growth: number; pulse: number },
): void {
  if (food === NO_CELL) return;
  const { area } = lens;
  const spot = lens.spot(food);
  const x = clamp(spot.x, area.x, area.x + area.width);
  const y = clamp(spot.y, area.y, area.y + area.height);
  if (x !== spot.x || y !== spot.y) {
    stamps.put(SPRITES.foodGlow, { x, y }, lens.rem * 3, 0.5);
    stamps.put(
      SPRITES.hunterArrow,
      { x, y },
      lens.rem * 1.2,
      1,
      Math.atan2(spot.y - y, spot.x - x),
    );
  }
  const size = clamp(lens.cell, lens.rem, lens.rem * 3);
  stamps.put(SPRITES.foodGlow, spot, Math.max(size * 2.8, lens.cell * 1.6), 0.5 * growth);
  stamps.put(
    SPRITES.foodRing,
    spot,
    Math.max(size, lens.cell * 0.8) * (0.7 + 1.2 * pulse),
    (1 - pulse) * 0.9 * growth,
  );
  drawMorsel(stamps, lens, spot, growth);
}

/** Rules lines across the whole board through the food, where it is one speck among thousands. */
export function drawCrosshairs(stamps: Stamps, lens: Lens, { food }: Picture): void {
  if (food === NO_CELL) return;
  const { bounds, rem } = lens;
  const { x, y } = lens.spot(food);
  const { bar } = PENS.hunter;
  stamps.bar(bar, { x: bounds.x, y }, { x: bounds.x + bounds.width, y }, rem / 10, 0.5);
  stamps.bar(bar, { x, y: bounds.y }, { x, y: bounds.y + bounds.height }, rem / 10, 0.5);
}

/** Gives heads a mark of a size that can be found, on a board whose cells cannot. */
export function drawHeadMarks(stamps: Stamps, lens: Lens, figures: readonly Figure[]): void {
  const size = lens.rem * (HEAD_MARKS.find(({ most }) => figures.length <= most)?.size ?? 0);
  if (size <= lens.cell) return;
  for (const { cells } of figures) stamps.put(SPRITES.farHead, lens.spot(cells[0]), size);
}

/** Puts brackets round the head of the followed snake. */
export function drawFollowMark(stamps: Stamps, lens: Lens, figure: Figure, slide: number): void {
  const size = Math.max(lens.cell * 1.4, lens.rem * 1.2);
  stamps.put(SPRITES.brackets, segmentSpot(lens, figure, 0, slide), size);
}

/** Crosses the place where a head met a wall or a body. */
export function drawCrash(stamps: Stamps, lens: Lens, { crash, figures, grid }: Picture): void {
  if (crash === undefined) return;
  const isWall = !grid.contains(...grid.pointOf(crash));
  const spot = between(lens.spot(figures[0].cells[0]), lens.spot(crash), isWall ? 0.5 : 1);
  const size = clamp(lens.cell * 0.9, lens.rem, lens.rem * 2.6);
  stamps.put(SPRITES.alarmGlow, spot, size * 3.5, 0.9);
  stamps.put(SPRITES.cross, spot, size);
}
