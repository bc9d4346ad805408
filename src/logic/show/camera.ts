import type { Size } from '../core/grid';
import { clamp } from '../core/numbers';

/** A rectangle of the canvas, in pixels. */
export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

/** Zooming in stops when this few cells span the shorter side of the view. */
const FEWEST_CELLS_IN_VIEW = 6;
/** Tracking a snake moves in until at most this many do. */
const CELLS_AROUND_TRACKED = 18;
/** From this many pixels a fitted cell is a whole number of them, which keeps its edges sharp. */
const SHARP_FROM = 12;

/** Which part of a board is in view. Board positions are in cells, so `0.5` is mid-cell. */
export class Camera {
  /** Whether it keeps the followed snake in the middle. Panning ends that. */
  tracks = false;
  private readonly board: Size;
  private view: Area = { x: 0, y: 0, width: 1, height: 1 };
  private magnification = 1;
  private centreX = 0;
  private centreY = 0;

  constructor(board: Size) {
    this.board = board;
  }

  /** The part of the canvas that the board may fill. */
  get area(): Area {
    return this.view;
  }

  /** 1 when the whole board is in view. */
  get zoom(): number {
    return this.magnification;
  }

  /** The side of a cell, in pixels. */
  get cell(): number {
    const { view, board } = this;
    const fitted = Math.min(view.width / board.width, view.height / board.height);
    return (fitted >= SHARP_FROM ? Math.floor(fitted) : fitted) * this.magnification;
  }

  /** Where the whole board lies on the canvas, in or out of view. */
  get bounds(): Area {
    const { view, board, cell } = this;
    return {
      x: Math.round(view.x + view.width / 2 - this.centreX * cell),
      y: Math.round(view.y + view.height / 2 - this.centreY * cell),
      width: board.width * cell,
      height: board.height * cell,
    };
  }

  /** The board position under a canvas position. */
  toBoard(x: number, y: number): [x: number, y: number] {
    const { bounds, cell } = this;
    return [(x - bounds.x) / cell, (y - bounds.y) / cell];
  }

  setArea(area: Area): void {
    this.view = area;
    this.centreOn(this.centreX, this.centreY);
  }

  fit(): void {
    this.tracks = false;
    this.zoomBy(1 / this.magnification);
  }

  /** Zooms about a canvas position, which stays over the same spot of the board. */
  zoomBy(factor: number, aboutX = this.middle[0], aboutY = this.middle[1]): void {
    const before = this.cell;
    const closest = this.zoomToSpan(FEWEST_CELLS_IN_VIEW);
    this.magnification = clamp(this.magnification * factor, 1, closest);
    const shift = 1 / before - 1 / this.cell;
    const [x, y] = this.middle;
    this.centreOn(this.centreX + (aboutX - x) * shift, this.centreY + (aboutY - y) * shift);
  }

  /** Drags the board by so many pixels. */
  panBy(x: number, y: number): void {
    this.tracks = false;
    this.centreOn(this.centreX - x / this.cell, this.centreY - y / this.cell);
  }

  toggleTracking(): void {
    this.tracks = !this.tracks;
    if (!this.tracks) return;
    this.zoomBy(Math.max(1, this.zoomToSpan(CELLS_AROUND_TRACKED) / this.magnification));
  }

  /** Centres the view as near to a board position as leaves no side of it needlessly empty. */
  centreOn(x: number, y: number): void {
    const within = (centre: number, pixels: number, cells: number): number => {
      const half = Math.min(pixels / this.cell, cells) / 2;
      return clamp(centre, half, cells - half);
    };
    this.centreX = within(x, this.view.width, this.board.width);
    this.centreY = within(y, this.view.height, this.board.height);
  }

  private get middle(): [x: number, y: number] {
    return [this.view.x + this.view.width / 2, this.view.y + this.view.height / 2];
  }

  private zoomToSpan(cells: number): number {
    return (Math.min(this.view.width, this.view.height) / cells / this.cell) * this.magnification;
  }
}
