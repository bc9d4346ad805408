import type { Cell } from '../../logic/core/grid';
import type { GhostMark, Marks, Trail } from '../../playback/snapshot';
import type { BoardStamps } from '../board/board-stamps';
import { beyond, type Spot } from '../paint/geometry';
import { line } from '../paint/lines';
import { type Pen, PENS, type Sprite, SPRITES } from '../paint/sprites';
import { MOST_MARKS } from './floor-marks';

/** Draws what the tail check found, over the snakes: pockets, ways back and unsafe moves. */
export function drawCheck(stamps: BoardStamps, marks: Marks): void {
  const { ghosts = [], waysBack = [] } = marks;
  for (const ghost of ghosts) drawFate(stamps, ghost);
  drawWaysBack(stamps, [...waysBack, ...ghosts.map(({ wayBack = [] }) => wayBack)], marks.path);
  stamps.eachStep(marks.cut, (middle, angle) =>
    drawChevron(stamps, PENS.cut, SPRITES.cutArrow, middle, angle),
  );
  stamps.fill(SPRITES.unsafe, marks.unsafe);
}

/** Draws what a snake made of the check: the route that it refused, and the move that it chose. */
export function drawVerdict(stamps: BoardStamps, { refused, blocked, move }: Marks): void {
  const width = 0.7 * Math.max(1, 0.8 * stamps.lens.rem);
  stamps.eachStep(refused, (middle, angle) => {
    stamps.stretch(SPRITES.refused, middle, 1, width, angle);
  });
  stamps.fill(SPRITES.refusal, blocked, 1, 0.55);
  stamps.eachStep(move, (middle, angle) => {
    const spot = beyond(middle, angle, 0.1);
    stamps.put(PENS.backing.joint, spot, 0.5, 0.75);
    stamps.put(SPRITES.move, spot, 0.42, 1, angle);
  });
}

/** Hatches the cells of a pocket, and walls them in together with the `head` that is in it. */
export function drawPocket(stamps: BoardStamps, pocket: readonly Cell[] = [], head?: Cell): void {
  const { grid, rem } = stamps.lens;
  const inside = new Set(head === undefined ? pocket : [head, ...pocket]);
  const drawWall = (middle: Spot, angle: number): void => {
    const ends = [-0.5, 0.5].map((half) => beyond(middle, angle + Math.PI / 2, half));
    line(stamps, PENS.alarm, ends, Math.max(0.09, 0.12 * rem));
  };
  stamps.fill(SPRITES.pocket, pocket, 0.55);
  for (const cell of inside) {
    const outside = grid.neighbours(cell).filter((other) => !inside.has(other));
    for (const other of outside) stamps.eachStep([other, cell], drawWall);
  }
}

/** Marks a ghost that has no way back. */
function drawFate(stamps: BoardStamps, { body, wayBack, pocket }: GhostMark): void {
  if (pocket) drawPocket(stamps, pocket, body[0]);
  else if (wayBack?.length === 0) stamps.put(SPRITES.alarmGlow, stamps.spot(body[0]), 2.2, 0.8);
}

/** A way back may run on along the `path`, where a second line would only hide the first. */
function drawWaysBack(stamps: BoardStamps, ways: readonly Trail[], path: Trail | undefined): void {
  const onPath = new Set<string>();
  stamps.eachStep(path, ({ x, y }) => onPath.add(`${x},${y}`));
  for (const way of ways) {
    if (stamps.count >= MOST_MARKS) return;
    stamps.eachStep(way, (middle, angle) => {
      if (onPath.has(`${middle.x},${middle.y}`)) return;
      drawChevron(stamps, PENS.tail, SPRITES.tailArrow, middle, angle);
    });
  }
}

function drawChevron(stamps: BoardStamps, pen: Pen, arrow: Sprite, at: Spot, angle: number): void {
  stamps.stretch(pen.bar, at, 1, 0.05, angle, 0.7);
  stamps.put(arrow, at, 0.32, 1, angle);
}
