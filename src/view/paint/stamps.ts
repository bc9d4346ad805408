import Phaser from 'phaser';
import { frameOf } from './atlas';
import { between, beyond, heading, type Spot } from './geometry';
import { GLYPHS, type Pen, RECIPES, type Sprite } from './sprites';

type Matrix = Phaser.GameObjects.Components.TransformMatrix;

/** A quad is its middle, half of its length and of its width as vectors, and its alpha. */
const NUMBERS_PER_QUAD = 7;
const PLAIN = {
  multiTexturing: true,
} as Phaser.Types.Renderer.WebGL.RenderNodes.BatchHandlerQuadRenderOptions;
/** The ways along and across a quad to each corner, in Phaser's order. */
const CORNERS = { along: [-1, -1, 1, 1], across: [-1, 1, 1, -1] };
// Phaser copies these for each quad, so one of each serves them all.
const corners = new Float32Array(8);
const tints = new Uint32Array(8);

const DIGIT_WIDTH = 0.6;
const OTHER_WIDTHS: Record<string, number> = { ',': 0.28, '.': 0.28, '%': 0.92 };

/** The width of a figure that is written 1 high. */
export function widthOf(text: string): number {
  return [...text].reduce((width, glyph) => width + (OTHER_WIDTHS[glyph] ?? DIGIT_WIDTH), 0);
}

/**
 * A layer that is drawn afresh by stamping sprites, later ones on top. It is a Blitter that can
 * rotate: an Image for each link of each snake would take several times as long to draw.
 */
export class Stamps extends Phaser.GameObjects.Image {
  /** The stamps so far. */
  count = 0;
  /** Whether each sprite is among them. */
  readonly uses = new Uint8Array(RECIPES.length);
  private readonly frames: Phaser.Textures.Frame[] = [];
  private readonly numbers: number[] = [];
  private zoom = 1;

  constructor(scene: Phaser.Scene) {
    super(scene, 0, 0, '__DEFAULT');
  }

  /** Replaces the layer with whatever `draw` stamps, sharp at `zoom` pixels a unit. */
  redraw(zoom: number, draw: () => void): void {
    this.zoom = zoom;
    this.count = 0;
    this.uses.fill(0);
    draw();
  }

  /** A square sprite centred on a spot, turned clockwise by `angle` radians. */
  put(sprite: Sprite, spot: Spot, size: number, alpha = 1, angle = 0): void {
    this.stretch(sprite, spot, size, size, angle, alpha);
  }

  /** A sprite centred on a spot, `length` along its `angle` and `width` across. */
  stretch(sprite: Sprite, spot: Spot, length: number, width: number, angle = 0, alpha = 1): void {
    const { numbers } = this;
    const cos = Math.cos(angle) / 2;
    const sin = Math.sin(angle) / 2;
    let at = this.count * NUMBERS_PER_QUAD;
    this.frames[this.count++] = frameOf(this.scene, sprite, width * this.zoom);
    this.uses[sprite] = 1;
    numbers[at++] = spot.x;
    numbers[at++] = spot.y;
    numbers[at++] = length * cos;
    numbers[at++] = length * sin;
    numbers[at++] = -width * sin;
    numbers[at++] = width * cos;
    numbers[at] = alpha;
  }

  /** A straight stroke with square ends. */
  stroke({ bar }: Pen, from: Spot, to: Spot, width: number, alpha = 1): void {
    const length = Phaser.Math.Distance.BetweenPoints(from, to);
    this.stretch(bar, between(from, to, 0.5), length, width, heading(from, to), alpha);
  }

  /** A line through spots, with round corners and ends. */
  line(pen: Pen, spots: readonly Spot[], width: number): void {
    spots.forEach((spot, index) => {
      if (index > 0) this.stroke(pen, spots[index - 1], spot, width);
      this.put(pen.joint, spot, width);
    });
  }

  /** A level line that runs `length` to the right of a spot, such as a gauge or a keycap. */
  pill(pen: Pen, start: Spot, length: number, width: number): void {
    this.line(pen, [start, beyond(start, 0, length)], width);
  }

  /** A figure, centred on a spot. Unlike a `BitmapText`, it joins the batch of its layer. */
  write(text: string, { x, y }: Spot, height: number, alpha = 1): void {
    let left = x - (height * widthOf(text)) / 2;
    for (const glyph of text) {
      const advance = height * widthOf(glyph);
      if (glyph in GLYPHS) this.put(GLYPHS[glyph], { x: left + advance / 2, y }, height, alpha);
      left += advance;
    }
  }

  /** Phaser's WebGL renderer calls this, unbound. It is a private member, so Phaser is pinned. */
  renderWebGL(
    { renderNodes }: Phaser.Renderer.WebGL.WebGLRenderer,
    stamps: Stamps,
    context: Phaser.Renderer.WebGL.DrawingContext,
    parent?: Matrix,
  ): void {
    const { numbers, frames, count, alpha } = stamps;
    const camera = context.camera as Phaser.Cameras.Scene2D.Camera;
    // Neither the cameras nor the containers ever rotate, and they scale both ways alike.
    const { calc } = Phaser.GameObjects.GetCalcMatrix(stamps, camera, parent, !context.useCanvas);
    const { a: scale, e, f } = calc;
    const node = renderNodes.getNode(
      'BatchHandlerQuad',
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
    for (let index = 0, at = 0; index < count; index++, at += NUMBERS_PER_QUAD) {
      for (let corner = 0; corner < 4; corner++) {
        const along = CORNERS.along[corner];
        const across = CORNERS.across[corner];
        const x = numbers[at] + along * numbers[at + 2] + across * numbers[at + 4];
        const y = numbers[at + 1] + along * numbers[at + 3] + across * numbers[at + 5];
        corners[2 * corner] = scale * x + e;
        corners[2 * corner + 1] = scale * y + f;
        tints[corner] = ((255 * alpha * numbers[at + 6]) << 24) | 0xffffff;
      }
      node.batchQuad(context, frames[index].glTexture, corners, frames[index], tints, PLAIN);
    }
  }

  /** The same for Phaser's Canvas renderer. */
  renderCanvas(
    { currentContext: context }: Phaser.Renderer.Canvas.CanvasRenderer,
    stamps: Stamps,
    camera: Phaser.Cameras.Scene2D.Camera,
    parent?: Matrix,
  ): void {
    const { numbers, frames, count, alpha } = stamps;
    const { calc } = Phaser.GameObjects.GetCalcMatrix(stamps, camera, parent);
    context.save();
    context.imageSmoothingEnabled = true;
    for (let index = 0, at = 0; index < count; index++, at += NUMBERS_PER_QUAD) {
      const { source, cutX, cutY, width, height } = frames[index];
      const [x, y, alongX, alongY, acrossX, acrossY] = numbers.slice(at, at + 6);
      calc.setToContext(context);
      context.transform(alongX, alongY, acrossX, acrossY, x, y);
      context.globalAlpha = alpha * numbers[at + 6];
      context.drawImage(source.image as HTMLCanvasElement, cutX, cutY, width, height, -1, -1, 2, 2);
    }
    context.restore();
  }
}
