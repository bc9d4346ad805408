import Phaser from 'phaser';
import { Grid, type Size } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import { cellSizeIn, type Tile } from '../layout/tiles';
import type { Spot } from '../paint/geometry';
import type { Lens } from './lens';

/**
 * What a camera looks at: the middle of its view, in cells, and how much of the board
 * that takes in.
 */
export interface Shot extends Spot {
  /** It is 1 when the whole board just fits, and a half when cells are twice as large. */
  readonly breadth: number;
}

/**
 * Who moves a camera. In all but `auto` the viewer has taken it: `escort` keeps the followed snake
 * in view, and `track` keeps it in the middle.
 */
export type CameraMode = 'auto' | 'free' | 'escort' | 'track';

/**
 * The fewest cells across the shorter side of the view: that the viewer can zoom to,
 * and when tracking.
 */
const FEWEST_CELLS = { viewer: 6, tracking: 18 };
/** An escorted snake may stray this share of the view from its middle. */
const ESCORT_SLACK = 0.35;

/** One Phaser camera over one board, and the ways in which the viewer moves it. */
export class BoardCamera {
  mode: CameraMode = 'auto';
  grid = new Grid({ width: 1, height: 1 });
  /** Where the camera is, or is gliding to. Phaser's bounds keep the real view on the board. */
  goal: Shot = { x: 0, y: 0, breadth: 1 };
  private tile!: Tile;
  private followed: number | undefined;
  private subject: Spot | undefined;
  private lastLens: Lens | undefined;

  constructor(readonly camera: Phaser.Cameras.Scene2D.Camera) {}

  /** Whether it is gliding. */
  get isMoving(): boolean {
    return this.camera.panEffect.isRunning;
  }

  /** Whether it shows less than the whole board. */
  get isCloseUp(): boolean {
    return this.camera.zoom > this.wholeZoom;
  }

  /** The side of a cell in rem, when the whole board is in view. */
  get wholeCellSize(): number {
    return this.wholeZoom / this.tile.rem;
  }

  /** The shot of the whole board. */
  get whole(): Shot {
    return { x: this.grid.width / 2, y: this.grid.height / 2, breadth: 1 };
  }

  /** How the board is seen. It is the same object for as long as the camera stands still. */
  get lens(): Lens {
    const { grid, lastLens } = this;
    const { zoom, displayWidth: width, displayHeight: height } = this.camera;
    const { x, y } = this.shot;
    const view = new Phaser.Geom.Rectangle(x - width / 2, y - height / 2, width, height);
    const rem = this.tile.rem / zoom;
    const isSame = lastLens?.grid === grid && lastLens.rem === rem && lastLens.zoom === zoom;
    if (isSame && Phaser.Geom.Rectangle.Equals(lastLens.view, view)) return lastLens;
    this.lastLens = { grid, zoom, rem, unit: Math.max(1, rem), view };
    return this.lastLens;
  }

  /** Puts the camera on its part of the canvas, once a frame. */
  place(tile: Tile, size: Size): void {
    const { x, y, width, height } = tile.viewport;
    const hasMoved = tile !== this.tile;
    this.tile = tile;
    this.camera.setViewport(x, y, width, height);
    if (size.width !== this.grid.width || size.height !== this.grid.height) {
      this.grid = new Grid(size);
      this.cutTo(this.whole);
    } else if (hasMoved || !this.isMoving) this.cutTo(this.goal);
    else this.setBounds();
  }

  /** The cells across and down that a shot has room for. */
  spanOf({ breadth }: Pick<Shot, 'breadth'>): Size {
    const { inner } = this.tile;
    const zoom = this.wholeZoom / breadth;
    return { width: inner.width / zoom, height: inner.height / zoom };
  }

  /** The breadth at which the shorter side of the view has so many cells, or the whole board. */
  breadthOf(cells: number): number {
    const { width, height } = this.spanOf(this.whole);
    return Math.min(1, cells / Math.min(width, height));
  }

  /** Shows a shot at once. */
  cutTo(shot: Shot): void {
    const { camera } = this;
    camera.panEffect.reset();
    camera.zoomEffect.reset();
    camera.setZoom(this.wholeZoom / shot.breadth);
    this.setBounds();
    camera.centerOn(shot.x, shot.y);
    this.goal = shot;
  }

