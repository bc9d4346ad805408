import { Atlas } from './atlas';
import { between, heading, type Spot } from './geometry';
import { Quads } from './quads';
import { GLYPHS, type Pen, type Sprite } from './sprites';

const DIGIT_WIDTH = 0.6;
const OTHER_WIDTHS: Record<string, number> = { ',': 0.28, '.': 0.28, '%': 0.92 };

/** The width of a figure that is written 1 high. */
export function widthOf(text: string): number {
  let width = 0;
  for (const glyph of text) width += OTHER_WIDTHS[glyph] ?? DIGIT_WIDTH;
  return width;
}

/** A layer that is drawn afresh by stamping sprites, later ones on top. */
export class Stamps extends Quads {
  private readonly atlas = new Atlas(this.scene.textures);
  private zoom = 1;

  /** Replaces the layer with whatever `draw` stamps, sharp at `zoom` pixels a unit. */
  redraw(zoom: number, draw: () => void): void {
    this.zoom = zoom;
    this.clear();
    draw();
  }

  /** A square sprite centred on a spot, turned clockwise by `angle` radians. */
  put(sprite: Sprite, spot: Spot, size: number, alpha = 1, angle = 0): void {
    this.stretch(sprite, spot, size, size, angle, alpha);
  }

  /** A sprite centred on a spot, `length` along its `angle` and `width` across. */
  stretch(
    sprite: Sprite,
    spot: Spot,
    length: number,
    width: number,
    angle: number,
    alpha = 1,
  ): void {
    this.push(this.atlas.frame(sprite, width * this.zoom), spot, length, width, angle, alpha);
  }

  /** A straight stroke with square ends. */
  stroke({ bar }: Pen, from: Spot, to: Spot, width: number, alpha = 1): void {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    this.stretch(bar, between(from, to, 0.5), length, width, heading(from, to), alpha);
  }

  /** A line through spots, with round corners and ends. */
  line(pen: Pen, spots: readonly Spot[], width: number): void {
    spots.forEach((spot, index) => {
      if (index > 0) this.stroke(pen, spots[index - 1], spot, width);
      this.put(pen.joint, spot, width);
    });
  }

  /** A figure, centred on a spot. Unlike a Phaser text, it costs nothing to change. */
  write(text: string, { x, y }: Spot, height: number, alpha = 1): void {
    let left = x - (height * widthOf(text)) / 2;
    for (const glyph of text) {
      const advance = height * widthOf(glyph);
      this.put(GLYPHS[glyph], { x: left + advance / 2, y }, height, alpha);
      left += advance;
    }
  }
}
