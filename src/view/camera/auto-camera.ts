import type { Region, Snapshot } from '../../playback/snapshot';
import type { Timing } from '../board/motion';
import { spotOf } from '../paint/geometry';
import type { BoardCamera, Shot } from './board-camera';

/** What a camera could frame, if not the whole board. */
export interface Framing {
  /** The cells that are still in play. */
  readonly field?: Region;
  /** The hunters and the food. It is framed only where the whole board is too small to read. */
  readonly hunt?: Region;
  /** The id of the followed snake. */
  readonly followed?: number;
}

/** The smallest cells, in rem, in which a snake can be made out, and in which its decision can. */
const READABLE = { snake: 0.65, decision: 2 };
/** The fewest cells across the shorter side of the view: round the field, and round a hunt. */
const FEWEST_CELLS = { field: 9, hunt: 24 };
/** A hunt gets this share more room than it needs, so that it seldom runs out of the view. */
const HUNT_SLACK = 0.2;
const GLIDE_MS = { opening: 6500, closing: 4000, widening: 1800, paused: 500 };
/** The camera closes in only for a view that is at most this share of the present one. */
const WORTH_CLOSING = 0.93;
/** Closing in less than this from the whole board would only trim its edges. */
const LEAST_CLOSING = 0.88;

/** Moves a camera to where the game is, for as long as the viewer has not taken it. */
export class AutoCamera {
  private clock: Timing['clock'] | undefined;
  /** The last focus that a snapshot had, and the one that the camera has closed in on. */
  private offeredFocus: Region | undefined;
  private focus: Region | undefined;
  private isWidening = false;

  constructor(private readonly camera: BoardCamera) {}

  /** Chooses what to frame and sets off for it, once a frame. */
  steer(snapshot: Snapshot, showing: Timing & Framing): void {
    const { camera } = this;
    // Each game has a clock of its own, and a new game takes the camera back from the viewer.
    const isNewGame = showing.clock !== this.clock;
    this.clock = showing.clock;
    if (isNewGame) camera.mode = 'auto';
    this.takeFocus(snapshot, showing);
    if (camera.mode !== 'auto') return;

    const hunt = camera.wholeCellSize < READABLE.snake ? showing.hunt : undefined;
    const region = this.focus ?? showing.field ?? hunt;
    const wanted = region && region === hunt ? this.shotOfHunt(hunt) : this.shotOf(region);
    if (!isNewGame) this.approach(wanted, region, showing);
    else if (hunt && isGliding(showing)) this.reveal(snapshot, wanted);
    else camera.cutTo(wanted);
  }

  /** A snapshot's focus is closed in on if it is too small to read, until the game plays on. */
  private takeFocus({ focus }: Snapshot, { clock, followed }: Timing & Framing): void {
    const { camera } = this;
    const isSmall = camera.isCloseUp || camera.wholeCellSize < READABLE.decision;
    if (focus && focus !== this.offeredFocus && isSmall) {
      this.focus = focus;
      camera.mode = 'auto';
    }
    this.offeredFocus = focus;
    if (!clock.isPaused || followed === undefined) this.focus = undefined;
  }

  /** Opens close on the first snake, and pulls back to show how far it has to go. */
  private reveal({ snakes }: Snapshot, wanted: Shot): void {
    const { camera } = this;
    const head = spotOf(camera.grid, snakes[0].cells[0]);
    camera.cutTo({ ...head, breadth: camera.breadthOf(FEWEST_CELLS.hunt) });
    camera.glideTo(wanted, GLIDE_MS.opening);
    this.isWidening = true;
  }

  /** In play it widens soon, closes in slowly, and otherwise holds still. */
  private approach(wanted: Shot, region: Region | undefined, timing: Timing): void {
    const { camera } = this;
    const { goal, isMoving } = camera;
    if (wanted.x === goal.x && wanted.y === goal.y && wanted.breadth === goal.breadth) return;
    if (timing.clock.isPaused) return this.move(wanted, GLIDE_MS.paused, timing);
    // Setting off afresh at every tick, a glide would never gather speed.
    if (isMoving && this.isWidening) return;

    if (!this.holds(goal, region)) {
      this.move(wanted, GLIDE_MS.widening, timing);
      this.isWidening = true;
    } else if (!isMoving && wanted.breadth < WORTH_CLOSING * goal.breadth) {
      this.move(wanted, GLIDE_MS.closing, timing);
    }
  }

  private move(shot: Shot, ms: number, { isAnimated }: Timing): void {
    this.isWidening = false;
    if (isAnimated) this.camera.glideTo(shot, ms);
    else this.camera.cutTo(shot);
  }

  /** Whether a shot has all of a region in view, or all of the board. */
  private holds(shot: Shot, region: Region | undefined): boolean {
    if (shot.breadth === 1) return true;
    if (!region) return false;
    const { width, height } = this.camera.spanOf(shot);
    const offX = Math.abs(region.x + region.width / 2 - shot.x);
    const offY = Math.abs(region.y + region.height / 2 - shot.y);
    return 2 * offX + region.width <= width && 2 * offY + region.height <= height;
  }

  private shotOfHunt(hunt: Region): Shot {
    const margin = (HUNT_SLACK * Math.max(hunt.width, hunt.height)) / 2;
    return this.shotOf(hunt, margin, FEWEST_CELLS.hunt);
  }

  /** The shot that frames a region with a margin of so many cells, or else the whole board. */
  private shotOf(region: Region | undefined, margin = 1, fewestCells = FEWEST_CELLS.field): Shot {
    const { camera } = this;
    if (!region) return camera.whole;
    const span = camera.spanOf(camera.whole);
    const breadth = Math.max(
      (region.width + 2 * margin) / span.width,
      (region.height + 2 * margin) / span.height,
      camera.breadthOf(fewestCells),
    );
    if (breadth > LEAST_CLOSING) return camera.whole;
    return { x: region.x + region.width / 2, y: region.y + region.height / 2, breadth };
  }
}

function isGliding({ clock, isAnimated }: Timing): boolean {
  return isAnimated && !clock.isPaused;
}