  /** Moves to a shot over so many milliseconds. */
  glideTo(shot: Shot, ms: number): void {
    const { camera } = this;
    const zoom = this.wholeZoom / shot.breadth;
    const ease = Phaser.Math.Easing.Sine.InOut;
    camera.pan(shot.x, shot.y, ms, ease, true);
    camera.zoomTo(zoom, ms, evenInBreadth(camera.zoom, zoom, ease), true);
    this.goal = shot;
  }

  /**
   * Keeps a subject in view, once a frame, if the mode asks for that.
   *
   * @param followed The id of the followed snake. Following another brings that one into view.
   */
  keepUpWith(followed: number | undefined, subject: Spot | undefined): void {
    if (followed !== this.followed && this.mode === 'free') this.mode = 'escort';
    this.followed = followed;
    this.subject = subject;
    if (this.mode === 'auto' || this.mode === 'free') return;
    if (subject) this.cutTo(this.shotOf(subject));
    else this.mode = 'free';
  }

  /** Starts tracking, from near enough to see one snake well. */
  startTracking(): void {
    const { shot } = this;
    this.mode = 'track';
    this.cutTo({ ...shot, breadth: Math.min(shot.breadth, this.breadthOf(FEWEST_CELLS.tracking)) });
  }

  /** Zooms about a spot of the board, which stays where it is on the canvas. */
  zoomBy(factor: number, about: Spot = this.subject ?? this.shot): void {
    const { x, y, breadth: before } = this.shot;
    const breadth = clamp(before / factor, this.breadthOf(FEWEST_CELLS.viewer), 1);
    const kept = breadth / before;
    if (kept === 1) return;
    if (this.mode !== 'track') this.mode = 'escort';
    this.cutTo({ x: about.x + (x - about.x) * kept, y: about.y + (y - about.y) * kept, breadth });
  }

  /** Drags the board by so many pixels. */
  panBy(across: number, down: number): void {
    if (!this.isCloseUp) return;
    const { shot } = this;
    const { zoom } = this.camera;
    this.mode = 'free';
    this.cutTo({ ...shot, x: shot.x - across / zoom, y: shot.y - down / zoom });
  }

  /** Shows the whole board. If the viewer has that already, hands the camera back. */
  fit(): void {
    this.mode = this.mode === 'auto' || this.isCloseUp ? 'free' : 'auto';
    this.cutTo(this.whole);
  }

  /** What is in view just now. */
  private get shot(): Shot {
    const { scrollX, scrollY, width, height, zoom } = this.camera;
    const breadth = this.isMoving ? this.wholeZoom / zoom : this.goal.breadth;
    return { x: scrollX + width / 2, y: scrollY + height / 2, breadth };
  }

  private get wholeZoom(): number {
    return cellSizeIn(this.tile, this.grid);
  }

  /** The shot nearest to the present one that has a subject where the mode wants it. */
  private shotOf({ x, y }: Spot): Shot {
    const { shot } = this;
    const { width, height } = this.spanOf(shot);
    const slack = this.mode === 'track' ? 0 : ESCORT_SLACK;
    return {
      x: clamp(shot.x, x - slack * width, x + slack * width),
      y: clamp(shot.y, y - slack * height, y + slack * height),
      breadth: shot.breadth,
    };
  }

  /** Bounds the view to the board and its margin. Where that leaves room, the board is centred. */
  private setBounds(): void {
    const { camera, grid } = this;
    const { viewport, inner } = this.tile;
    const margins = (viewport.width - inner.width) / camera.zoom;
    const width = Math.max(grid.width + margins, camera.displayWidth);
    const height = Math.max(grid.height + margins, camera.displayHeight);
    camera.setBounds((grid.width - width) / 2, (grid.height - height) / 2, width, height);
  }
}

/**
 * An easing of the zoom under which the view's breadth changes in step with a pan. Whatever is in
 * view at both ends of a glide then stays in view all the way.
 */
function evenInBreadth(from: number, to: number, ease: (t: number) => number): typeof ease {
  return (progress) => {
    const share = ease(progress);
    return (share * from) / (share * from + (1 - share) * to);
  };
}
