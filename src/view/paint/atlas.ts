import type Phaser from 'phaser';
import { clamp } from '../../logic/core/numbers';
import { cssColour, FONTS } from './palette';
import { type Coat, RECIPES, type Sprite } from './sprites';

type Frame = Phaser.Textures.Frame;
type Context = CanvasRenderingContext2D;

const SMALLEST_POWER = 3;
const LARGEST_POWER = 8;
/** Clear pixels around each sprite, so that filtering never reaches its neighbour. */
const GUTTER = 2;

/** The frames of every sprite, by the power of two of their side. */
const sheets: Frame[][] = [];

/**
 * The smallest painting of a sprite that is sharp at so many pixels. Each size is painted from the
 * vector art when it is first needed, in colour, as the Canvas renderer has neither mipmaps nor
 * tint.
 */
export function frameOf(scene: Phaser.Scene, sprite: Sprite, pixels: number): Frame {
  // This is log2 rounded up, by a quicker way, as it runs for every stamp.
  const bits = 32 - Math.clz32(Math.max(0, pixels - 1));
  const power = clamp(bits, SMALLEST_POWER, LARGEST_POWER);
  sheets[power] ??= paintSheet(scene, 2 ** power);
  return sheets[power][sprite];
}

function paintSheet(scene: Phaser.Scene, side: number): Frame[] {
  const columns = Math.ceil(Math.sqrt(RECIPES.length));
  const pitch = side + 2 * GUTTER;
  const sheet = blankCanvas(columns * pitch);
  const scratch = blankCanvas(side);
  const cuts = RECIPES.map((coats, sprite) => {
    const x = GUTTER + pitch * (sprite % columns);
    const y = GUTTER + pitch * Math.floor(sprite / columns);
    for (const coat of coats) sheet.drawImage(paintCoat(scene, scratch, coat), x, y);
    // A bar is stretched, so its ends are cut off where they would otherwise fade.
    const end = 'art' in coats[0] && coats[0].art === 'bar' ? side / 4 : 0;
    return [x + end, y, side - 2 * end, side] as const;
  });
  const texture = scene.textures.addCanvas(`sprites-${side}`, sheet.canvas);
  return cuts.map((cut, sprite) => texture?.add(sprite, 0, ...cut) as Frame);
}

function paintCoat({ textures }: Phaser.Scene, context: Context, coat: Coat): HTMLCanvasElement {
  const side = context.canvas.width;
  context.globalCompositeOperation = 'source-over';
  context.globalAlpha = 1;
  context.clearRect(0, 0, side, side);
  if ('glyph' in coat) {
    context.font = `600 ${side}px ${FONTS.display}`;
    context.textAlign = 'center';
    context.fillStyle = '#fff';
    context.fillText(coat.glyph, side / 2, side * 0.84);
  } else {
    const art = textures.get(coat.art).getSourceImage() as HTMLImageElement;
    context.globalAlpha = coat.opacity ?? 1;
    context.drawImage(art, 0, 0, side, side);
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = cssColour(coat.colour ?? 0);
    if (coat.colour !== undefined) context.fillRect(0, 0, side, side);
  }
  return context.canvas;
}

function blankCanvas(side: number): Context {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  return canvas.getContext('2d', { willReadFrequently: true }) as Context;
}
