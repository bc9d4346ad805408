import type { Cell } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import type { Crash, SnakeState } from '../../playback/snapshot';
import type { BoardStamps } from '../board/board-stamps';
import { between, beyond, heading, type Spot } from '../paint/geometry';
import { line, stroke } from '../paint/lines';
import { PENS, PLAN_PENS, SPRITES } from '../paint/sprites';

/** The side of the food, in cells. */
export const FOOD_SIZE = 0.6;
/** With more heads than this, enlarging them would cover a far board. */
const MOST_HEAD_MARKS = 1500;
/** With more snakes than this, their bodies stand out enough as they are. */
const MOST_BODY_MARKS = 200;
const WAVE_SPARKS = 150;

/** Draws the food, with a ring that swells by `pulse`, or an arrow to it if it is out of sight. */
export function drawFood(stamps: BoardStamps, food: Spot, growth: number, pulse: number): void {
  const { view, rem } = stamps.lens;
  const unit = Math.max(1, 0.8 * rem);
  stamps.put(SPRITES.foodRing, food, unit * (0.9 + 1.3 * pulse), 0.6 * (1 - pulse));
  stamps.put(SPRITES.food, food, Math.max(FOOD_SIZE, 0.4 * rem) * growth);
  if (view.contains(food.x, food.y)) return;
  // Further in than the rulers reach.
  const inset = 3.2 * rem;
  const edge = {
    x: clamp(food.x, view.left + inset, view.right - inset),
    y: clamp(food.y, view.top + inset, view.bottom - inset),
  };
  stamps.put(PENS.backing.joint, edge, 2.2 * rem, 0.9);
  stamps.put(SPRITES.pointer, edge, 1.3 * rem, 1, heading(edge, food));
}

/** Draws the hull that walls the board in, and the light that the food throws on the floor. */
export function drawFloor(stamps: BoardStamps, food?: Spot): void {
  const { grid, rem } = stamps.lens;
  const gap = 0.12 * rem;
  const topLeft = { x: -gap, y: -gap };
  const topRight = { x: grid.width + gap, y: -gap };
  const bottomRight = { x: grid.width + gap, y: grid.height + gap };
  const bottomLeft = { x: -gap, y: grid.height + gap };
  line(stamps, PENS.hull, [topLeft, topRight, bottomRight, bottomLeft, topLeft], 1.3 * gap);
  if (food) stamps.put(SPRITES.foodGlow, food, Math.max(5, 4 * rem), 0.42);
}

/** Draws the crest of the wave that wakes a full board, as sparks that twinkle as they travel. */
export function drawWave(stamps: BoardStamps, origin: Spot, radius: number): void {
  const { grid, unit } = stamps.lens;
  // Few at first, or they would hide the last meal in its close-up.
  const sparks = Math.min(WAVE_SPARKS, (radius / unit) ** 2);
  for (let spark = 0; spark < sparks; spark++) {
    // Steps of the golden angle spread any number of sparks evenly.
    const spot = beyond(origin, 2.4 * spark, radius - unit * (spark % 3) * 0.7);
    const size = unit * (0.55 + 0.4 * Math.sin(spark + radius / unit));
    if (grid.contains(spot.x, spot.y)) stamps.put(SPRITES.foodSpark, spot, size);
  }
}

/**
 * Draws what lets the eye find things on a far board: crosshairs on the food, and
 * bolder snakes.
 */
export function drawFarMarks(stamps: BoardStamps, awake: readonly SnakeState[], food?: Spot): void {
  const { grid, rem } = stamps.lens;
  if (food) {
    stroke(stamps, PENS.path, { x: 0, y: food.y }, { x: grid.width, y: food.y }, rem / 12, 0.25);
    stroke(stamps, PENS.path, { x: food.x, y: 0 }, { x: food.x, y: grid.height }, rem / 12, 0.25);
  }
  if (awake.length > MOST_HEAD_MARKS) return;
  // The marks shrink as the snakes multiply, so that together they never cover the board.
  const roomEach = Math.sqrt(grid.area / awake.length);
  const size = Math.min(rem * clamp(3.4 / Math.sqrt(awake.length), 0.22, 0.6), roomEach / 4);
  if (size <= 1) return;
  for (const { id, cells } of awake.length <= MOST_BODY_MARKS ? awake : []) {
    line(stamps, PLAN_PENS[id % PLAN_PENS.length], stamps.cornersOf(cells), 0.8 * size);
  }
  for (const { cells } of awake) stamps.put(SPRITES.farHead, stamps.spot(cells[0]), size);
}

/**
 * Frames the cell that a fatal move hit, so that what was there still shows, and
 * marks the impact.
 */
export function drawCrash(stamps: BoardStamps, { from, cell }: Crash): void {
  const { unit } = stamps.lens;
  const hit = stamps.spot(cell);
  stamps.put(SPRITES.alarmGlow, hit, 3.4 * unit, 0.55);
  for (const size of [1.12, 1.2, 1.28]) stamps.put(SPRITES.alarmFrame, hit, size * unit);
  const impact = from === undefined ? hit : between(stamps.spot(from), hit, 0.55);
  stamps.put(PENS.backing.joint, impact, 0.56 * unit);
  stamps.put(SPRITES.cross, impact, 0.38 * unit);
}

/** Rings the cell of a lost game's last meal. */
export function drawLastMeal(stamps: BoardStamps, cell: Cell): void {
  for (const size of [1.3, 1.45]) stamps.fill(SPRITES.ring, [cell], 1, size * stamps.lens.unit);
}
