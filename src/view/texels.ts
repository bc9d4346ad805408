import Phaser from 'phaser';
import type { Grid } from '../logic/core/grid';

/** A colour as the four bytes of an image, read as one little-endian word. */
export function texel(colour: number, alpha = 1): number {
  const swapped = ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
  return (Math.round(alpha * 255) << 24) | swapped;
}

/** An image with one texel for each cell of a board and its rim, so that any size of board draws. */
export class Texels extends Phaser.GameObjects.Image {
  private readonly key = Phaser.Utils.String.UUID();
  private canvas: Phaser.Textures.CanvasTexture | undefined;

  constructor(scene: Phaser.Scene) {
    super(scene, -1, -1, '__DEFAULT');
    this.setOrigin(0);
  }

  /** Shows what `draw` writes into a clear array, in which a cell is the index of its own texel. */
  paint(grid: Grid, isSmoothed: boolean, draw: (texels: Uint32Array) => void): void {
    const { context, imageData } = this.canvasFor(grid);
    draw(new Uint32Array(imageData.data.buffer).fill(0));
    context.putImageData(imageData, 0, 0);
    // Setting the filter uploads the canvas, so `refresh` would only do that a second time.
    const { LINEAR, NEAREST } = Phaser.Textures.FilterMode;
    this.texture.setFilter(isSmoothed ? LINEAR : NEAREST);
  }

  private canvasFor({ stride, height }: Grid): Phaser.Textures.CanvasTexture {
    const { canvas, key, scene } = this;
    if (canvas?.width === stride && canvas.height === height + 2) return canvas;
    if (canvas) scene.textures.remove(key);
    this.canvas = scene.textures.createCanvas(
      key,
      stride,
      height + 2,
    ) as Phaser.Textures.CanvasTexture;
    this.setTexture(key);
    return this.canvas;
  }
}
