import { type Cell, NO_CELL } from '../../logic/core/grid';
import type { Marks, SnakeState, Trail } from '../../playback/snapshot';
import { drawSnake } from '../board/snakes';
import { type Lens, sees } from '../camera/lens';
import { between, beyond, heading, type Spot, spotOf } from '../paint/geometry';
import { type Pen, PENS, SKINS, type Sprite, SPRITES } from '../paint/sprites';
import { type Stamps, widthOf } from '../paint/stamps';

/** Digits of fewer pixels than this cannot be read. */
export const SMALLEST_DIGITS = 8;
/** Past this many stamps the marks of a crowd are a fog, and only cost time. */
const MOST_CROWD_STAMPS = 4000;
const CORNERS = [1, -1].flatMap((x) => [-1, 1].map((y) => [x, y]));

/** Draws the marks that lie under the snakes, each over the one before so that none hides another. */
export function drawFloorMarks(stamps: Stamps, lens: Lens, marks: Marks): void {
  const { explored = [], reserved, lanes, ghosts = [], otherPaths = [] } = marks;
  fill(stamps, lens, reserved, SPRITES.reserved, 0.3);
  fill(stamps, lens, [...new Set(lanes)], SPRITES.lane, 0.6);
  for (const { body } of ghosts) {
    // Its outline is wider than any snake that covers it.
    const snake = { id: 0, cells: body, trailing: NO_CELL, mood: 'awake', isRipe: false } as const;
    for (const skin of [SKINS.ghostRim, SKINS.ghostHollow]) {
      drawSnake(stamps, lens, snake, { skin, slide: 1 });
    }
  }
  const digits = Math.min(0.34, 1.1 / String(explored.length).length);
  explored.forEach((cell, order) => {
    if (!sees(lens, cell)) return;
    const spot = spotOf(lens.grid, cell);
    stamps.put(SPRITES.explored, spot, 1, 0.3 + (0.4 * order) / explored.length);
    // The middle of a cell is left to the routes that cross it.
    const corner = beyond(spot, -0.75 * Math.PI, 0.3);
    if (digits * lens.zoom >= SMALLEST_DIGITS)
      stamps.write(String(order + 1), corner, digits, 0.85);
  });
  const dotted = new Set<Cell>();
  for (const path of otherPaths) {
    if (dotted.size > MOST_CROWD_STAMPS) break;
    for (let step = 1; step < path.length; step++) {
      if (sees(lens, path[step])) dotted.add(path[step]);
    }
  }
  for (const cell of dotted) stamps.put(SPRITES.routeDot, spotOf(lens.grid, cell), 0.15, 0.45);
}

/** Draws the marks that lie over the snakes: how each ghost fares, and what a snake made of that. */
export function drawVerdict(stamps: Stamps, lens: Lens, marks: Marks): void {
  const { ghosts = [], waysBack = [], unsafe, blocked = [], move = [] } = marks;
  const spot = (cell: Cell): Spot => spotOf(lens.grid, cell);
  for (const { body, wayBack, pocket } of ghosts) {
    if (pocket) drawPocket(stamps, lens, pocket, body[0]);
    else if (wayBack?.length === 0) stamps.put(SPRITES.alarmGlow, spot(body[0]), 2.2, 0.8);
  }
  for (const way of [...waysBack, ...ghosts.map(({ wayBack }) => wayBack)]) {
    if (stamps.count < MOST_CROWD_STAMPS) drawWay(stamps, lens, way, PENS.tail, SPRITES.tailArrow);
  }
  drawWay(stamps, lens, marks.cut, PENS.cut, SPRITES.cutArrow);
  fill(stamps, lens, unsafe, SPRITES.alarmFrame, 1);
  const scale = Math.max(1, 0.8 * lens.rem);
  eachStep(lens, marks.refused, (middle, angle) =>
    stamps.stretch(SPRITES.refused, middle, 1, 0.7 * scale, angle),
  );
  for (const cell of blocked) stamps.put(SPRITES.refusal, spot(cell), 0.55);
  eachStep(lens, move, (middle, angle) => {
    stamps.put(PENS.backing.joint, beyond(middle, angle, 0.2), 0.66, 0.75);
    stamps.put(SPRITES.move, beyond(middle, angle, 0.2), 0.56, 1, angle);
  });
}

/** Writes a snake's number by the corner of its head that has the least to hide. */
export function drawNumber(
  stamps: Stamps,
  lens: Lens,
  snake: SnakeState,
  head: Spot,
  marks: Marks,
): void {
  const { grid, rem } = lens;
  const { path = [], refused = [], cut = [], ghosts = [], waysBack = [] } = marks;
  const ways = ghosts.flatMap(({ body, wayBack = [] }) => [...body, ...wayBack]);
  const busy = new Set([...snake.cells, ...path, ...refused, ...cut, ...ways, ...waysBack.flat()]);
  const [x, y] = grid.pointOf(snake.cells[0]);
  const cost = (dx: number, dy: number): number =>
    grid.contains(x + dx, y + dy) ? Number(busy.has(grid.cellAt(x + dx, y + dy))) : 1.5;
  const costOf = ([dx, dy]: number[]): number => 2 * cost(dx, dy) + cost(dx, 0) + cost(0, dy);
  // While the snake moves its number keeps to one corner, or it would flit about.
  const [[dx, dy]] = marks.move ? CORNERS.toSorted((a, b) => costOf(a) - costOf(b)) : CORNERS;
  const [text, size] = [String(snake.id + 1), Math.max(0.4, 0.8 * rem)];
  const length = size * (widthOf(text) - 0.6);
  const middle = {
    x: head.x + dx * (0.42 + 0.5 * size + length / 2),
    y: head.y + dy * (0.42 + 0.5 * size),
  };
  stamps.pill(PENS.accent, beyond(middle, 0, -length / 2), length, 1.5 * size);
  stamps.pill(PENS.backing, beyond(middle, 0, -length / 2), length, 1.32 * size);
  stamps.write(text, middle, size);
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

/** A way back to a tail is a thin line, with a chevron between each two cells. */
function drawWay(
  stamps: Stamps,
  lens: Lens,
  way: Trail | undefined,
  pen: Pen,
  arrow: Sprite,
): void {
  eachStep(lens, way, (spot, angle) => {
    stamps.stretch(pen.bar, spot, 1, 0.05, angle, 0.7);
    stamps.put(arrow, spot, 0.32, 1, angle);
  });
}

/** The ends of a trail and the cells at which it turns. */
export function cornersOf({ grid }: Lens, trail: Trail): Spot[] {
  return trail
    .filter((cell, index) => trail[index + 1] - cell !== cell - trail[index - 1])
    .map((cell) => spotOf(grid, cell));
}

function eachStep(
  lens: Lens,
  trail: Trail = [],
  draw: (middle: Spot, angle: number) => void,
): void {
  for (let step = 1; step < trail.length; step++) {
    if (!sees(lens, trail[step], 2)) continue;
    const [from, to] = [spotOf(lens.grid, trail[step - 1]), spotOf(lens.grid, trail[step])];
    draw(between(from, to, 0.5), heading(from, to));
  }
}

/** Stamps a sprite on each of the cells that is in view. */
export function fill(
  stamps: Stamps,
  lens: Lens,
  cells: Trail = [],
  sprite: Sprite,
  alpha: number,
): void {
  for (const cell of cells) {
    if (sees(lens, cell)) stamps.put(sprite, spotOf(lens.grid, cell), 1, alpha);
  }
}
