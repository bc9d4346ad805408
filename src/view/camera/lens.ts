import type Phaser from 'phaser';
import type { Grid } from '../../logic/core/grid';

/** How a camera sees a board, which decides what is worth drawing and how finely. */
export interface Lens {
  readonly grid: Grid;
  /** Pixels a cell. */
  readonly zoom: number;
  /** The page's text size, in cells. Marks that must stay legible are measured by it. */
  readonly rem: number;
  /**
   * A cell, or a rem where that is larger: the size of a mark that must never be too
   * small to see.
   */
  readonly unit: number;
  /** All that the camera shows. */
  readonly view: Phaser.Geom.Rectangle;
}
