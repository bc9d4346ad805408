import { type Cell, NO_CELL } from '../../logic/core/grid';
import type { Marks, SnakeState, Trail } from '../../playback/snapshot';
import type { BoardStamps } from '../board/board-stamps';
import { drawSnake } from '../board/snakes';
import { between, beyond, heading, type Spot } from '../paint/geometry';
import { type Pen, PENS, SKINS, type Sprite, SPRITES } from '../paint/sprites';
import { widthOf } from '../paint/stamps';

/** Digits of fewer pixels than this cannot be read. */
export const SMALLEST_DIGITS = 8;
/** Past this many stamps the marks of a crowd are a fog, and only cost time. */
const MOST_CROWD_STAMPS = 4000;
const CORNERS = [1, -1].flatMap((x) => [-1, 1].map((y) => [x, y]));

/** Draws the marks that lie under the snakes, each over the one before so that none hides another. */
export function drawFloorMarks(stamps: BoardStamps, marks: Marks): void {
  const { explored = [], reserved, lanes, ghosts = [], otherPaths = [] } = marks;
  stamps.fill(SPRITES.reserved, reserved, 0.3);
  stamps.fill(SPRITES.lane, new Set(lanes), 0.6);
  for (const { body } of ghosts) {
    // Its outline is wider than any snake that covers it.
    const snake = { id: 0, cells: body, trailing: NO_CELL, mood: 'awake', isRipe: false } as const;
    for (const skin of [SKINS.ghostRim, SKINS.ghostHollow]) {
      drawSnake(stamps, snake, { skin, slide: 1 });
    }
  }
  const digits = Math.min(0.34, 1.1 / String(explored.length).length);
  const isNumbered = digits * stamps.lens.zoom >= SMALLEST_DIGITS;
  explored.forEach((cell, order) => {
    if (!stamps.sees(cell)) return;
    stamps.put(SPRITES.explored, stamps.spot(cell), 1, 0.3 + (0.4 * order) / explored.length);
    // The middle of a cell is left to the routes that cross it.
    const corner = beyond(stamps.spot(cell), -0.75 * Math.PI, 0.3);
    if (isNumbered) stamps.write(String(order + 1), corner, digits, 0.85);
  });
  const dotted = new Set<Cell>();
  for (const path of otherPaths) {
    if (dotted.size > MOST_CROWD_STAMPS) break;
    for (const cell of path.slice(1)) if (stamps.sees(cell)) dotted.add(cell);
  }
  stamps.fill(SPRITES.routeDot, dotted, 0.45, 0.15);
}

/** Draws the marks that lie over the snakes: how each ghost fares, and what a snake made of that. */
export function drawVerdict(stamps: BoardStamps, marks: Marks): void {
  const { ghosts = [], waysBack = [] } = marks;
  // A loop may run on along the route, where a second line would only hide the first.
  const onPath = new Set<string>();
  stamps.eachStep(marks.path, ({ x, y }) => onPath.add(`${x},${y}`));
  const drawWay = (way: Trail | undefined, { bar }: Pen, arrow: Sprite): void =>
    stamps.eachStep(way, (middle, angle) => {
      if (arrow === SPRITES.tailArrow && onPath.has(`${middle.x},${middle.y}`)) return;
      stamps.stretch(bar, middle, 1, 0.05, angle, 0.7);
      stamps.put(arrow, middle, 0.32, 1, angle);
    });
  for (const { body, wayBack, pocket } of ghosts) {
    if (pocket) drawPocket(stamps, pocket, body[0]);
    else if (wayBack?.length === 0) stamps.put(SPRITES.alarmGlow, stamps.spot(body[0]), 2.2, 0.8);
  }
  for (const way of [...waysBack, ...ghosts.map(({ wayBack }) => wayBack)]) {
    if (stamps.count < MOST_CROWD_STAMPS) drawWay(way, PENS.tail, SPRITES.tailArrow);
  }
  drawWay(marks.cut, PENS.cut, SPRITES.cutArrow);
  stamps.fill(SPRITES.unsafe, marks.unsafe);
  const width = 0.7 * Math.max(1, 0.8 * stamps.lens.rem);
  stamps.eachStep(marks.refused, (at, angle) =>
    stamps.stretch(SPRITES.refused, at, 1, width, angle),
  );
  stamps.fill(SPRITES.refusal, marks.blocked, 1, 0.55);
  stamps.eachStep(marks.move, (middle, angle) => {
    stamps.put(PENS.backing.joint, beyond(middle, angle, 0.1), 0.5, 0.75);
    stamps.put(SPRITES.move, beyond(middle, angle, 0.1), 0.42, 1, angle);
  });
}

/** Writes a snake's number by the corner of its head that has the least to hide. */
export function drawNumber(stamps: BoardStamps, snake: SnakeState, head: Spot, marks: Marks): void {
  const { grid, rem } = stamps.lens;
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
  const [length, gap] = [size * (widthOf(text) - 0.6), 0.42 + 0.5 * size];
  const middle = { x: head.x + dx * (gap + length / 2), y: head.y + dy * gap };
  stamps.pill(PENS.accent, beyond(middle, 0, -length / 2), length, 1.5 * size);
  stamps.pill(PENS.backing, beyond(middle, 0, -length / 2), length, 1.32 * size);
  stamps.write(text, middle, size);
}

/** Hatches the cells of a pocket, and walls them in together with the `head` that is in it. */
export function drawPocket(stamps: BoardStamps, pocket: Trail = [], head?: Cell): void {
  const inside = new Set(head === undefined ? pocket : [head, ...pocket]);
  stamps.fill(SPRITES.pocket, pocket, 0.55);
  for (const cell of inside) {
    for (const next of stamps.lens.grid.neighbours(cell).filter((other) => !inside.has(other))) {
      stamps.eachStep([next, cell], (middle, angle) => {
        const wall = [-0.5, 0.5].map((half) => beyond(middle, angle + Math.PI / 2, half));
        stamps.line(PENS.alarm, wall, Math.max(0.09, 0.12 * stamps.lens.rem));
      });
    }
  }
}

/** Draws the way that stands out, as a line that ends in an arrowhead short of its last cell. */
export function drawPath(stamps: BoardStamps, path: Trail = []): void {
  if (path.length < 2) return;
  const [last, end] = path.slice(-2).map((cell) => stamps.spot(cell));
  const width = 0.1 * stamps.lens.unit;
  stamps.line(PENS.path, stamps.cornersOf(path).with(-1, between(last, end, 0.45)), width);
  stamps.put(SPRITES.pathEnd, between(last, end, 0.38), 4.2 * width, 1, heading(last, end));
}
