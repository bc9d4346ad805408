import Phaser from 'phaser';
import { Atlas } from './atlas';
import { between, heading, type Spot } from './geometry';
import { GLYPHS, type Pen, type Sprite } from './sprites';

/** The width of a digit, for a height of 1. */
export const GLYPH_WIDTH = 0.58;

/** A layer that is drawn afresh by stamping sprites, on Phaser images that it reuses. */
export class Stamps extends Phaser.GameObjects.Container {
  private readonly atlas = new Atlas(this.scene.textures);
  private readonly spare: Phaser.GameObjects.Image[] = [];
  private used = 0;
  private zoom = 1;

  /** The stamps made so far in this drawing. */
  get made(): number {
    return this.used;
  }

  /** Replaces the layer with whatever `draw` stamps, sharp at `zoom` pixels a unit. */
  redraw(zoom: number, draw: () => void): void {
    this.used = 0;
    this.zoom = zoom;
    draw();
    // The container's own `add` and `remove` search its list, which is quadratic for thousands.
    for (const image of this.list.splice(this.used)) {
      this.spare.push(image as Phaser.GameObjects.Image);
    }
  }

  /** A square sprite centred on a spot, turned clockwise by `angle` radians. */
  put(sprite: Sprite, spot: Spot, size: number, alpha = 1, angle = 0): void {
    this.stretch(sprite, spot, size, size, angle).setAlpha(alpha);
  }

  /** A sprite centred on a spot, `length` along its `angle` and `width` across. */
  stretch(
    sprite: Sprite,
    { x, y }: Spot,
    length: number,
    width: number,
    angle = 0,
  ): Phaser.GameObjects.Image {
    const frame = this.atlas.frame(sprite, width * this.zoom);
    const image = (this.list[this.used++] ??=
      this.spare.pop() ?? this.scene.make.image({}, false)) as Phaser.GameObjects.Image;
    if (image.frame !== frame) image.setFrame(frame);
    image.setScale(length / frame.width, width / frame.height).setAlpha(1);
    return image.setPosition(x, y).setRotation(angle);
  }

  /** A straight stroke with square ends. */
  stroke({ bar }: Pen, from: Spot, to: Spot, width: number, alpha = 1): void {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    this.stretch(bar, between(from, to, 0.5), length, width, heading(from, to)).setAlpha(alpha);
  }

  /** A line through spots, with round corners and ends. */
  line(pen: Pen, spots: readonly Spot[], width: number): void {
    spots.forEach((spot, index) => {
      if (index > 0) this.stroke(pen, spots[index - 1], spot, width);
      this.put(pen.joint, spot, width);
    });
  }

  /** Digits, commas and plus signs, centred on a spot. */
  write(text: string, { x, y }: Spot, height: number, alpha = 1): void {
    const advance = height * GLYPH_WIDTH;
    const left = x - (advance * (text.length - 1)) / 2;
    for (let index = 0; index < text.length; index++) {
      this.put(GLYPHS[text[index]], { x: left + index * advance, y }, height, alpha);
    }
  }
}
