import type Phaser from 'phaser';
import type { Cell } from '../../logic/core/grid';
import type { Snapshot } from '../../playback/snapshot';
import { BoardCamera } from '../camera/board-camera';
import type { Layout } from '../camera/layout';
import type { Spot } from '../paint/geometry';
import type { Sprite } from '../paint/sprites';
import { BoardView, type Pointing, type Showing } from './board-view';

/** A cell of one of the boards. */
export interface Target {
  readonly board: number;
  readonly cell: Cell;
  /** How many cells a fingertip covers at this zoom, beyond the one in its middle. */
  readonly reach: number;
}

/** A scene's boards side by side, each a view under a Phaser camera of its own. They zoom as one. */
export class Boards {
  /** Where the pointer is. */
  pointing: (Pointing & Target) | undefined;
  private readonly made: BoardView[] = [];
  private views: readonly BoardView[] = [];
  private clock: Showing['clock'] | undefined;

  constructor(private readonly scene: Phaser.Scene) {}

  get cameras(): BoardCamera[] {
    return this.views.map(({ camera }) => camera);
  }

  get isMoving(): boolean {
    return this.views.some((view) => view.isMoving);
  }

  /** Whether a sprite is on any board just now. */
  shows(sprite: Sprite): boolean {
    return this.views.some((view) => view.shows(sprite));
  }

  /** Whether a lone board is larger than the room that the HUD leaves it. */
  get isCloseUp(): boolean {
    return this.views.length === 1 && this.views[0].camera.isCloseUp;
  }

  /** Draws a frame. Another clock means a new game, which takes the cameras back from the viewer. */
  show(snapshots: readonly Snapshot[], { tiles }: Layout, showing: Showing): void {
    // Its cell means nothing on another board.
    if (showing.clock !== this.clock) this.pointing = undefined;
    if (snapshots.length !== this.views.length) this.split(snapshots.length);
    this.views.forEach((view, board) => {
      if (showing.clock !== this.clock) view.camera.mode = 'auto';
      view.camera.place(tiles[board], snapshots[board].size);
      const pointing = this.pointing?.board === board ? this.pointing : undefined;
      view.show(snapshots[board], showing, pointing);
    });
    this.clock = showing.clock;
  }

  /** The cell at a place on the canvas, if there is one. */
  targetAt(at: Spot): Target | undefined {
    const { board, spot } = this.locate(at);
    if (!spot) return undefined;
    const { grid, rem } = this.cameras[board].lens;
    const { x, y } = spot.floor();
    if (!grid.contains(x, y)) return undefined;
    return { board, cell: grid.cellAt(x, y), reach: Math.floor(1.2 * rem) };
  }

  /** Zooms about a place on the canvas, or else about the followed snake. */
  zoomBy(factor: number, at?: Spot): void {
    const about = at && this.locate(at).spot;
    for (const camera of this.cameras) camera.zoomBy(factor, about);
  }

  /** Drags the boards by so many pixels. */
  panBy(x: number, y: number): void {
    for (const camera of this.cameras) camera.panBy(x, y);
  }

  /** The board at a place on the canvas, and the spot of it that lies there. */
  private locate(at: Spot): { board: number; spot?: Phaser.Math.Vector2 } {
    const below = this.scene.cameras.getCamerasBelowPointer(at as Phaser.Input.Pointer).at(0);
    const board = this.cameras.findIndex(({ camera }) => camera === below);
    return { board, spot: board < 0 ? undefined : below?.getWorldPoint(at.x, at.y) };
  }

  private split(count: number): void {
    const { scene, made } = this;
    while (made.length < count) {
      const camera = made.length === 0 ? scene.cameras.main : scene.cameras.add();
      const view = new BoardView(scene, new BoardCamera(camera));
      for (const other of made) {
        view.cameraFilter |= other.camera.camera.id;
        other.cameraFilter |= camera.id;
      }
      made.push(view);
    }
    made.forEach(({ camera }, index) => camera.camera.setVisible(index < count));
    this.views = made.slice(0, count);
  }
}
