import Phaser from 'phaser';
import { Grid, type Size } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import type { Region } from '../../playback/snapshot';
import type { Pace } from '../board/motion';
import type { Spot } from '../paint/geometry';
import type { Tile } from './layout';
import type { Lens } from './lens';

/** The fewest cells across the shorter side of the view, by who is zooming. */
const FEWEST_CELLS = { viewer: 6, auto: 9, tracking: 18 };
/** Cells of margin round the field. */
const FIELD_MARGIN = 1;
/** Milliseconds of a glide. */
const GLIDE_MS = { closing: 4000, widening: 1600, paused: 500 };
/** The camera closes in only for a view that is at most this share of the present one. */
const WORTH_CLOSING = 0.93;
/** Closing in less than this from the whole board would only trim its edges. */
const LEAST_CLOSING = 0.88;

/** What the camera looks at. `reach` is the width of its view: 1 when the whole board just fits. */
interface Focus {
  x: number;
  y: number;
  reach: number;
}

/** Steers one Phaser camera over one board. */
export class BoardCamera {
  /** `auto` frames the field; `escort` keeps the followed snake in view, and `track` in the middle. */
  mode: 'auto' | 'fitted' | 'free' | 'escort' | 'track' = 'auto';
  /** What it may keep up with: the followed snake's head, or the cell being expanded. */
  subject: Spot | undefined;
  private readonly focus: Focus = { x: 0, y: 0, reach: 1 };
  private goal: Focus = this.focus;
  private glide: Phaser.Tweens.Tween | undefined;
  private grid = new Grid({ width: 1, height: 1 });
  private tile!: Tile;
  private sighted: { key: string; lens: Lens } | undefined;

  constructor(readonly camera: Phaser.Cameras.Scene2D.Camera) {
    camera.startFollow(this.focus);
  }

  get isMoving(): boolean {
    return this.glide?.isPlaying() ?? false;
  }

  get isCloseUp(): boolean {
    return this.focus.reach < 1;
  }

  /** How the board is seen. It is the same object for as long as the camera stands still. */
  get lens(): Lens {
    const { focus, grid, tile, zoom } = this;
    const key = JSON.stringify([focus, tile, grid.width, grid.height]);
    if (this.sighted?.key !== key) {
      const [view, clear] = [tile.viewport, tile.clear].map((area) => this.onBoard(area, focus));
      const rem = tile.rem / zoom;
      this.sighted = { key, lens: { grid, zoom, rem, unit: Math.max(1, rem), view, clear } };
      this.camera.setZoom(zoom);
    }
    return this.sighted.lens;
  }

  private get zoom(): number {
    return this.fittedZoom / this.focus.reach;
  }

  private get fittedZoom(): number {
    const { board } = this.tile;
    return Math.min(board.width / this.grid.width, board.height / this.grid.height);
  }

  /** Puts the camera on its part of the canvas. Another size of board starts it afresh. */
  place(tile: Tile, size: Size): void {
    const { viewport, board } = tile;
    this.tile = tile;
    this.camera.setViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    this.camera.setOrigin(
      (board.x + board.width / 2 - viewport.x) / viewport.width,
      (board.y + board.height / 2 - viewport.y) / viewport.height,
    );
    if (size.width !== this.grid.width || size.height !== this.grid.height) {
      this.grid = new Grid(size);
      this.mode = 'auto';
      this.moveTo(this.framing());
    }
    Object.assign(this.focus, this.within(this.focus));
  }

  /** Moves as its mode asks, once a frame. */
  steer(field: Region | undefined, food: Spot | undefined, pace: Pace): void {
    if (this.mode === 'auto') this.frame(field, food, pace);
    if (this.mode !== 'escort' && this.mode !== 'track') return;
    if (this.subject) this.keepUpWith(this.subject);
    else this.mode = 'free';
  }

  /** Eases toward a field, or the whole board, but cuts to it rather than leave `food` out of view. */
  private frame(field: Region | undefined, food: Spot | undefined, pace: Pace): void {
    const wanted = this.framing(field);
    const { x, y, width, height } = field ?? { x: 0, y: 0, ...this.grid };
    const shows = (focus: Focus, spot: Spot): boolean =>
      this.onBoard(this.tile.board, focus).contains(spot.x, spot.y);
    const corners = [
      { x: x + 0.1, y: y + 0.1 },
      { x: x + width - 0.1, y: y + height - 0.1 },
    ];
    const time = (ms: number): number => (pace.isAnimated ? ms : 0);
    if (food && !shows(this.focus, food)) this.moveTo(wanted);
    else if (JSON.stringify(wanted) === JSON.stringify(this.goal)) return;
    else if (pace.clock.paused) this.moveTo(wanted, time(GLIDE_MS.paused));
    else if (!corners.every((corner) => shows(this.goal, corner))) {
      this.moveTo(wanted, time(GLIDE_MS.widening));
    } else if (!this.isMoving && wanted.reach < WORTH_CLOSING * this.goal.reach) {
      this.moveTo(wanted, time(GLIDE_MS.closing));
    }
  }

