import { NO_CELL } from '../logic/core/grid';
import type { Figure } from '../playback/snapshot';
import { between, beyond, heading, type Spot } from './geometry';
import { type Lens, sees } from './lens';
import { Spine } from './spine';
import { type Skin, SKINS, SPRITES } from './sprites';
import type { Stamps } from './stamps';

/** How one snake is to be drawn in this frame. */
export interface Pose {
  readonly skin: Skin;
  /** How far it has slid into its cells, from 0 to 1. */
  readonly slide: number;
  /** How far a meal has travelled down its body, from 0 to 1. */
  readonly gulp?: number;
  /** Where its head points, if not along its body. */
  readonly facing?: number;
}

/** From so many pixels a cell, snakes have squares on their backs and eyes that move. */
const DETAIL_FROM = 11;
/** The art of a link fills this share of its sprite's height. */
const LINK_FILL = 0.8;
/** A body narrows over its last cells, to this share of its girth. */
const TAPER = { cells: 2.2, tip: 0.42 };
/** The next meal parts a ripe snake this far behind its head. */
const WAIST = 2.5;
/** A snake puts its tongue out this many moves from the food. */
const TASTE = 4.5;

/** Draws a snake as one body of overlapping links, from the tail to a head whose eyes are on `gaze`. */
export function drawSnake(
  stamps: Stamps,
  lens: Lens,
  figure: Figure,
  pose: Pose,
  gaze?: Spot,
): void {
  const { cells, id, isRipe } = figure;
  const { skin, slide, gulp } = pose;
  const spine = new Spine(lens.grid, figure, slide);
  const shades = skin.bodies[id % skin.bodies.length];
  const isDetailed = lens.zoom >= DETAIL_FROM;
  const links = linksPerCell(lens.zoom, skin);
  const girthAt = (distance: number): number => {
    const narrowing = Math.max(
      0,
      1 - (spine.length - distance) / Math.min(TAPER.cells, cells.length - 1),
    );
    const shape = isRipe
      ? 1 - 0.4 * bump(distance - WAIST)
      : 1 - (1 - TAPER.tip) * narrowing * narrowing;
    const meal =
      gulp === undefined
        ? 0
        : 0.45 * (1 - gulp) * bump(distance - gulp * Math.min(7, cells.length));
    // The rim of a ghost must stay as thick where its body narrows.
    return skin.girth + SKINS.awake.girth * (shape + meal - 1);
  };
  const isSeen = (index: number): boolean => cells.length < 8 || sees(lens, cells[index], 3);

  for (let index = Math.ceil(spine.length) - 1; index >= 0; index--) {
    if (!isSeen(index)) continue;
    const stride = Math.min(1, spine.length - index) / links;
    let from = spine.at(index + stride * links);
    for (let link = links - 1; link >= 0; link--) {
      const to = spine.at(index + stride * link);
      const middle = index + stride * (link + 0.5);
      const girth = girthAt(middle);
      const shade = shades[Math.floor((shades.length * middle) / (spine.length + 1e-3))];
      const size = girth / LINK_FILL;
      stamps.stretch(
        shade,
        between(from, to, 0.5),
        Math.max(size, girth + stride - 0.12),
        size,
        heading(from, to),
      );
      from = to;
    }
  }
  for (let index = 1; isDetailed && skin.pips > 0 && index <= spine.length; index++) {
    if (!isSeen(index)) continue;
    const angle = heading(spine.at(index), spine.at(index - 0.1));
    stamps.put(SPRITES.pip, spine.at(index), 0.38 * girthAt(index), skin.pips, angle);
  }
  if (isRipe && skin === SKINS.awake) {
    const tail = spine.at(spine.length);
    stamps.put(SPRITES.bud, tail, 0.78, 1, heading(spine.at(spine.length - 0.45), tail));
  }

  const head = spine.at(0);
  const shake =
    skin === SKINS.stuck && figure.trailing === NO_CELL ? 0.25 * Math.sin(2 * Math.PI * slide) : 0;
  const facing = (pose.facing ?? spine.facing) + shake;
  const size = skin === SKINS.asleep ? 0.88 : girthAt(0) + 0.28;
  const hasGaze = isDetailed && skin === SKINS.awake;
  if (hasGaze && gaze && Math.abs(gaze.x - head.x) + Math.abs(gaze.y - head.y) < TASTE) {
    stamps.put(SPRITES.tongue, beyond(head, facing, 0.52), 0.36, 1, facing);
  }
  stamps.put(skin.head, head, size, 1, facing);
  if (!hasGaze) return;
  stamps.put(
    SPRITES.pupils,
    beyond(head, gaze ? heading(head, gaze) : facing, 0.06),
    size,
    1,
    facing,
  );
}

/** Enough links for a smooth curve at this zoom. Sleepers are too dim to need as many. */
function linksPerCell(zoom: number, skin: Skin): number {
  if (zoom < DETAIL_FROM) return 1;
  return Math.min(9, 1 + Math.ceil(zoom / (skin === SKINS.asleep ? 21 : 13)));
}

/** 1 at 0, and falling smoothly to nothing about a cell to either side. */
function bump(distance: number): number {
  return Math.exp(-3 * distance * distance);
}
