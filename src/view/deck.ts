import type Phaser from 'phaser';
import type { Lens } from './lens';
import { PALETTE } from './palette';

/** Seams closer than this many pixels are left out. */
const CLOSEST_SEAMS = 9;
/** Every so many seams is a girder, which helps the eye to count. */
const CELLS_PER_PLATE = 5;

/** Draws the floor of the board, its seams and its walls. */
export function drawDeck(graphics: Phaser.GameObjects.Graphics, lens: Lens): void {
  const { x, y, width, height } = lens.bounds;
  const hair = Math.max(1, Math.round(lens.rem / 16));
  const wall = 2 * hair;
  const around = (gap: number): [number, number, number, number] => [
    x - gap,
    y - gap,
    Math.round(width) + 2 * gap,
    Math.round(height) + 2 * gap,
  ];

  graphics.clear();
  drawCornerLights(graphics, around(2 * wall), Math.min(1.5 * lens.rem, width / 2, height / 2));
  graphics.fillStyle(PALETTE.hull).fillRect(...around(wall));
  graphics.fillStyle(PALETTE.deck).fillRect(...around(0));

  let every = 1;
  while (every * lens.cell < CLOSEST_SEAMS) every *= CELLS_PER_PLATE;
  drawSeams(graphics.fillStyle(PALETTE.seam), lens, every, hair);
  drawSeams(graphics.fillStyle(PALETTE.girder), lens, every * CELLS_PER_PLATE, hair);
}

function drawCornerLights(
  graphics: Phaser.GameObjects.Graphics,
  [x, y, width, height]: number[],
  side: number,
): void {
  graphics.fillStyle(PALETTE.accent, 0.85);
  for (const left of [x, x + width - side]) {
    for (const top of [y, y + height - side]) graphics.fillRect(left, top, side, side);
  }
}

function drawSeams(
  graphics: Phaser.GameObjects.Graphics,
  { bounds, cell, visible }: Lens,
  every: number,
  hair: number,
): void {
  const first = (index: number): number => Math.max(1, Math.ceil(index / every)) * every;
  for (let column = first(visible.left); column <= visible.right; column += every) {
    graphics.fillRect(Math.round(bounds.x + column * cell), bounds.y, hair, bounds.height);
  }
  for (let row = first(visible.top); row <= visible.bottom; row += every) {
    graphics.fillRect(bounds.x, Math.round(bounds.y + row * cell), bounds.width, hair);
  }
}
