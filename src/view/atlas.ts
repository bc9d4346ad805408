import type Phaser from 'phaser';
import { clamp } from '../logic/core/numbers';
import { cssColour, FONTS } from './palette';
import { type Coat, RECIPES, type Sprite } from './sprites';

const SMALLEST_POWER = 3;
const LARGEST_POWER = 8;
/** Clear pixels around each sprite, so that filtering never reaches its neighbour. */
const GUTTER = 2;

/**
 * Every sprite, painted from the vector art at each power of two as it is first needed. Colours
 * are painted in because the Canvas renderer has no tint, and sizes because it has no mipmaps.
 */
export class Atlas {
  private readonly textures: Phaser.Textures.TextureManager;
  private readonly sheets: Phaser.Textures.Frame[][] = [];

  constructor(textures: Phaser.Textures.TextureManager) {
    this.textures = textures;
  }

  /** The smallest painting of a sprite that is sharp at so many pixels. */
  frame(sprite: Sprite, pixels: number): Phaser.Textures.Frame {
    const needed = 32 - Math.clz32(Math.max(0, pixels - 1));
    const power = clamp(needed, SMALLEST_POWER, LARGEST_POWER);
    return (this.sheets[power] ??= this.sheet(2 ** power))[sprite];
  }

  private sheet(side: number): Phaser.Textures.Frame[] {
    const key = `sprites-${side}`;
    const texture = this.textures.exists(key) ? this.textures.get(key) : this.paintSheet(key, side);
    return RECIPES.map((_, sprite) => texture.get(sprite));
  }

  private paintSheet(key: string, side: number): Phaser.Textures.Texture {
    const columns = Math.ceil(Math.sqrt(RECIPES.length));
    const pitch = side + 2 * GUTTER;
    const corner = (sprite: Sprite): [x: number, y: number] => [
      GUTTER + pitch * (sprite % columns),
      GUTTER + pitch * Math.floor(sprite / columns),
    ];
    const sheet = blankCanvas(columns * pitch);
    const scratch = blankCanvas(side);
    RECIPES.forEach((coats, sprite) => {
      for (const coat of coats) {
        this.paintCoat(scratch, coat, side);
        sheet.drawImage(scratch.canvas, ...corner(sprite));
      }
    });

    this.textures.addCanvas(key, sheet.canvas);
    const texture = this.textures.get(key);
    RECIPES.forEach(([coat], sprite) => {
      const [x, y] = corner(sprite);
      // A bar is stretched, so its ends are cut off where they would otherwise fade.
      const cut = 'art' in coat && coat.art === 'bar' ? side / 4 : 0;
      texture.add(sprite, 0, x + cut, y, side - 2 * cut, side);
    });
    return texture;
  }

  private paintCoat(context: CanvasRenderingContext2D, coat: Coat, side: number): void {
    context.globalCompositeOperation = 'source-over';
    context.globalAlpha = ('art' in coat && coat.opacity) || 1;
    context.clearRect(0, 0, side, side);
    if ('glyph' in coat) {
      context.font = `600 ${side}px ${FONTS.display}`;
      context.textAlign = 'center';
      context.fillStyle = '#fff';
      context.fillText(coat.glyph, side / 2, side * 0.84);
      return;
    }
    const art = this.textures.get(coat.art).getSourceImage() as HTMLImageElement;
    context.drawImage(art, 0, 0, side, side);
    if (coat.colour === undefined) return;
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = cssColour(coat.colour);
    context.fillRect(0, 0, side, side);
  }
}

function blankCanvas(side: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}
