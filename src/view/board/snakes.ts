import { BIRTH_SIZE, DIVISION_SIZE } from '../../logic/colony/world';
import type { SnakeState } from '../../playback/snapshot';
import { between, beyond, heading, type Spot } from '../paint/geometry';
import { type Skin, SPRITES } from '../paint/sprites';
import type { BoardStamps } from './board-stamps';
import { Spine } from './spine';

/** How one snake is to be drawn in this frame. */
export interface Pose {
  readonly skin: Skin;
  /** How far it has slid into its cells, from 0 to 1. */
  readonly slide: number;
  /** How far a meal has travelled down its body, from 0 to 1. */
  readonly gulp?: number;
  /** Where its head points, if not along its body. */
  readonly facing?: number;
  /** What its eyes are on. */
  readonly gaze?: Spot;
  /** Whether an arrow on its neck shows its step, which is all that it planned. */
  readonly showsStep?: boolean;
}

/** From so many pixels a cell, snakes have squares on their backs and eyes that move. */
const DETAIL_FROM = 11;
/** The art of a link fills this share of its sprite's height. */
const LINK_FILL = 0.8;
// The shape of a body, in cells. A loss of girth is the same for every skin, so a ghost's rim is
// even.
const TAPER = { cells: 2.2, loss: 0.42 };
/** The next meal parts a ripe snake here, counted from its head. */
const WAIST = { at: BIRTH_SIZE - 1.5, loss: 0.29 };
/** A meal is a bulge of this girth, which travels so many cells. */
const MEAL = { girth: 0.32, travel: DIVISION_SIZE - 1 };
/** A snake puts its tongue out this many moves from the food. */
const TASTE = 4.5;

/** A snake as it is being drawn. */
interface Posed extends Pose {
  readonly snake: SnakeState;
  readonly spine: Spine;
}

/** Draws a snake as one body of overlapping links, with a head. */
export function drawSnake(stamps: BoardStamps, snake: SnakeState, pose: Pose): void {
  const spine = new Spine(stamps.lens.grid, snake, pose.slide);
  const posed = { ...pose, snake, spine };
  drawBody(stamps, posed);
  drawPips(stamps, posed);
  if (snake.isRipe && pose.skin.isLively) {
    const tail = spine.at(spine.length);
    stamps.put(SPRITES.bud, tail, 0.78, 1, heading(spine.at(spine.length - 0.45), tail));
  }
  if (pose.showsStep) {
    const neck = spine.at(0.85);
    stamps.put(SPRITES.step, neck, 0.42, 1, heading(neck, spine.at(0.4)));
  }
  drawHead(stamps, posed);
}

function drawBody(stamps: BoardStamps, pose: Posed): void {
  const { snake, spine, skin } = pose;
  const { cells, id } = snake;
  const shades = skin.bodies[id % skin.bodies.length];
  const links = linksPerCell(stamps.lens.zoom, skin);

  for (let index = Math.ceil(spine.length) - 1; index >= 0; index--) {
    if (!isSeen(stamps, snake, index)) continue;
    const stride = Math.min(1, spine.length - index) / links;
    let from = spine.at(index + stride * links);
    for (let link = links - 1; link >= 0; link--) {
      const to = spine.at(index + stride * link);
      const middle = index + stride * (link + 0.5);
      const shade = shades[Math.floor((shades.length * middle) / cells.length)];
      const girth = girthAt(middle, pose);
      const size = girth / LINK_FILL;
      const length = Math.max(size, girth + stride - 0.12);
      stamps.stretch(shade, between(from, to, 0.5), length, size, heading(from, to));
      from = to;
    }
  }
}

/** Draws a small square on each cell of a body, so that its size can be counted. */
function drawPips(stamps: BoardStamps, pose: Posed): void {
  const { snake, spine, skin } = pose;
  if (stamps.lens.zoom < DETAIL_FROM || skin.pips === 0) return;
  for (let index = 1; index <= spine.length; index++) {
    if (!isSeen(stamps, snake, index)) continue;
    const spot = spine.at(index);
    const size = 0.38 * girthAt(index, pose);
    stamps.put(SPRITES.pip, spot, size, skin.pips, heading(spot, spine.at(index - 0.1)));
  }
}

/** Only the Replay's snake grows so long that it is worth checking cell by cell. */
function isSeen(stamps: BoardStamps, { cells }: SnakeState, index: number): boolean {
  return cells.length <= DIVISION_SIZE || stamps.sees(cells[index], 3);
}

function drawHead(stamps: BoardStamps, pose: Posed): void {
  const { skin, slide, spine, gaze } = pose;
  const head = spine.at(0);
  const shake = skin.shakes ? 0.25 * Math.sin(2 * Math.PI * slide) : 0;
  const facing = (pose.facing ?? spine.facing) + shake;
  const size = skin.isInShadow ? 0.88 : skin.girth + mealAt(0, pose) + 0.28;
  if (stamps.lens.zoom < DETAIL_FROM || !skin.isLively) {
    return stamps.put(skin.head, head, size, 1, facing);
  }
  if (gaze && Math.abs(gaze.x - head.x) + Math.abs(gaze.y - head.y) < TASTE) {
    stamps.put(SPRITES.tongue, beyond(head, facing, 0.52), 0.36, 1, facing);
  }
  const pupils = beyond(head, gaze ? heading(head, gaze) : facing, 0.06);
  stamps.put(skin.head, head, size, 1, facing);
  stamps.put(SPRITES.pupils, pupils, size, 1, facing);
}

/** How wide a body is, so many cells behind its head. */
function girthAt(distance: number, pose: Posed): number {
  const { snake, spine } = pose;
  const taper = Math.min(TAPER.cells, snake.cells.length - 1);
  const narrowing = Math.max(0, 1 - (spine.length - distance) / taper);
  const loss = snake.isRipe
    ? WAIST.loss * bump(distance - WAIST.at)
    : TAPER.loss * narrowing * narrowing;
  return pose.skin.girth - loss + mealAt(distance, pose);
}

function mealAt(distance: number, { snake: { cells }, gulp }: Posed): number {
  if (gulp === undefined) return 0;
  return MEAL.girth * (1 - gulp) * bump(distance - gulp * Math.min(MEAL.travel, cells.length));
}

/** Enough links for a smooth curve at this zoom. Sleepers are too dim to need as many. */
function linksPerCell(zoom: number, skin: Skin): number {
  if (zoom < DETAIL_FROM) return 1;
  return Math.min(9, 1 + Math.ceil(zoom / (skin.isInShadow ? 21 : 13)));
}

/** 1 at 0, and falling smoothly to nothing about a cell to either side. */
function bump(distance: number): number {
  return Math.exp(-3 * distance * distance);
}
