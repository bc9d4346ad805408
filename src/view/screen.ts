import type Phaser from 'phaser';
import { type Cell, NO_CELL } from '../logic/core/grid';
import type { Pace, Region, Snapshot } from '../playback/snapshot';
import { BoardCamera } from './board-camera';
import { BoardView, type Pointing } from './board-view';
import { type Spot, spotOf } from './geometry';
import type { Layout } from './layout';

/** A cell of one of the boards. */
export interface Target {
  readonly board: number;
  readonly cell: Cell;
  /** How many cells a fingertip covers at this zoom, beyond the one in its middle. */
  readonly reach: number;
}

/** What a screen shows in one frame. */
export interface Showing {
  readonly snapshots: readonly Snapshot[];
  readonly layout: Layout;
  readonly pace: Pace;
  /** Whether things may slide and glide. */
  readonly isAnimated: boolean;
  /** What an automatic camera frames, if not the whole board. */
  readonly field?: Region;
  /** The id of the snake that a camera may track. */
  readonly tracked?: number;
}

interface Pane {
  readonly view: BoardView;
  readonly camera: BoardCamera;
  /** What the camera keeps up with: the followed snake's head, or the cell being expanded. */
  subject?: Spot;
}

/** A scene's boards side by side, each a view under a Phaser camera of its own. They zoom as one. */
export class Screen {
  /** Where the pointer is. */
  pointing: (Pointing & Target) | undefined;
  private readonly scene: Phaser.Scene;
  private readonly made: Pane[] = [];
  private panes: readonly Pane[] = [];

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  get isMoving(): boolean {
    return this.panes.some(({ view, camera }) => view.isMoving || camera.isMoving);
  }

  /** Whether the boards are too fine for sprites. */
  get isFar(): boolean {
    return this.panes.some(({ view }) => view.isFar);
  }

  /** Whether a lone board is larger than the room that the HUD leaves it. */
  get isCloseUp(): boolean {
    return this.panes.length === 1 && this.panes[0].camera.isCloseUp;
  }

  get isTracking(): boolean {
    return this.panes.some(({ camera }) => camera.mode === 'track');
  }

  show({ snapshots, layout, pace, isAnimated, field, tracked }: Showing): void {
    if (snapshots.length !== this.panes.length) this.split(snapshots.length);
    this.panes.forEach((pane, index) => {
      const { view, camera } = pane;
      const snapshot = snapshots[index];
      camera.place(layout.tiles[index], snapshot.size);
      view.take(snapshot, camera.lens, isAnimated ? pace : undefined);

      const { grid } = camera.lens;
      const figure = tracked === undefined ? undefined : snapshot.figures.at(tracked);
      const expanded = snapshot.marks.search?.closed.at(-1)?.cell;
      pane.subject = expanded ? spotOf(grid, expanded) : figure && view.headOf(figure, camera.lens);
      if (camera.mode === 'auto') {
        camera.frame(
          field,
          snapshot.food === NO_CELL ? undefined : spotOf(grid, snapshot.food),
          pace.paused,
          isAnimated,
        );
      } else if (!pane.subject) camera.mode = 'free';
      else if (camera.mode !== 'free') camera.keepUpWith(pane.subject);
      view.draw(camera.lens, this.pointing?.board === index ? this.pointing : undefined);
    });
  }

  /** The cell at a place on the canvas, if there is one. */
  targetAt(x: number, y: number): Target | undefined {
    const board = this.paneAt(x, y);
    if (board < 0) return undefined;
    const { camera, lens } = this.panes[board].camera;
    const spot = camera.getWorldPoint(x, y).floor();
    if (!lens.grid.contains(spot.x, spot.y)) return undefined;
    return { board, cell: lens.grid.cellAt(spot.x, spot.y), reach: Math.floor(1.2 * lens.rem) };
  }

  /** Zooms about a place on the canvas, or else about the followed snake. */
  zoomBy(factor: number, at?: Spot): void {
    const pointed =
      at && this.panes[this.paneAt(at.x, at.y)]?.camera.camera.getWorldPoint(at.x, at.y);
    for (const { camera, subject } of this.panes) camera.zoomBy(factor, pointed ?? subject);
  }

  /** Drags the boards by so many pixels. */
  panBy(x: number, y: number): void {
    for (const { camera } of this.panes) camera.panBy(x, y);
  }

  fit(): void {
    for (const { camera } of this.panes) camera.fit();
  }

  toggleTracking(): void {
    const { isTracking } = this;
    for (const { camera } of this.panes) {
      if (isTracking) camera.mode = 'free';
      else camera.track();
    }
  }

  /** Gives the cameras back to the game, as a new one begins. */
  release(): void {
    for (const { camera } of this.made) camera.mode = 'auto';
  }

  private paneAt(x: number, y: number): number {
    return this.panes.findIndex(({ camera: { camera } }) => {
      return (
        x >= camera.x &&
        y >= camera.y &&
        x < camera.x + camera.width &&
        y < camera.y + camera.height
      );
    });
  }

  private split(count: number): void {
    const { scene, made } = this;
    while (made.length < count) {
      const camera = made.length === 0 ? scene.cameras.main : scene.cameras.add();
      const view = new BoardView(scene);
      for (const other of made) {
        view.cameraFilter |= other.camera.camera.id;
        other.view.cameraFilter |= camera.id;
      }
      made.push({ view, camera: new BoardCamera(camera) });
    }
    made.forEach(({ camera }, index) => camera.camera.setVisible(index < count));
    this.panes = made.slice(0, count);
  }
}