  /**
   * Keeps a spot in the middle when tracking, and else just inside the view. Phaser's dead zone
   * takes the middle of the viewport for that of the view, and so is far off beside a HUD column.
   */
  private keepUpWith({ x, y }: Spot): void {
    const { width, height } = this.onBoard(this.tile.board, this.focus);
    const slack = this.mode === 'track' ? 0 : 0.35;
    this.moveTo({
      x: clamp(this.focus.x, x - slack * width, x + slack * width),
      y: clamp(this.focus.y, y - slack * height, y + slack * height),
      reach: this.focus.reach,
    });
  }

  /** Starts tracking, from near enough to see one snake well, or stops. */
  track(starts: boolean): void {
    const reach = Math.min(this.focus.reach, this.reachOf(FEWEST_CELLS.tracking));
    this.mode = starts ? 'track' : 'free';
    if (starts) this.moveTo({ ...this.focus, reach });
  }

  /** Zooms about a spot of the board, which stays where it is on the canvas. */
  zoomBy(factor: number, about: Spot = this.subject ?? this.focus): void {
    const { x, y, reach: before } = this.focus;
    const reach = clamp(before / factor, this.reachOf(FEWEST_CELLS.viewer), 1);
    const kept = reach / before;
    if (this.mode !== 'track' && kept !== 1) this.mode = 'escort';
    this.moveTo({ x: about.x + (x - about.x) * kept, y: about.y + (y - about.y) * kept, reach });
  }

  /** Drags the board by so many pixels. */
  panBy(x: number, y: number): void {
    const { focus, zoom } = this;
    if (this.isCloseUp) this.mode = 'free';
    this.moveTo({ ...focus, x: focus.x - x / zoom, y: focus.y - y / zoom });
  }

  /** Shows the whole board. If the viewer has that already, hands the camera back. */
  fit(): void {
    this.mode = this.mode === 'auto' || this.isCloseUp ? 'fitted' : 'auto';
    this.moveTo(this.framing());
  }

  private framing(field?: Region): Focus {
    const { grid, tile, fittedZoom } = this;
    if (!field) return { x: grid.width / 2, y: grid.height / 2, reach: 1 };
    const reach = Math.max(
      ((field.width + 2 * FIELD_MARGIN) * fittedZoom) / tile.board.width,
      ((field.height + 2 * FIELD_MARGIN) * fittedZoom) / tile.board.height,
      this.reachOf(FEWEST_CELLS.auto),
    );
    return this.within({
      x: field.x + field.width / 2,
      y: field.y + field.height / 2,
      reach: reach > LEAST_CLOSING ? 1 : reach,
    });
  }

  private moveTo(goal: Focus, duration = 0): void {
    this.glide?.stop();
    this.goal = this.within(goal);
    const glide = { targets: this.focus, ...this.goal, duration, ease: 'Sine.easeInOut' };
    this.glide = duration > 0 ? this.camera.scene.tweens.add(glide) : undefined;
    if (!this.glide) Object.assign(this.focus, this.goal);
  }

  /** The nearest focus that leaves no side of the view needlessly empty. */
  private within({ x, y, reach }: Focus): Focus {
    const limit = (centre: number, pixels: number, cells: number): number => {
      const half = Math.min((pixels * reach) / this.fittedZoom, cells) / 2;
      return clamp(centre, half, cells - half);
    };
    const [{ board }, { width, height }] = [this.tile, this.grid];
    return { x: limit(x, board.width, width), y: limit(y, board.height, height), reach };
  }

  private reachOf(cells: number): number {
    const { board } = this.tile;
    return Math.min(1, (cells * this.fittedZoom) / Math.min(board.width, board.height));
  }

  /** What a part of the canvas would show of the board, with the camera on a focus. */
  private onBoard(area: Region, { x, y, reach }: Focus): Phaser.Geom.Rectangle {
    const { board } = this.tile;
    const cells = reach / this.fittedZoom;
    return new Phaser.Geom.Rectangle(
      x + (area.x - board.x - board.width / 2) * cells,
      y + (area.y - board.y - board.height / 2) * cells,
      area.width * cells,
      area.height * cells,
    );
  }
}
