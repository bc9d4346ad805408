import Phaser from 'phaser';
import { Random } from '../logic/core/random';
import type { Lens } from './lens';
import { PALETTE } from './palette';

type Graphics = Phaser.GameObjects.Graphics;

/** Seams closer than this many pixels are left out. */
const CLOSEST_SEAMS = 9;
/** Every so many seams is a girder, which helps the eye to count. */
const CELLS_PER_PLATE = 5;
const STAR_COUNT = 500;
const STARS_PER_SQUARE_REM = 0.2;

/** Places and brightnesses from 0 to 1, the same on every visit. */
const STARS = ((random: Random) =>
  Array.from({ length: STAR_COUNT }, () => [0, 0, 0].map(() => random.below(4096) / 4096)))(
  Random.fromSeed(1),
);

/** Draws the stars, the hull that walls the board in, and the plated floor. */
export function drawDeck(graphics: Graphics, lens: Lens): void {
  const { x, y, width, height } = lens.bounds;
  const hair = Math.max(1, Math.round(lens.rem / 16));
  const slab = (colour: number, overhang: number): void => {
    const [across, down] = [width, height].map((side) => Math.round(side) + 2 * overhang);
    graphics.fillStyle(colour).fillRect(x - overhang, y - overhang, across, down);
  };

  graphics.clear();
  drawStars(graphics, lens, hair);
  slab(PALETTE.girder, 4 * hair);
  drawCornerLights(graphics, lens, 4 * hair);
  slab(PALETTE.hull, hair);
  slab(PALETTE.deck, 0);

  let every = 1;
  while (every * lens.cell < CLOSEST_SEAMS) every *= CELLS_PER_PLATE;
  drawSeams(graphics.fillStyle(PALETTE.seam), lens, every, hair);
  drawSeams(graphics.fillStyle(PALETTE.girder), lens, every * CELLS_PER_PLATE, hair);
  drawRivets(graphics.fillStyle(PALETTE.hull), lens, every * CELLS_PER_PLATE, hair);
}

function drawStars(graphics: Graphics, { area, bounds, rem }: Lens, hair: number): void {
  const count = (STARS_PER_SQUARE_REM * area.width * area.height) / rem ** 2;
  for (const [x, y, brightness] of STARS.slice(0, count)) {
    const [left, top] = [area.x + x * area.width, area.y + y * area.height].map(Math.round);
    if (Phaser.Geom.Rectangle.Contains(bounds as Phaser.Geom.Rectangle, left, top)) continue;
    const side = brightness > 0.8 ? 2 * hair : hair;
    graphics.fillStyle(PALETTE.route, 0.1 + 0.4 * brightness);
    graphics.fillRect(left, top, side, side);
  }
}

/** Squares at the corners, of which the floor then covers all but an L. */
function drawCornerLights(graphics: Graphics, { bounds, rem }: Lens, overhang: number): void {
  const { x, y, width, height } = bounds;
  const side = Math.round(Math.min(2 * rem, width / 2, height / 2));
  graphics.fillStyle(PALETTE.accent);
  for (const left of [x - overhang, x + Math.round(width) + overhang - side]) {
    for (const top of [y - overhang, y + Math.round(height) + overhang - side]) {
      graphics.fillRect(left, top, side, side);
    }
  }
}

/** The canvas positions of every so many of the inner grid lines in view. */
function gridLines({ bounds, cell, visible }: Lens, every: number): { xs: number[]; ys: number[] } {
  const along = (origin: number, first: number, last: number): number[] => {
    const lines: number[] = [];
    for (let index = Math.max(1, Math.ceil(first / every)) * every; index <= last; index += every) {
      lines.push(Math.round(origin + index * cell));
    }
    return lines;
  };
  return {
    xs: along(bounds.x, visible.left, visible.right),
    ys: along(bounds.y, visible.top, visible.bottom),
  };
}

function drawSeams(graphics: Graphics, lens: Lens, every: number, hair: number): void {
  const { bounds } = lens;
  const { xs, ys } = gridLines(lens, every);
  for (const x of xs) graphics.fillRect(x, bounds.y, hair, bounds.height);
  for (const y of ys) graphics.fillRect(bounds.x, y, bounds.width, hair);
}

function drawRivets(graphics: Graphics, lens: Lens, every: number, hair: number): void {
  const { xs, ys } = gridLines(lens, every);
  for (const x of xs) for (const y of ys) graphics.fillRect(x - hair, y - hair, 3 * hair, 3 * hair);
}
