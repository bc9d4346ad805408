import type Phaser from 'phaser';
import { type Cell, NO_CELL } from '../../logic/core/grid';
import type { Snapshot } from '../../playback/snapshot';
import { BoardCamera } from '../camera/board-camera';
import type { Tile } from '../layout/tiles';
import type { Spot } from '../paint/geometry';
import type { Sprite } from '../paint/sprites';
import { BoardView, type Pointing, type Showing } from './board-view';

/** A cell of one of the boards. */
export interface Target {
  readonly board: number;
  readonly cell: Cell;
  /** How many cells a fingertip covers at this zoom, beyond the one in its middle. */
  readonly reach: number;
  /** Whether the food is drawn there. */
  readonly isOnFood: boolean;
}

/** A fingertip reaches this many rem. */
const FINGERTIP = 1.2;

/** Sets a scene's boards side by side, each under a Phaser camera of its own. They zoom as one. */
export class Boards {
  /** Where the pointer is. */
  pointing: (Pointing & Target) | undefined;
  /** Every view that has been needed so far. Those not in use have their cameras hidden. */
  private readonly made: BoardView[] = [];
  private views: readonly BoardView[] = [];
  private clock: Showing['clock'] | undefined;

  constructor(private readonly scene: Phaser.Scene) {}

  /** The camera of each board. */
  get cameras(): BoardCamera[] {
    return this.views.map(({ camera }) => camera);
  }

  /** Whether the cameras keep the followed snake in the middle. */
  get isTracking(): boolean {
    return this.cameras.some(({ mode }) => mode === 'track');
  }

  /** Whether anything on a board is under way. */
  get isMoving(): boolean {
    return this.views.some((view) => view.isMoving);
  }

  /** Whether the mark of a sprite is on any board just now. */
  shows(sprite: Sprite): boolean {
    return this.views.some((view) => view.shows(sprite));
  }

  /** Draws a frame. */
  show(snapshots: readonly Snapshot[], tiles: readonly Tile[], showing: Showing): void {
    // Each game has a clock of its own, and the pointed cell means nothing in another game.
    if (showing.clock !== this.clock) this.pointing = undefined;
    this.clock = showing.clock;
    if (snapshots.length !== this.views.length) this.split(snapshots.length);
    this.views.forEach((view, board) => {
      const pointing = this.pointing?.board === board ? this.pointing : undefined;
      view.camera.place(tiles[board], snapshots[board].size);
      view.show(snapshots[board], showing, pointing);
    });
  }

  /** The cell that is drawn at a place on the canvas, if there is one. */
  targetAt(at: Spot): Target | undefined {
    const found = this.locate(at);
    const drawn = found && this.views[found.board].drawn;
    if (!found || !drawn) return undefined;
    const { grid, rem } = drawn.lens;
    const { x, y } = found.spot.floor();
    if (!grid.contains(x, y)) return undefined;

    const cell = grid.cellAt(x, y);
    const reach = Math.floor(FINGERTIP * rem);
    const { food } = drawn.snapshot;
    // Where cells are tiny the food is drawn over several, about a quarter of a fingertip's reach.
    const isOnFood = food !== NO_CELL && grid.distance(cell, food) <= reach / 4;
    return { board: found.board, cell, reach, isOnFood };
  }

  /** Zooms about a place on the canvas, or else about the followed snake. */
  zoomBy(factor: number, at?: Spot): void {
    const about = at && this.locate(at)?.spot;
    for (const camera of this.cameras) camera.zoomBy(factor, about);
  }

  /** Drags the boards by so many pixels. */
  panBy(x: number, y: number): void {
    for (const camera of this.cameras) camera.panBy(x, y);
  }

  /** The board at a place on the canvas, and the spot of it that lies there. */
  private locate(at: Spot): { board: number; spot: Phaser.Math.Vector2 } | undefined {
    const below = this.scene.cameras.getCamerasBelowPointer(at as Phaser.Input.Pointer).at(0);
    const board = this.cameras.findIndex(({ camera }) => camera === below);
    return below && board >= 0 ? { board, spot: below.getWorldPoint(at.x, at.y) } : undefined;
  }

  private split(count: number): void {
    const { made } = this;
    while (made.length < count) made.push(this.newView());
    made.forEach(({ camera }, index) => camera.camera.setVisible(index < count));
    this.views = made.slice(0, count);
  }

  /** A view that only its own camera sees. */
  private newView(): BoardView {
    const { scene, made } = this;
    const camera = made.length === 0 ? scene.cameras.main : scene.cameras.add();
    const view = new BoardView(scene, new BoardCamera(camera));
    camera.ignore(made);
    for (const other of made) other.camera.camera.ignore(view);
    return view;
  }
}
