import type { Cell } from '../../logic/core/grid';
import type { Trail } from '../../playback/snapshot';
import type { Lens } from '../camera/lens';
import { between, heading, type Spot, spotOf } from '../paint/geometry';
import type { Sprite } from '../paint/sprites';
import { Stamps } from '../paint/stamps';

/** Stamps sprites on the cells of a board, at the size that suits its camera. */
export class BoardStamps extends Stamps {
  /** It is set by {@link repaint}, before anything is stamped. */
  lens!: Lens;

  /** Replaces the layer with whatever `draw` stamps. */
  repaint(lens: Lens, draw: (stamps: BoardStamps) => void): void {
    this.lens = lens;
    this.redraw(lens.zoom, () => draw(this));
  }

  /** The middle of a cell. */
  spot(cell: Cell): Spot {
    return spotOf(this.lens.grid, cell);
  }

  /** Whether a cell is in view, or within `margin` cells of it. */
  sees(cell: Cell, margin = 1): boolean {
    const { grid, view } = this.lens;
    const x = grid.xOf(cell) - view.x;
    const y = grid.yOf(cell) - view.y;
    return Math.min(x, y) >= -margin && Math.max(x - view.width, y - view.height) < margin - 1;
  }

  /** Stamps a sprite on each of the cells that is in view. */
  fill(sprite: Sprite, cells: Iterable<Cell> = [], alpha = 1, size = 1): void {
    for (const cell of cells) {
      if (this.sees(cell)) this.put(sprite, this.spot(cell), size, alpha);
    }
  }

  /** Calls back with the middle and the angle of each step of a trail that is in view. */
  eachStep(trail: Trail = [], draw: (middle: Spot, angle: number) => void): void {
    for (let step = 1; step < trail.length; step++) {
      if (!this.sees(trail[step], 2)) continue;
      const from = this.spot(trail[step - 1]);
      const to = this.spot(trail[step]);
      draw(between(from, to, 0.5), heading(from, to));
    }
  }

  /** The ends of a trail and the cells at which it turns. */
  cornersOf(trail: Trail): Spot[] {
    const isEnd = (at: number): boolean => at === 0 || at === trail.length - 1;
    const turnsAt = (at: number): boolean =>
      trail[at + 1] - trail[at] !== trail[at] - trail[at - 1];
    return trail.filter((_, at) => isEnd(at) || turnsAt(at)).map((cell) => this.spot(cell));
  }
}
