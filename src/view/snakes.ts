import { type Cell, NO_CELL } from '../logic/core/grid';
import type { Figure } from '../logic/show/picture';
import { between, type Lens } from './lens';
import type { Sight } from './sight';
import { type Skin, SKINS } from './sprites';
import type { Spot, Stamps } from './stamps';

/** Below this many pixels a cell, a body is a plain line with no squares on it. */
const SQUARES_FROM = 13;

/** Widths, in cells. The gap that they leave is what parts one snake from the next. */
const WIDTH = { head: 1.1, segment: 0.84, link: 0.68 };
/** The last segments narrow by these shares, tail first, so that a body has a visible end. */
const TAPER = [0.72, 0.9];

/** How a snake is posed within a tick. */
export interface Pose {
  /** How far it has slid from its last place to this one, from 0 to 1. */
  readonly slide: number;
  readonly skin: Skin;
  /** The cell that it ran into, which its head faces. */
  readonly crash?: Cell;
}

/** Snakes that matter less step back: the unfollowed, and the nest until the board is full. */
export function skinOf(figure: Figure, { followed, picture }: Sight): Skin {
  if (followed && figure !== followed) return SKINS.dimmed;

  const isCoiled = figure.plan?.reason === 'nesting' && figure.plan.route.length <= 1;
  const dozes = isCoiled && !followed && picture.food !== NO_CELL;
  return dozes ? SKINS.nesting : figure.isStuck ? SKINS.stuck : SKINS.awake;
}

/** Where a segment is during the slide. The head is segment 0. */
export function segmentSpot(lens: Lens, figure: Figure, index: number, slide: number): Spot {
  const here = lens.spot(figure.cells[index]);
  if (figure.trailing === NO_CELL || slide === 1) return here;
  return between(lens.spot(figure.cells[index + 1] ?? figure.trailing), here, slide);
}

/** Draws a snake: blue squares joined into one body, and a red head that faces its way. */
export function drawSnake(stamps: Stamps, lens: Lens, figure: Figure, pose: Pose): void {
  const { cells, id } = figure;
  const { slide, skin } = pose;
  const { bar, joint, segment } = skin.bodies[id % skin.bodies.length];
  const hasSquares = lens.cell >= SQUARES_FROM;

  for (let index = cells.length - 1; index > 0; index--) {
    if (!lens.sees(cells[index], 2)) continue;
    const size = lens.cell * (TAPER[cells.length - 1 - index] ?? 1);
    const width = size * (hasSquares ? WIDTH.link : WIDTH.segment);
    const here = segmentSpot(lens, figure, index, slide);
    const ahead = segmentSpot(lens, figure, index - 1, slide);
    if (here.x === ahead.x || here.y === ahead.y) {
      stamps.bar(bar, here, ahead, width);
    } else {
      // Half-way round a bend, the link still has to pass through the corner cell.
      const corner = lens.spot(cells[index]);
      stamps.bar(bar, here, corner, width);
      stamps.bar(bar, corner, ahead, width);
      stamps.put(joint, corner, width);
    }
    if (!hasSquares) stamps.put(joint, here, width);
  }
  for (let index = cells.length - 1; hasSquares && index > 0; index--) {
    if (!lens.sees(cells[index], 1)) continue;
    const size = lens.cell * WIDTH.segment * (TAPER[cells.length - 1 - index] ?? 1);
    stamps.put(segment, segmentSpot(lens, figure, index, slide), size);
  }

  const head = segmentSpot(lens, figure, 0, slide);
  stamps.put(skin.head, head, lens.cell * WIDTH.head, 1, headAngle(lens, figure, pose));
}

/** A head swings into a turn early in the slide. A stuck one shakes. */
function headAngle(lens: Lens, { cells, trailing }: Figure, { slide, skin, crash }: Pose): number {
  const [head, neck = trailing, nape = trailing] = cells;
  const shake = skin === SKINS.stuck ? 0.3 * Math.sin(2 * Math.PI * slide) : 0;
  if (crash !== undefined) return lens.heading(head, crash) + shake;
  if (neck === NO_CELL) return 0;
  const facing = lens.heading(neck, head);
  if (trailing === NO_CELL || nape === neck) return facing + shake;
  const turn = facing - lens.heading(nape, neck);
  return facing - Math.asin(Math.sin(turn)) * Math.max(0, 1 - 2.5 * slide);
}
