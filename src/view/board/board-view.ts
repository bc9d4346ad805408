import Phaser from 'phaser';
import { type Cell, type Grid, NO_CELL } from '../../logic/core/grid';
import type { Region, SnakeState, Snapshot } from '../../playback/snapshot';
import type { BoardCamera } from '../camera/board-camera';
import type { Lens } from '../camera/lens';
import {
  drawCrash,
  drawFarMarks,
  drawFloor,
  drawFood,
  drawWave,
  FOOD_SIZE,
} from '../overlays/beacons';
import { drawPointedCell, drawRulers } from '../overlays/coordinates';
import {
  drawFloorMarks,
  drawNumber,
  drawPath,
  drawPocket,
  drawVerdict,
} from '../overlays/plan-marks';
import { drawCosts, drawSearch } from '../overlays/search-marks';
import { heading, type Spot, spotOf } from '../paint/geometry';
import { PALETTE } from '../paint/palette';
import { DOZING, type Skin, SKINS, type Sprite, SPRITES } from '../paint/sprites';
import { BoardStamps } from './board-stamps';
import { Motion, type Pace } from './motion';
import { drawSnake, type Pose } from './snakes';
import { Spine } from './spine';
import { Texels } from './texels';

/** Sprites need cells of this many pixels, and at most this many segments in view. */
const SPRITES_NEED = { zoom: 6, mostSegments: 6000 };
/** Below this zoom, square texels would drop whole rows. */
const SMOOTHED_BELOW = 1.5;
/** A snake's decision cannot be read in cells of fewer rem than this. */
const READABLE_REM = 2;
/** The wave that wakes a full board takes this many cells to pass a snake. */
const WAVE_BREADTH = 4;

/** The cell under the pointer, and whether the food is being carried there. */
export interface Pointing {
  readonly cell: Cell;
  readonly carriesFood: boolean;
}

/** What decides how snapshots are shown in one frame. */
export interface Showing extends Pace {
  /** What an automatic camera frames, if not the whole board. */
  readonly field?: Region;
  /** The id of the snake that a camera may track. */
  readonly tracked?: number;
}

/** One board under its camera, in board coordinates: a cell is one unit. It knows no rule. */
export class BoardView extends Phaser.GameObjects.Container {
  /** Whether the board is painted a texel to a cell. */
  private isFar = false;
  // The layers, bottom first. Each is drawn again only when something in it has changed.
  private readonly deck = this.scene.add.rectangle(0, 0, 1, 1, PALETTE.deck).setOrigin(0);
  private readonly texels = new Texels(this.scene);
  private readonly floorMarks = new BoardStamps(this.scene);
  private readonly snakes = new BoardStamps(this.scene);
  private readonly topMarks = new BoardStamps(this.scene);
  private readonly beacons = new BoardStamps(this.scene);
  private readonly motion = new Motion(this.scene);
  private drawn: { snapshot: Snapshot; lens: Lens } | undefined;
  private inView: readonly SnakeState[] = [];
  private snakesMoved = false;
  /** What the camera has closed in on, until the game plays on or the snake is let go. */
  private focus: Region | undefined;

  constructor(
    scene: Phaser.Scene,
    readonly camera: BoardCamera,
  ) {
    super(scene);
    const { deck, texels, floorMarks, snakes, topMarks, beacons, motion } = this;
    scene.add.existing(this.add([deck, texels, floorMarks, snakes, topMarks, beacons, motion]));
  }

  get isMoving(): boolean {
    return this.motion.isMoving || this.snakesMoved || this.camera.isMoving;
  }

  /** Whether a sprite is on the board just now. */
  shows(sprite: Sprite): boolean {
    return this.list.some((layer) => layer instanceof BoardStamps && layer.uses[sprite]);
  }

  /** Starts the way to a snapshot if it is new, steers the camera, and brings every layer up to date. */
  show(snapshot: Snapshot, showing: Showing, pointing: Pointing | undefined): void {
    const { camera, motion, drawn } = this;
    motion.take(snapshot, drawn?.snapshot, showing, camera.lens);
    const { grid } = camera.lens;
    const tracked = snapshot.snakes.at(showing.tracked ?? Infinity);
    const expanded = snapshot.marks.search?.closed.at(-1)?.cell;
    camera.subject = expanded ? spotOf(grid, expanded) : tracked && this.headOf(tracked, grid);
    const isSmall = camera.lens.rem > 1 / READABLE_REM || camera.isCloseUp;
    if (snapshot.focus && snapshot.focus !== drawn?.snapshot.focus && isSmall) {
      this.focus = snapshot.focus;
      camera.mode = 'auto';
    }
    if (!showing.clock.paused || !tracked) this.focus = undefined;
    if (this.focus) camera.steer(this.focus, undefined, showing);
    else camera.steer(showing.field, foodIn(snapshot, grid), showing);

    const { lens } = camera;
    const hasChanged = snapshot !== drawn?.snapshot || lens !== drawn.lens;
    this.drawn = { snapshot, lens };
    if (hasChanged) this.drawStill(snapshot, lens);
    if (hasChanged || (!this.isFar && (this.snakesMoved || motion.movesSnakes))) {
      this.snakes.repaint(lens, (stamps) => this.drawSnakes(stamps, snapshot));
    }
    this.snakesMoved = !this.isFar && motion.movesSnakes;
    this.beacons.repaint(lens, (stamps) => this.drawBeacons(stamps, snapshot, pointing));
  }

