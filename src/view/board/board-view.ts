import Phaser from 'phaser';
import { type Cell, type Grid, NO_CELL } from '../../logic/core/grid';
import type { SnakeState, Snapshot } from '../../playback/snapshot';
import { AutoCamera, type Framing } from '../camera/auto-camera';
import type { BoardCamera } from '../camera/board-camera';
import type { Lens } from '../camera/lens';
import {
  drawCrash,
  drawFarMarks,
  drawFloor,
  drawFood,
  drawLastMeal,
  drawWave,
  FOOD_SIZE,
} from '../overlays/beacons';
import { drawCheck, drawPocket, drawVerdict } from '../overlays/check-marks';
import { drawPointedCell, drawRulers } from '../overlays/coordinates';
import { drawExplored, drawFloorMarks, drawPath } from '../overlays/floor-marks';
import { PlanLines } from '../overlays/plan-lines';
import { drawCosts, drawSearch } from '../overlays/search-marks';
import { drawNumber } from '../overlays/snake-number';
import { type Spot, spotOf } from '../paint/geometry';
import { PALETTE } from '../paint/palette';
import { type Sprite, SPRITES } from '../paint/sprites';
import { BoardStamps } from './board-stamps';
import { Motion, type Timing } from './motion';
import { poseOf } from './poses';
import { drawSnake } from './snakes';
import { Spine } from './spine';
import { Texels } from './texels';

/** Sprites need cells of this many pixels, and at most this many segments in view. */
const SPRITES_NEED = { zoom: 6, mostSegments: 6000 };

/** The cell under the pointer, and whether the food is being carried there. */
export interface Pointing {
  readonly cell: Cell;
  readonly carriesFood: boolean;
}

/** What decides how snapshots are shown in one frame. */
export interface Showing extends Timing, Framing {}

/**
 * Draws one board, with its snakes and overlays. Its unit of length is a cell. It knows no rule.
 */
export class BoardView extends Phaser.GameObjects.Container {
  /** The snapshot that was drawn last, and how it was seen. */
  drawn: { snapshot: Snapshot; lens: Lens } | undefined;
  /** Whether the board is painted a texel to a cell. */
  private isFar = false;
  // The layers, bottom first. Each is drawn again only when something in it has changed.
  private readonly deck = this.scene.add.rectangle(0, 0, 1, 1, PALETTE.deck).setOrigin(0);
  private readonly texels = new Texels(this.scene);
  private readonly floorMarks = new BoardStamps(this.scene);
  private readonly plans = new PlanLines(this.scene);
  private readonly snakes = new BoardStamps(this.scene);
  private readonly topMarks = new BoardStamps(this.scene);
  private readonly beacons = new BoardStamps(this.scene);
  private readonly motion = new Motion(this.scene);
  private readonly autoCamera: AutoCamera;
  private inView: readonly SnakeState[] = [];
  private snakesMoved = false;

  constructor(
    scene: Phaser.Scene,
    readonly camera: BoardCamera,
  ) {
    super(scene);
    const { deck, texels, floorMarks, plans, snakes, topMarks, beacons, motion } = this;
    this.autoCamera = new AutoCamera(camera);
    this.add([deck, texels, floorMarks, plans, snakes, topMarks, beacons, motion.effects]);
    scene.add.existing(this);
  }

  /** Whether the next frame may differ from this one, though the snapshot stays. */
  get isMoving(): boolean {
    return this.motion.isMoving || this.snakesMoved || this.plans.isMoving || this.camera.isMoving;
  }

  /** Whether the mark of a sprite is on the board just now. */
  shows(sprite: Sprite): boolean {
    const { texels, floorMarks, plans, snakes, topMarks, beacons } = this;
    return [texels, floorMarks, plans, snakes, topMarks, beacons].some((on) => on.shows(sprite));
  }

  /**
   * Starts the way to a snapshot if it is new, steers the camera, and brings every
   * layer up to date.
   */
  show(snapshot: Snapshot, showing: Showing, pointing: Pointing | undefined): void {
    const { camera, motion, drawn } = this;
    motion.take(snapshot, drawn?.snapshot, showing, camera.lens);
    this.autoCamera.steer(snapshot, showing);
    camera.keepUpWith(showing.followed, this.subjectOf(snapshot, showing));

    const { lens } = camera;
    const hasChanged = snapshot !== drawn?.snapshot || lens !== drawn.lens;
    this.drawn = { snapshot, lens };
    if (hasChanged) this.drawStill(snapshot, lens);
    this.plans.show(snapshot, lens, { isFar: this.isFar, isAnimated: showing.isAnimated });

    // Snakes are drawn once more after they have moved, to put them in their final places.
    const snakesMove = !this.isFar && motion.movesSnakes;
    if (hasChanged || snakesMove || this.snakesMoved) {
      this.snakes.repaint(lens, (stamps) => this.drawSnakes(stamps, snapshot));
    }
    this.snakesMoved = snakesMove;
    this.beacons.repaint(lens, (stamps) => this.drawBeacons(stamps, snapshot, pointing));
  }

