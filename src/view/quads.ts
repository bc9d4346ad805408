import Phaser from 'phaser';
import type { Spot } from './geometry';

type Matrix = Phaser.GameObjects.Components.TransformMatrix;

/** A quad is its middle, half of its length and of its width as vectors, and its alpha. */
const NUMBERS_PER_QUAD = 7;
const PLAIN = {
  multiTexturing: true,
} as Phaser.Types.Renderer.WebGL.RenderNodes.BatchHandlerQuadRenderOptions;

/**
 * Any number of turned and stretched frames as one game object. It is a Blitter that can rotate: an
 * Image for each link of each snake would take several times as long to draw.
 */
export class Quads extends Phaser.GameObjects.Image {
  private readonly frames: Phaser.Textures.Frame[] = [];
  private readonly numbers: number[] = [];
  private used = 0;

  constructor(scene: Phaser.Scene) {
    super(scene, 0, 0, '__DEFAULT');
  }

  get count(): number {
    return this.used;
  }

  /** Called by Phaser's WebGL renderer. */
  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    quads: Quads,
    context: Phaser.Renderer.WebGL.DrawingContext,
    parent?: Matrix,
  ): void {
    const { numbers, frames, used, alpha } = quads;
    const camera = context.camera as Phaser.Cameras.Scene2D.Camera;
    // Neither the cameras nor the containers ever rotate, and they scale both ways alike.
    const {
      a: scale,
      e,
      f,
    } = Phaser.GameObjects.GetCalcMatrix(quads, camera, parent, !context.useCanvas).calc;
    const node = renderer.renderNodes.getNode(
      'BatchHandlerQuad',
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
    for (let index = 0, at = 0; index < used; index++) {
      const { glTexture, u0, v0, u1, v1 } = frames[index];
      const x = scale * numbers[at++] + e;
      const y = scale * numbers[at++] + f;
      const alongX = scale * numbers[at++];
      const alongY = scale * numbers[at++];
      const acrossX = scale * numbers[at++];
      const acrossY = scale * numbers[at++];
      const tint = ((255 * alpha * numbers[at++]) << 24) | 0xffffff;
      // prettier-ignore
      node.batch(
        context, glTexture,
        x - alongX - acrossX, y - alongY - acrossY, x - alongX + acrossX, y - alongY + acrossY,
        x + alongX - acrossX, y + alongY - acrossY, x + alongX + acrossX, y + alongY + acrossY,
        u0, v0, u1 - u0, v1 - v0,
        Phaser.TintModes.MULTIPLY, tint, tint, tint, tint, PLAIN,
      );
    }
  }

  /** Called by Phaser's Canvas renderer. */
  renderCanvas(
    { currentContext: context }: Phaser.Renderer.Canvas.CanvasRenderer,
    quads: Quads,
    camera: Phaser.Cameras.Scene2D.Camera,
    parent?: Matrix,
  ): void {
    const { numbers, frames, used, alpha } = quads;
    const { a: scale, e, f } = Phaser.GameObjects.GetCalcMatrix(quads, camera, parent).calc;
    context.save();
    context.imageSmoothingEnabled = true;
    for (let index = 0; index < used; index++) {
      const { source, cutX, cutY, cutWidth, cutHeight } = frames[index];
      const at = index * NUMBERS_PER_QUAD;
      const scaled = (field: number): number => scale * numbers[at + field];
      context.setTransform(
        scaled(2),
        scaled(3),
        scaled(4),
        scaled(5),
        scaled(0) + e,
        scaled(1) + f,
      );
      context.globalAlpha = alpha * numbers[at + 6];
      context.drawImage(
        source.image as HTMLCanvasElement,
        cutX,
        cutY,
        cutWidth,
        cutHeight,
        -1,
        -1,
        2,
        2,
      );
    }
    context.restore();
  }

  protected clear(): void {
    this.used = 0;
  }

  /** Adds a frame centred on a spot, `length` along its `angle` and `width` across. */
  protected push(
    frame: Phaser.Textures.Frame,
    { x, y }: Spot,
    length: number,
    width: number,
    angle: number,
    alpha: number,
  ): void {
    const { numbers } = this;
    const cos = Math.cos(angle) / 2;
    const sin = Math.sin(angle) / 2;
    let at = this.used * NUMBERS_PER_QUAD;
    this.frames[this.used++] = frame;
    numbers[at++] = x;
    numbers[at++] = y;
    numbers[at++] = length * cos;
    numbers[at++] = length * sin;
    numbers[at++] = -width * sin;
    numbers[at++] = width * cos;
    numbers[at] = alpha;
  }
}
