import type Phaser from 'phaser';
import { Atlas } from './atlas';
import { GLYPHS, type Sprite } from './sprites';

/** A position on the canvas, in pixels. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The width of a digit, for a height of 1. */
export const GLYPH_WIDTH = 0.58;

/** A layer that is drawn afresh by stamping sprites, on Phaser images that it reuses. */
export class Stamps {
  private readonly atlas: Atlas;
  private readonly container: Phaser.GameObjects.Container;
  private readonly spare: Phaser.GameObjects.Image[] = [];
  private used = 0;

  /** The layer lies above everything that the scene has so far. */
  constructor(scene: Phaser.Scene) {
    this.atlas = new Atlas(scene.textures);
    this.container = scene.add.container();
  }

  /** The stamps made so far in this drawing. */
  get count(): number {
    return this.used;
  }

  /** Replaces the layer with whatever `draw` stamps, later stamps on top. */
  redraw(draw: () => void): void {
    this.used = 0;
    draw();
    // The container's own `add` and `remove` search its list, which is quadratic for thousands.
    const images = this.container.list as Phaser.GameObjects.Image[];
    for (const image of images.splice(this.used)) this.spare.push(image);
  }

  /** A sprite centred on a spot, `size` pixels square, turned clockwise by `angle` radians. */
  put(sprite: Sprite, { x, y }: Spot, size: number, alpha = 1, angle = 0): void {
    this.next(sprite, size, size, alpha).setPosition(x, y).setRotation(angle);
  }

  /** A pen's bar, stretched from one spot to another. */
  bar(sprite: Sprite, from: Spot, to: Spot, thickness: number, alpha = 1): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.sqrt(dx * dx + dy * dy);
    if (length === 0) return;
    this.next(sprite, length, thickness, alpha)
      .setPosition(from.x + dx / 2, from.y + dy / 2)
      .setRotation(Math.atan2(dy, dx));
  }

  /** Digits, commas and plus signs, centred on a spot. */
  write(text: string, { x, y }: Spot, height: number, alpha = 1): void {
    const advance = height * GLYPH_WIDTH;
    const left = x - (advance * (text.length - 1)) / 2;
    for (let index = 0; index < text.length; index++) {
      this.put(GLYPHS[text[index]], { x: left + index * advance, y }, height, alpha);
    }
  }

  private next(
    sprite: Sprite,
    width: number,
    height: number,
    alpha: number,
  ): Phaser.GameObjects.Image {
    const { list, scene } = this.container;
    const frame = this.atlas.frame(sprite, height);
    const image = (list[this.used++] ??=
      this.spare.pop() ?? scene.make.image({}, false)) as Phaser.GameObjects.Image;
    if (image.frame !== frame) image.setFrame(frame);
    return image.setScale(width / frame.width, height / frame.height).setAlpha(alpha);
  }
}
