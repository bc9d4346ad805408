import { frameOf } from './atlas';
import type { Spot } from './geometry';
import { QuadLayer } from './quad-layer';
import { RECIPES, type Sprite } from './sprites';

/** A layer of sprites that is cleared and stamped afresh for each frame. Later ones lie on top. */
export class Stamps extends QuadLayer {
  private readonly stamped = new Uint8Array(RECIPES.length);
  private zoom = 1;

  /** Replaces the layer with whatever `draw` stamps, sharp at `zoom` pixels a unit. */
  redraw(zoom: number, draw: () => void): void {
    this.zoom = zoom;
    this.count = 0;
    this.stamped.fill(0);
    draw();
  }

  /** Whether a sprite is on the layer. */
  shows(sprite: Sprite): boolean {
    return this.stamped[sprite] === 1;
  }

  /** Stamps a square sprite centred on a spot, turned clockwise by `angle` radians. */
  put(sprite: Sprite, spot: Spot, size: number, alpha = 1, angle = 0): void {
    this.stretch(sprite, spot, size, size, angle, alpha);
  }

  /** Stamps a sprite centred on a spot, `length` along its `angle` and `width` across. */
  stretch(sprite: Sprite, spot: Spot, length: number, width: number, angle = 0, alpha = 1): void {
    this.stamped[sprite] = 1;
    this.addQuad(frameOf(this.scene, sprite, width * this.zoom), spot, length, width, angle, alpha);
  }
}
