import type { Cell } from '../logic/core/grid';
import { clamp } from '../logic/core/numbers';
import { between, type Lens } from './lens';
import { planners, type Sight, star } from './sight';
import { type Pen, PENS, SPRITES } from './sprites';
import type { Stamps } from './stamps';

/** Past this many stamps in a layer, more of the crowd's plans would only slow the frame. */
const MOST_STAMPS = 8000;
/** Digits smaller than this many pixels cannot be read. */
export const SMALLEST_DIGITS = 8;

/** Draws the cells that the star's search expanded: brighter, and numbered, in their order. */
export function drawExplored(stamps: Stamps, lens: Lens, sight: Sight): void {
  const explored = star(sight)?.plan?.explored ?? [];
  const digits = lens.cell * (explored.length < 100 ? 0.36 : 0.3);
  for (let order = 0; order < explored.length; order++) {
    if (!lens.sees(explored[order])) continue;
    const spot = lens.spot(explored[order]);
    stamps.put(SPRITES.closed, spot, lens.cell * 1.08, 0.22 + (0.35 * order) / explored.length);
    if (digits < SMALLEST_DIGITS || stamps.count > MOST_STAMPS) continue;
    // In the corner, since a route runs through the middle.
    const label = String(order + 1);
    const inset = lens.cell * 0.42 - label.length * digits * 0.29;
    stamps.write(label, { x: spot.x - inset, y: spot.y - lens.cell * 0.26 }, digits, 0.9);
  }
}

/** Hatches the empty cells that snakes have reserved. */
export function drawReserved(stamps: Stamps, lens: Lens, sight: Sight): void {
  for (const { plan, cells } of planners(sight)) {
    for (const cell of plan?.held ?? []) {
      if (!lens.sees(cell) || cells.includes(cell)) continue;
      stamps.put(SPRITES.reserved, lens.spot(cell), lens.cell, 0.4);
    }
  }
}

/** Draws each snake's way back to its tail, as a trail of arrowheads. */
export function drawTailRoutes(stamps: Stamps, lens: Lens, sight: Sight): void {
  for (const { plan, cells } of planners(sight)) {
    eachStep(stamps, lens, plan?.tailRoute ?? [], (from, to) => {
      // In a crowd, arrowheads along the bodies would hide the snakes.
      if (!sight.followed && cells.indexOf(from) > 0 && cells.includes(to)) return;
      const spot = between(lens.spot(from), lens.spot(to), 0.6);
      stamps.put(SPRITES.tailArrow, spot, lens.cell * 0.4, 0.95, lens.heading(from, to));
    });
  }
}

/** Draws the crowd's routes as dotted lines. */
export function drawCrowdRoutes(stamps: Stamps, lens: Lens, sight: Sight): void {
  const standsOut = star(sight);
  const size = Math.max(2, lens.cell * 0.13);
  // Routes to one food soon merge, and a step that they share is drawn once.
  const drawn = new Set<number>();
  for (const figure of planners(sight)) {
    if (figure === standsOut) continue;
    eachStep(stamps, lens, figure.plan?.route ?? [], (from, to) => {
      const step = 2 * Math.min(from, to) + Number(Math.abs(from - to) === 1);
      if (drawn.has(step)) return;
      drawn.add(step);
      const end = lens.spot(to);
      stamps.put(SPRITES.routeDot, between(lens.spot(from), end, 0.5), size, 0.55);
      stamps.put(SPRITES.routeDot, end, size, 0.55);
    });
  }
}

/** Draws the star's route, or a replay's moves to come, as a solid line with an arrowhead. */
export function drawStarRoute(stamps: Stamps, lens: Lens, sight: Sight): void {
  const figure = star(sight);
  const ahead = sight.picture.upcoming ?? figure?.plan?.route ?? [];
  if (!figure || ahead.length < 2) return;
  // It starts under the neck, so that it still meets a head that is sliding in from there.
  const route = [...figure.cells.slice(1, 2), ...ahead];
  const width = clamp(lens.cell * 0.13, lens.rem / 9, lens.rem / 2);
  const [before, last] = route.slice(-2);
  const stopsShort = last === sight.picture.food || !lens.grid.contains(...lens.grid.pointOf(last));
  const tip = between(lens.spot(before), lens.spot(last), stopsShort ? 0.45 : 1);
  drawLine(stamps, lens, route.slice(0, -1), PENS.hunter, width);
  stamps.bar(PENS.hunter.bar, lens.spot(before), tip, width);
  stamps.put(SPRITES.hunterArrow, tip, width * 4, 1, lens.heading(before, last));
}

/** A solid line through cells, with one bar for each straight run. */
export function drawLine(
  stamps: Stamps,
  lens: Lens,
  cells: readonly Cell[],
  { bar, joint }: Pen,
  width: number,
): void {
  for (let start = 0, end = 1; end < cells.length; end++) {
    if (cells[end + 1] - cells[end] === cells[end] - cells[end - 1]) continue;
    stamps.bar(bar, lens.spot(cells[start]), lens.spot(cells[end]), width);
    stamps.put(joint, lens.spot(cells[end]), width);
    start = end;
  }
}

function eachStep(
  stamps: Stamps,
  lens: Lens,
  cells: readonly Cell[],
  draw: (from: Cell, to: Cell) => void,
): void {
  for (let index = 1; index < cells.length && stamps.count < MOST_STAMPS; index++) {
    if (lens.sees(cells[index], 1)) draw(cells[index - 1], cells[index]);
  }
}
