import Phaser from 'phaser';
import type { Grid } from '../logic/core/grid';
import type { Lens } from './lens';
import { PALETTE } from './palette';
import { PENS } from './sprites';
import { Stamps } from './stamps';
import { texel, Texels } from './texels';

/** Tiles of fewer pixels than this would shimmer. */
const SMALLEST_TILE = 6;

/** The chequered floor, and the hull that walls it in. */
export class Deck extends Phaser.GameObjects.Container {
  private readonly floor = new Phaser.GameObjects.Rectangle(
    this.scene,
    0,
    0,
    1,
    1,
    PALETTE.deck,
  ).setOrigin(0);
  private readonly tiles = new Texels(this.scene);
  private readonly hull = new Stamps(this.scene);
  private tiled: Grid | undefined;

  constructor(scene: Phaser.Scene) {
    super(scene);
    this.add([this.floor, this.tiles, this.hull]);
  }

  draw({ grid, zoom, rem }: Lens): void {
    const { width, height } = grid;
    const isTiled = zoom >= SMALLEST_TILE;
    this.floor.setScale(width, height).setVisible(!isTiled);
    this.tiles.setVisible(isTiled);
    if (isTiled && this.tiled !== grid) this.tile(grid);

    const gap = 0.12 * rem;
    const corners = [
      [-gap, -gap],
      [width + gap, -gap],
      [width + gap, height + gap],
      [-gap, height + gap],
      [-gap, -gap],
    ];
    this.hull.redraw(zoom, () =>
      this.hull.line(
        PENS.hull,
        corners.map(([x, y]) => ({ x, y })),
        1.3 * gap,
      ),
    );
  }

  private tile(grid: Grid): void {
    const shades = [texel(PALETTE.deck), texel(PALETTE.tile)];
    this.tiled = grid;
    this.tiles.paint(grid, false, (texels) => {
      for (let y = 0; y < grid.height; y++) {
        for (let x = 0; x < grid.width; x++) texels[grid.cellAt(x, y)] = shades[(x + y) % 2];
      }
    });
  }
}
