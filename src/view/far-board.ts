import Phaser from 'phaser';
import type { Cell, Grid } from '../logic/core/grid';
import type { Lens } from './lens';
import { BODY_BLUES, PALETTE } from './palette';
import { planners, type Sight, star } from './sight';

/** A colour as the four bytes of an image, read as one little-endian word. */
function texel(colour: number, alpha = 1): number {
  const swapped = ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
  return (Math.round(alpha * 255) << 24) | swapped;
}

const BODY_TEXELS = BODY_BLUES.map((blue) => texel(blue));

/** A board too fine for sprites, painted a texel to a cell, so that any number of snakes draws. */
export class FarBoard {
  private readonly image: Phaser.GameObjects.Image;
  private readonly key: string;
  private surface: { texture: Phaser.Textures.CanvasTexture; grid: Grid } | undefined;

  constructor(scene: Phaser.Scene) {
    this.image = scene.add.image(0, 0, '__DEFAULT').setOrigin(0).setVisible(false);
    this.key = `far-board-${scene.scene.key}`;
  }

  hide(): void {
    this.image.setVisible(false);
  }

  /** Paints the snakes and, beneath them, the plans that the overlays ask for. */
  paint(sight: Sight): void {
    const { picture, overlays } = sight;
    const texture = this.textureFor(picture.grid);
    // The texture includes the rim, so that a cell is the index of its own texel.
    const texels = new Uint32Array(texture.imageData.data.buffer).fill(0);
    const fill = (cells: readonly Cell[] | undefined, colour: number): void => {
      for (const cell of cells ?? []) texels[cell] = colour;
    };

    if (overlays.has('explored')) fill(star(sight)?.plan?.explored, texel(PALETTE.explored, 0.6));
    const [route, tailRoute] = [texel(PALETTE.route, 0.12), texel(PALETTE.tailRoute, 0.6)];
    for (const { plan } of planners(sight)) {
      if (overlays.has('paths')) fill(plan?.route, route);
      if (!overlays.has('tail')) continue;
      fill(plan?.tailRoute, tailRoute);
      fill(plan?.held, tailRoute);
    }
    const [head, stuckHead] = [texel(PALETTE.head), texel(PALETTE.stuckHead)];
    for (const { id, cells, isStuck } of picture.figures) {
      fill(cells, BODY_TEXELS[id % BODY_TEXELS.length]);
      texels[cells[0]] = isStuck ? stuckHead : head;
    }
    texture.context.putImageData(texture.imageData, 0, 0);
    texture.refresh();
  }

  /** Shows the last painting where the lens puts the board. */
  place({ bounds, cell }: Lens): void {
    const { LINEAR, NEAREST } = Phaser.Textures.FilterMode;
    // Nearest keeps cells square, but would drop whole rows once they are about a pixel high.
    this.surface?.texture.setFilter(cell >= 1.5 ? NEAREST : LINEAR);
    this.image
      .setPosition(bounds.x - cell, bounds.y - cell)
      .setScale(cell)
      .setVisible(true);
  }

  private textureFor(grid: Grid): Phaser.Textures.CanvasTexture {
    const old = this.surface;
    if (old?.grid.width === grid.width && old.grid.height === grid.height) return old.texture;
    const { textures } = this.image.scene;
    if (old) textures.remove(this.key);
    const texture = textures.createCanvas(
      this.key,
      grid.stride,
      grid.height + 2,
    ) as Phaser.Textures.CanvasTexture;
    this.image.setTexture(this.key);
    this.surface = { texture, grid };
    return texture;
  }
}
