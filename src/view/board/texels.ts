import Phaser from 'phaser';
import type { Cell, Grid } from '../../logic/core/grid';
import type { Snapshot } from '../../playback/snapshot';
import type { Lens } from '../camera/lens';
import { CELL_MARKS } from '../overlays/cell-marks';
import { BODY_BLUES, PALETTE, SLEEPING_BLUES } from '../paint/palette';
import { PLAN_PENS, SKINS, type Sprite } from '../paint/sprites';

/** Below this zoom, square texels would drop whole rows. */
const SMOOTHED_BELOW = 1.5;
const AWAKE = BODY_BLUES.map(([, blue]) => texel(blue));
const ASLEEP = SLEEPING_BLUES.map((blue) => texel(blue));
const PLANS = BODY_BLUES.map(([blue]) => texel(blue, 0.3));
const HEADS = {
  awake: texel(PALETTE.head),
  stuck: texel(PALETTE.stuckHead),
  asleep: texel(PALETTE.sleepingHead),
};

/**
 * Draws a board as an image with one pixel for each cell. Close up, it is the chequered floor. On a
 * board too fine for sprites, it is the whole picture.
 */
export class Texels extends Phaser.GameObjects.Image {
  private readonly key = Phaser.Utils.String.UUID();
  private canvas: Phaser.Textures.CanvasTexture | null = null;
  private painted: { grid: Grid; far: Snapshot | undefined; isSmoothed: boolean } | undefined;
  /** The sprites that a near board would have for what is painted here. */
  private standsFor = new Set<Sprite>();

  constructor(scene: Phaser.Scene) {
    super(scene, -1, -1, '__DEFAULT');
    this.setOrigin(0);
  }

  /** Whether the mark of this sprite is painted here, and in view. */
  shows(sprite: Sprite): boolean {
    return this.standsFor.has(sprite);
  }

  /** Shows the floor, with the snapshot on it if one is given. It is painted only if it differs. */
  paint(lens: Lens, far: Snapshot | undefined): void {
    const { painted } = this;
    const { grid } = lens;
    const isSmoothed = lens.zoom < SMOOTHED_BELOW;
    this.standsFor = far ? spritesOf(far, lens) : new Set();
    if (painted?.grid === grid && painted.far === far && painted.isSmoothed === isSmoothed) return;
    this.painted = { grid, far, isSmoothed };
    const { context, imageData } = this.canvasFor(grid);
    // A cell is the index of its own texel.
    const texels = new Uint32Array(imageData.data.buffer).fill(0);
    if (far) paintFarBoard(texels, far);
    else paintTiles(texels, grid);
    context.putImageData(imageData, 0, 0);
    // Setting the filter uploads the canvas, so `refresh` would only do that a second time.
    const { LINEAR, NEAREST } = Phaser.Textures.FilterMode;
    this.texture.setFilter(isSmoothed ? LINEAR : NEAREST);
  }

  private canvasFor({ stride, height }: Grid): Phaser.Textures.CanvasTexture {
    const { canvas, key, scene } = this;
    if (canvas?.width === stride && canvas.height === height + 2) return canvas;
    if (canvas) scene.textures.remove(key);
    this.canvas = scene.textures.createCanvas(key, stride, height + 2);
    return this.setTexture(key).texture as Phaser.Textures.CanvasTexture;
  }
}

function paintTiles(texels: Uint32Array, grid: Grid): void {
  const shades = [texel(PALETTE.deck), texel(PALETTE.tile)];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      texels[grid.cellAt(x, y)] = shades[(x + y) % 2];
    }
  }
}

/** Paints the marks, and the snakes over them. */
function paintFarBoard(texels: Uint32Array, { snakes, marks }: Snapshot): void {
  const fill = (cells: readonly Cell[], colour: number): void => {
    for (let index = 0; index < cells.length; index++) texels[cells[index]] = colour;
  };
  for (const { cellsOf, colour, alpha } of CELL_MARKS) {
    fill(cellsOf(marks) ?? [], texel(colour, alpha));
  }
  for (const { snake, cells } of marks.plans ?? []) fill(cells, PLANS[snake % PLANS.length]);
  for (const { id, cells, mood } of snakes) {
    fill(cells, (mood === 'asleep' ? ASLEEP : AWAKE)[id % AWAKE.length]);
    texels[cells[0]] = HEADS[mood];
  }
}

function spritesOf({ snakes, marks }: Snapshot, { grid, view }: Lens): Set<Sprite> {
  const isInView = (cell: Cell): boolean => view.contains(grid.xOf(cell), grid.yOf(cell));
  const painted = CELL_MARKS.filter(({ cellsOf }) => cellsOf(marks)?.some(isInView));
  const sprites = new Set(painted.map(({ sprite }) => sprite));
  const hasPlans = marks.plans?.some(
    ({ role, cells }) => role === 'waiting' && cells.length > 1 && isInView(cells[1]),
  );
  if (hasPlans) sprites.add(PLAN_PENS[0].tip);
  for (const mood of ['asleep', 'stuck'] as const) {
    const isThere = snakes.some((snake) => snake.mood === mood && isInView(snake.cells[0]));
    if (isThere) sprites.add(SKINS[mood].head);
  }
  return sprites;
}

/** A colour as the four bytes of an image, read as one little-endian word. */
function texel(colour: number, alpha = 1): number {
  const swapped = ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
  return (Math.round(alpha * 255) << 24) | swapped;
}