  /** Where a snake's head is drawn just now. */
  private headOf(snake: SnakeState, grid: Grid): Spot {
    return new Spine(grid, snake, this.motion.slide).at(0);
  }

  private drawStill(snapshot: Snapshot, lens: Lens): void {
    const { snakes, marks } = snapshot;
    const { grid, zoom, view } = lens;
    this.floorMarks.repaint(lens, (stamps) => {
      this.inView = snakes.filter(({ cells }) => stamps.sees(cells[0], cells.length + 1));
      const segments = this.inView.reduce((sum, { cells }) => sum + cells.length, 0);
      const isCrowded = Math.min(segments, view.width * view.height) > SPRITES_NEED.mostSegments;
      this.isFar = zoom < SPRITES_NEED.zoom || isCrowded;
      drawFloor(stamps, foodIn(snapshot, grid));
      if (!this.isFar) drawFloorMarks(stamps, marks);
      if (marks.search) drawSearch(stamps, marks.search);
      // The arrow of the move stands for the first step.
      drawPath(stamps, marks.path?.slice(marks.move ? 1 : 0));
    });
    this.topMarks.repaint(lens, (stamps) => {
      if (marks.search) drawCosts(stamps, marks.search);
      drawPocket(stamps, marks.pocket);
      drawVerdict(stamps, this.isFar ? { refused: marks.refused } : marks);
    });
    this.deck.setScale(grid.width, grid.height).setVisible(this.isFar);
    this.texels.paint(grid, this.isFar ? snapshot : undefined, zoom < SMOOTHED_BELOW);
  }

  private drawSnakes(stamps: BoardStamps, snapshot: Snapshot): void {
    const { inView, motion } = this;
    const gaze = foodIn(snapshot, stamps.lens.grid);
    const awake = inView.filter(({ mood }) => mood !== 'asleep');
    if (this.isFar) return drawFarMarks(stamps, awake, gaze);
    for (const { type, snake } of motion.slide < 1 ? snapshot.highlights : []) {
      const [head] = snapshot.snakes[snake].cells;
      if (type === 'ate') stamps.fill(SPRITES.food, [head], 1, FOOD_SIZE);
    }
    for (const snake of [...inView.filter(({ mood }) => mood === 'asleep'), ...awake]) {
      drawSnake(stamps, snake, { gaze, ...this.poseOf(snake, snapshot, stamps.lens) });
    }
  }

  private poseOf(snake: SnakeState, snapshot: Snapshot, { grid }: Lens): Pose {
    const { slide, gulps, dozes, wave } = this.motion;
    const crash = snapshot.marks.crashes?.[0];
    const head = spotOf(grid, snake.cells[0]);
    if (wave) {
      const passed = wave.radius - Math.hypot(head.x - wave.origin.x, head.y - wave.origin.y);
      if (passed < 0) return { slide, skin: SKINS.asleep };
      return { slide, skin: SKINS.awake, gulp: Math.min(1, passed / WAVE_BREADTH) };
    }
    if (crash?.from === snake.cells[0]) {
      return { slide, skin: SKINS.crashed, facing: heading(head, spotOf(grid, crash.cell)) };
    }
    const doze = snake.mood === 'asleep' && !snapshot.spotlit ? dozes.get(snake.id) : undefined;
    const skin = (doze && DOZING.at(doze.progress * DOZING.length)) ?? skinOf(snake, snapshot);
    return { slide, skin, gulp: gulps.get(snake.id)?.progress };
  }

  private drawBeacons(stamps: BoardStamps, snapshot: Snapshot, pointing?: Pointing): void {
    const { wave, slide, pulse } = this.motion;
    const { snakes, food, highlights, marks } = snapshot;
    const { lastMeal, crashes = [], named = [], coordinates } = marks;
    const { grid, unit } = stamps.lens;
    for (const size of [1.3, 1.45]) {
      if (lastMeal) stamps.fill(SPRITES.ring, [lastMeal], 1, size * unit);
    }
    for (const crash of crashes) drawCrash(stamps, crash);
    for (const id of named) drawNumber(stamps, snakes[id], this.headOf(snakes[id], grid), marks);
    if (wave) drawWave(stamps, wave.origin, wave.radius);
    if (coordinates) drawRulers(stamps);
    if (food !== NO_CELL) {
      // The ring would cross the marks of a meal, so there it is left at the end of its swell, unseen.
      const swell = marks.move || marks.ghosts?.length ? 1 : pulse;
      const growth = highlights.length > 0 ? Phaser.Math.Easing.Back.Out(slide) : 1;
      drawFood(stamps, stamps.spot(pointing?.carriesFood ? pointing.cell : food), growth, swell);
    }
    if (pointing && (coordinates || pointing.carriesFood)) drawPointedCell(stamps, pointing.cell);
  }
}

function foodIn({ food }: Snapshot, grid: Grid): Spot | undefined {
  return food === NO_CELL ? undefined : spotOf(grid, food);
}

function skinOf({ id, mood }: SnakeState, { spotlit }: Snapshot): Skin {
  if (!spotlit) return SKINS[mood];
  if (spotlit.includes(id)) return mood === 'stuck' ? SKINS.crashed : SKINS[mood];
  return { asleep: SKINS.asleep, stuck: SKINS.dimmedStuck, awake: SKINS.dimmed }[mood];
}
