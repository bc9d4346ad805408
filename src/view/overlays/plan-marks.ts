import { type Cell, NO_CELL } from '../../logic/core/grid';
import type { GhostMark, Marks, Trail } from '../../playback/snapshot';
import { drawSnake } from '../board/snakes';
import { type Lens, sees } from '../camera/lens';
import { between, beyond, heading, type Spot, spotOf } from '../paint/geometry';
import { PENS, SKINS, type Sprite, SPRITES } from '../paint/sprites';
import type { Stamps } from '../paint/stamps';

/** Digits of fewer pixels than this cannot be read. */
export const SMALLEST_DIGITS = 8;
/** Past this many stamps the marks of a crowd are a fog, and only cost time. */
const MOST_CROWD_STAMPS = 4000;

/** Draws the marks of the whole colony, which lie under the snakes. */
export function drawCrowdMarks(stamps: Stamps, lens: Lens, marks: Marks): void {
  const { explored = [], reserved, lanes, otherPaths = [] } = marks;
  const digits = Math.min(0.4, 1.2 / String(explored.length).length);
  explored.forEach((cell, order) => {
    if (!sees(lens, cell)) return;
    const spot = spotOf(lens.grid, cell);
    stamps.put(SPRITES.explored, spot, 1, 0.22 + (0.4 * order) / explored.length);
    if (digits * lens.zoom >= SMALLEST_DIGITS) stamps.write(String(order + 1), spot, digits, 0.75);
  });
  fill(stamps, lens, lanes, SPRITES.lane, 0.4);
  fill(stamps, lens, reserved, SPRITES.reserved, 0.3);
  const dotted = new Set<Cell>();
  for (const path of otherPaths) {
    if (dotted.size > MOST_CROWD_STAMPS) break;
    for (let step = 1; step < path.length; step++) {
      if (sees(lens, path[step])) dotted.add(path[step]);
    }
  }
  for (const cell of dotted) stamps.put(SPRITES.routeDot, spotOf(lens.grid, cell), 0.15, 0.45);
}

/** Draws each body as it would lie, in an outline that is wider than any snake that covers it. */
export function drawGhosts(stamps: Stamps, lens: Lens, ghosts: readonly GhostMark[] = []): void {
  for (const { body } of ghosts) {
    const snake = { id: 0, cells: body, trailing: NO_CELL, mood: 'awake', isRipe: false } as const;
    for (const skin of [SKINS.ghostRim, SKINS.ghostHollow]) {
      drawSnake(stamps, lens, snake, { skin, slide: 1 });
    }
  }
}

/** Draws how each ghost fares: its way back to its tail, or the pocket that it would be shut in. */
export function drawFates(stamps: Stamps, lens: Lens, ghosts: readonly GhostMark[] = []): void {
  for (const { body, wayBack, pocket } of ghosts) {
    if (wayBack.length > 0) drawTailRoutes(stamps, lens, [wayBack]);
    else if (pocket) drawPocket(stamps, lens, pocket, body[0]);
    else stamps.put(SPRITES.alarmFrame, spotOf(lens.grid, body[0]), 1.2);
  }
}

/** Hatches the cells of a pocket, and walls them in together with the `head` that is in it. */
export function drawPocket(stamps: Stamps, lens: Lens, pocket: Trail = [], head?: Cell): void {
  const inside = new Set(head === undefined ? pocket : [head, ...pocket]);
  fill(stamps, lens, pocket, SPRITES.pocket, 0.55);
  for (const cell of inside) {
    for (const next of lens.grid.neighbours(cell).filter((other) => !inside.has(other))) {
      const [from, to] = [spotOf(lens.grid, cell), spotOf(lens.grid, next)];
      const corner = (side: number): Spot => beyond(from, heading(from, to) + side, Math.SQRT1_2);
      const wall = [corner(-Math.PI / 4), corner(Math.PI / 4)];
      stamps.line(PENS.alarm, wall, Math.max(0.09, 0.12 * lens.rem));
    }
  }
}

/** Draws the way that stands out, as a line that ends in an arrowhead short of its last cell. */
export function drawPath(stamps: Stamps, lens: Lens, path: Trail = []): void {
  if (path.length < 2) return;
  const spots = cornersOf(lens, path);
  const [last, end] = path.slice(-2).map((cell) => spotOf(lens.grid, cell));
  const tip = between(last, end, 0.45);
  const width = Math.max(0.1, 0.1 * lens.rem);
  stamps.line(PENS.path, spots.with(-1, tip), width);
  stamps.put(SPRITES.pointer, between(last, end, 0.38), 4.2 * width, 1, heading(last, end));
}

/** Draws ways back to a tail, as thin lines with a chevron between each two cells. */
export function drawTailRoutes(stamps: Stamps, lens: Lens, routes: readonly Trail[] = []): void {
  for (const route of routes) {
    if (stamps.count > MOST_CROWD_STAMPS) return;
    eachStep(lens, route, (spot, angle) => {
      stamps.stretch(PENS.tail.bar, spot, 1, 0.04, angle, 0.6);
      stamps.put(SPRITES.tailArrow, spot, 0.3, 1, angle);
    });
  }
}

/** Draws a refused route as a broken line, struck out at its first step. */
export function drawRefused(stamps: Stamps, lens: Lens, route: Trail = []): void {
  if (route.length < 2) return;
  const scale = Math.max(1, 0.8 * lens.rem);
  eachStep(lens, route, (spot, angle) =>
    stamps.stretch(SPRITES.refused, spot, 1, 0.7 * scale, angle),
  );
  const first = between(spotOf(lens.grid, route[0]), spotOf(lens.grid, route[1]), 0.5);
  stamps.put(PENS.backing.joint, first, 0.6 * scale);
  stamps.put(SPRITES.refusal, first, 0.42 * scale);
}

/** The ends of a trail and the cells at which it turns. */
export function cornersOf({ grid }: Lens, trail: Trail): Spot[] {
  return trail
    .filter((cell, index) => trail[index + 1] - cell !== cell - trail[index - 1])
    .map((cell) => spotOf(grid, cell));
}

function eachStep(lens: Lens, trail: Trail, draw: (middle: Spot, angle: number) => void): void {
  for (let step = 1; step < trail.length; step++) {
    if (!sees(lens, trail[step], 2)) continue;
    const [from, to] = [spotOf(lens.grid, trail[step - 1]), spotOf(lens.grid, trail[step])];
    draw(between(from, to, 0.5), heading(from, to));
  }
}

function fill(stamps: Stamps, lens: Lens, cells: Trail = [], sprite: Sprite, alpha: number): void {
  for (const cell of cells) {
    if (sees(lens, cell)) stamps.put(sprite, spotOf(lens.grid, cell), 1, alpha);
  }
}
