import Phaser from 'phaser';
import type { Spot } from './geometry';

type Matrix = Phaser.GameObjects.Components.TransformMatrix;
type Camera = Phaser.Cameras.Scene2D.Camera;
type QuadBatch = Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;

/** A quad is its middle, half of its length and of its width as vectors, and its alpha. */
const NUMBERS_PER_QUAD = 7;
const BATCH_OPTIONS = {
  multiTexturing: true,
} as Phaser.Types.Renderer.WebGL.RenderNodes.BatchHandlerQuadRenderOptions;
/** The ways along and across a quad to each corner, in Phaser's order. */
const CORNERS = { along: [-1, -1, 1, 1], across: [-1, 1, 1, -1] };
// Phaser copies these for each quad, so one of each serves them all.
const corners = new Float32Array(8);
const tints = new Uint32Array(8);

/**
 * A list of textured rectangles that Phaser draws as one object, later ones on top. It is a Blitter
 * that can rotate: an Image for each link of each snake would take several times as long to draw.
 *
 * This is the one use of Phaser's private renderer, and the reason why its version is pinned.
 */
export class QuadLayer extends Phaser.GameObjects.Image {
  /** The number of quads. */
  count = 0;
  private readonly frames: Phaser.Textures.Frame[] = [];
  private readonly numbers: number[] = [];

  constructor(scene: Phaser.Scene) {
    super(scene, 0, 0, '__DEFAULT');
  }

  /** Draws the quads for Phaser's WebGL renderer, which calls this without a `this`. */
  renderWebGL(
    { renderNodes }: Phaser.Renderer.WebGL.WebGLRenderer,
    layer: QuadLayer,
    context: Phaser.Renderer.WebGL.DrawingContext,
    parent?: Matrix,
  ): void {
    const { numbers, frames, count, alpha } = layer;
    const camera = context.camera as Camera;
    // Neither the cameras nor the containers ever rotate, and they scale both ways alike.
    const { calc } = Phaser.GameObjects.GetCalcMatrix(layer, camera, parent, !context.useCanvas);
    const { a: scale, e: shiftX, f: shiftY } = calc;
    const batch = renderNodes.getNode('BatchHandlerQuad') as QuadBatch;
    for (let quad = 0; quad < count; quad++) {
      const at = quad * NUMBERS_PER_QUAD;
      for (let corner = 0; corner < 4; corner++) {
        const along = CORNERS.along[corner];
        const across = CORNERS.across[corner];
        const x = numbers[at] + along * numbers[at + 2] + across * numbers[at + 4];
        const y = numbers[at + 1] + along * numbers[at + 3] + across * numbers[at + 5];
        corners[2 * corner] = scale * x + shiftX;
        corners[2 * corner + 1] = scale * y + shiftY;
        tints[corner] = ((255 * alpha * numbers[at + 6]) << 24) | 0xffffff;
      }
      batch.batchQuad(context, frames[quad].glTexture, corners, frames[quad], tints, BATCH_OPTIONS);
    }
  }

  /** Draws the quads for Phaser's Canvas renderer. */
  renderCanvas(
    { currentContext: context }: Phaser.Renderer.Canvas.CanvasRenderer,
    layer: QuadLayer,
    camera: Camera,
    parent?: Matrix,
  ): void {
    const { numbers, frames, count, alpha } = layer;
    const { calc } = Phaser.GameObjects.GetCalcMatrix(layer, camera, parent);
    context.save();
    context.imageSmoothingEnabled = true;
    for (let quad = 0; quad < count; quad++) {
      const at = quad * NUMBERS_PER_QUAD;
      const { source, cutX, cutY, width, height } = frames[quad];
      const [x, y, alongX, alongY, acrossX, acrossY] = numbers.slice(at, at + 6);
      calc.setToContext(context);
      context.transform(alongX, alongY, acrossX, acrossY, x, y);
      context.globalAlpha = alpha * numbers[at + 6];
      context.drawImage(source.image as HTMLCanvasElement, cutX, cutY, width, height, -1, -1, 2, 2);
    }
    context.restore();
  }

  /** Adds a quad that is centred on a spot, `length` along its `angle` and `width` across. */
  protected addQuad(
    frame: Phaser.Textures.Frame,
    middle: Spot,
    length: number,
    width: number,
    angle: number,
    alpha: number,
  ): void {
    const { numbers } = this;
    const cos = Math.cos(angle) / 2;
    const sin = Math.sin(angle) / 2;
    const at = this.count * NUMBERS_PER_QUAD;
    numbers[at] = middle.x;
    numbers[at + 1] = middle.y;
    numbers[at + 2] = length * cos;
    numbers[at + 3] = length * sin;
    numbers[at + 4] = -width * sin;
    numbers[at + 5] = width * cos;
    numbers[at + 6] = alpha;
    this.frames[this.count] = frame;
    this.count++;
  }
}