  /**
   * What the camera may keep up with: the cell being expanded, or else the followed
   * snake's head.
   */
  private subjectOf({ marks, snakes }: Snapshot, { followed }: Showing): Spot | undefined {
    const { grid } = this.camera;
    const expanded = marks.search?.closed.at(-1);
    if (expanded) return spotOf(grid, expanded.cell);
    const snake = followed === undefined ? undefined : snakes.at(followed);
    return snake && this.headOf(snake, grid);
  }

  /** Where a snake's head is drawn just now. */
  private headOf(snake: SnakeState, grid: Grid): Spot {
    return new Spine(grid, snake, this.motion.slide).at(0);
  }

  /** Draws the layers that change only with the snapshot and the camera. */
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
      drawExplored(stamps, marks.explored);
      if (marks.search) drawSearch(stamps, marks.search);
      // The arrow of the move stands for the first step.
      drawPath(stamps, marks.move ? marks.path?.slice(1) : marks.path);
    });
    this.topMarks.repaint(lens, (stamps) => {
      if (marks.search) drawCosts(stamps, marks.search);
      drawPocket(stamps, marks.pocket);
      if (!this.isFar) drawCheck(stamps, marks);
      drawVerdict(stamps, this.isFar ? { refused: marks.refused } : marks);
    });
    this.deck.setScale(grid.width, grid.height).setVisible(this.isFar);
    this.texels.paint(lens, this.isFar ? snapshot : undefined);
  }

  private drawSnakes(stamps: BoardStamps, snapshot: Snapshot): void {
    const { inView, motion } = this;
    const { grid } = stamps.lens;
    const gaze = foodIn(snapshot, grid);
    const awake = inView.filter(({ mood }) => mood !== 'asleep');
    if (this.isFar) return drawFarMarks(stamps, awake, gaze);

    // A food that has been eaten stays until the head has slid over it.
    for (const { type, snake } of motion.slide < 1 ? snapshot.highlights : []) {
      const [head] = snapshot.snakes[snake].cells;
      if (type === 'ate') stamps.fill(SPRITES.food, [head], 1, FOOD_SIZE);
    }
    const lineless = snapshot.marks.plans?.filter(({ cells }) => cells.length === 1);
    const steppers = new Set(lineless?.map(({ snake }) => snake));
    const asleep = inView.filter(({ mood }) => mood === 'asleep');
    for (const snake of [...asleep, ...awake]) {
      const pose = poseOf(snake, snapshot, motion, grid);
      drawSnake(stamps, snake, { ...pose, gaze, showsStep: steppers.has(snake.id) });
    }
  }

  /** Draws the few marks that are cheap enough to draw in every frame. */
  private drawBeacons(stamps: BoardStamps, snapshot: Snapshot, pointing?: Pointing): void {
    const { wave } = this.motion;
    const { snakes, marks } = snapshot;
    const { lastMeal, crashes = [], named = [], coordinates } = marks;
    if (lastMeal !== undefined) drawLastMeal(stamps, lastMeal);
    for (const crash of crashes) drawCrash(stamps, crash);
    for (const id of named) {
      drawNumber(stamps, snakes[id], this.headOf(snakes[id], stamps.lens.grid), marks);
    }
    if (wave) drawWave(stamps, wave.origin, wave.radius);
    if (coordinates) drawRulers(stamps);
    this.drawFoodAndPointer(stamps, snapshot, pointing);
  }

  private drawFoodAndPointer(stamps: BoardStamps, snapshot: Snapshot, pointing?: Pointing): void {
    const { slide, pulse } = this.motion;
    const { food, highlights, marks } = snapshot;
    const carriedTo = pointing?.carriesFood ? pointing.cell : undefined;
    if (food !== NO_CELL) {
      // The ring would cross the marks of a meal, so there it is left at the end of its swell,
      // unseen.
      const swell = marks.move || marks.ghosts?.length ? 1 : pulse;
      const growth = highlights.length > 0 ? Phaser.Math.Easing.Back.Out(slide) : 1;
      drawFood(stamps, stamps.spot(carriedTo ?? food), growth, swell);
    }
    const named = marks.coordinates ? pointing?.cell : carriedTo;
    if (named !== undefined) drawPointedCell(stamps, named);
  }
}

function foodIn({ food }: Snapshot, grid: Grid): Spot | undefined {
  return food === NO_CELL ? undefined : spotOf(grid, food);
}
