import Phaser from 'phaser';
import { type Cell, NO_CELL } from '../logic/core/grid';
import type { Figure, Pace, Snapshot } from '../playback/snapshot';
import {
  drawCrash,
  drawFarMarks,
  drawFood,
  drawFoodGlow,
  drawLastMeal,
  drawWave,
  FOOD_SIZE,
} from './beacons';
import { drawPointedCell, drawRulers } from './coordinates';
import { Deck } from './deck';
import { paintFarBoard } from './far-board';
import { heading, type Spot, spotOf } from './geometry';
import { type Lens, sees } from './lens';
import { Motion } from './motion';
import {
  drawCrowdMarks,
  drawFates,
  drawGhosts,
  drawPath,
  drawPocket,
  drawRefused,
  drawTailRoutes,
} from './plan-marks';
import { drawSearch } from './search-marks';
import { drawSnake, type Pose } from './snakes';
import { Spine } from './spine';
import { DOZING, type Skin, SKINS, SPRITES } from './sprites';
import { Stamps } from './stamps';
import { Texels } from './texels';

/** Sprites need cells of this many pixels, and at most this many segments in view. */
const SPRITES_NEED = { zoom: 6, mostSegments: 6000 };
/** Below this zoom, square texels would drop whole rows. */
const SMOOTHED_BELOW = 1.5;
/** The wave that wakes a full board takes this many cells to pass a snake. */
const WAVE_BREADTH = 4;

/** The cell under the pointer, and whether the food is being carried there. */
export interface Pointing {
  readonly cell: Cell;
  readonly carriesFood: boolean;
}

/** One board, in board coordinates: a cell is one unit. It knows snapshots, and no rule. */
export class BoardView extends Phaser.GameObjects.Container {
  /** Whether the board is painted a texel to a cell. */
  isFar = false;
  // The layers, bottom first. Each is drawn again only when something in it has changed.
  private readonly deck = new Deck(this.scene);
  private readonly far = new Texels(this.scene);
  private readonly floorMarks = new Stamps(this.scene);
  private readonly snakes = new Stamps(this.scene);
  private readonly topMarks = new Stamps(this.scene);
  private readonly beacons = new Stamps(this.scene);
  private readonly motion = new Motion(this.scene);
  private snapshot: Snapshot | undefined;
  private lens: Lens | undefined;
  private inView: readonly Figure[] = [];
  private painted: { snapshot: Snapshot; isSmoothed: boolean } | undefined;
  private snakesMoved = false;

  constructor(scene: Phaser.Scene) {
    super(scene);
    this.add([
      this.deck,
      this.far,
      this.floorMarks,
      this.snakes,
      this.topMarks,
      this.beacons,
      this.motion,
    ]);
    scene.add.existing(this);
  }

  get isMoving(): boolean {
    return this.motion.isMoving || this.snakesMoved;
  }

  /** Where a snake's head is drawn just now. */
  headOf(figure: Figure, { grid }: Lens): Spot {
    return new Spine(grid, figure, this.motion.slide).at(0);
  }

  /** Starts the way to a snapshot, animated if there is a `pace` and the game has gone forward. */
  take(snapshot: Snapshot, lens: Lens, pace: Pace | undefined): void {
    const last = this.snapshot;
    this.motion.keepTime(pace?.paused === false);
    if (snapshot === last) return;
    this.snapshot = snapshot;
    this.lens = undefined;
    if (snapshot.figures === last?.figures) return;
    const isOnward = last && !last.marks.search && snapshot.tick > last.tick;
    if (pace && isOnward) this.motion.advance(snapshot, last, pace, lens);
    else this.motion.settle();
  }

  /** Brings every layer up to date. The same `lens` object means that the camera has not moved. */
  draw(lens: Lens, pointing: Pointing | undefined): void {
    const { snapshot, motion } = this;
    if (!snapshot) return;
    const hasChanged = lens !== this.lens;
    this.lens = lens;
    if (hasChanged) this.drawStill(snapshot, lens);
    if (hasChanged || (!this.isFar && (this.snakesMoved || motion.movesSnakes))) {
      this.snakes.redraw(lens.zoom, () => this.drawSnakes(snapshot, lens));
    }
    this.snakesMoved = !this.isFar && motion.movesSnakes;
    this.beacons.redraw(lens.zoom, () => this.drawBeacons(snapshot, lens, pointing));
  }

  private drawStill(snapshot: Snapshot, lens: Lens): void {
    const { floorMarks, topMarks } = this;
    const { figures, marks, food } = snapshot;
    this.inView = figures.filter(({ cells }) => sees(lens, cells[0], cells.length + 1));
    const segments = this.inView.reduce((sum, { cells }) => sum + cells.length, 0);
    const isCrowded =
      Math.min(segments, lens.view.width * lens.view.height) > SPRITES_NEED.mostSegments;
    const isFar = (this.isFar = lens.zoom < SPRITES_NEED.zoom || isCrowded);
    this.deck.draw(lens);
    this.far.setVisible(isFar);
    if (isFar) this.paintFar(snapshot, lens);

    floorMarks.redraw(lens.zoom, () => {
      if (food !== NO_CELL) drawFoodGlow(floorMarks, lens, spotOf(lens.grid, food));
      if (!isFar) drawCrowdMarks(floorMarks, lens, marks);
      if (!isFar) drawGhosts(floorMarks, lens, marks.ghosts);
      drawPath(floorMarks, lens, marks.path);
    });
    topMarks.redraw(lens.zoom, () => {
      if (marks.search) drawSearch(topMarks, lens, marks.search);
      drawPocket(topMarks, lens, marks.pocket);
      drawRefused(topMarks, lens, marks.refused);
      if (isFar) return;
      drawFates(topMarks, lens, marks.ghosts);
      drawTailRoutes(topMarks, lens, marks.tailRoutes);
    });
  }

  private paintFar(snapshot: Snapshot, { grid, zoom }: Lens): void {
    const isSmoothed = zoom < SMOOTHED_BELOW;
    if (this.painted?.snapshot === snapshot && this.painted.isSmoothed === isSmoothed) return;
    this.painted = { snapshot, isSmoothed };
    this.far.paint(grid, isSmoothed, (texels) => paintFarBoard(texels, snapshot));
  }

  private drawSnakes(snapshot: Snapshot, lens: Lens): void {
    const { snakes, inView, motion } = this;
    const { figures, food, highlights } = snapshot;
    const gaze = food === NO_CELL ? undefined : spotOf(lens.grid, food);
    const awake = inView.filter(({ mood }) => mood !== 'asleep');
    if (this.isFar) return drawFarMarks(snakes, lens, awake, gaze);
    for (const { type, snake } of motion.slide < 1 ? highlights : []) {
      if (type === 'ate') {
        snakes.put(SPRITES.food, spotOf(lens.grid, figures[snake].cells[0]), FOOD_SIZE);
      }
    }
    for (const figure of [...inView.filter(({ mood }) => mood === 'asleep'), ...awake]) {
      drawSnake(snakes, lens, figure, this.poseOf(figure, snapshot, lens), gaze);
    }
  }

  private poseOf(figure: Figure, snapshot: Snapshot, { grid }: Lens): Pose {
    const { slide, gulps, dozes, wave } = this.motion;
    const { crash } = snapshot.marks;
    const head = spotOf(grid, figure.cells[0]);
    if (wave) {
      const passed = wave.radius - Math.hypot(head.x - wave.origin.x, head.y - wave.origin.y);
      if (passed < 0) return { slide, skin: SKINS.asleep };
      return { slide, skin: SKINS.awake, gulp: Math.min(1, passed / WAVE_BREADTH) };
    }
    if (crash?.from !== figure.cells[0]) {
      const doze = figure.mood === 'asleep' && !snapshot.spotlit ? dozes.get(figure.id) : undefined;
      const drowsy = doze && DOZING.at(doze.progress * DOZING.length);
      return {
        slide,
        skin: drowsy ?? skinOf(figure, snapshot),
        gulp: gulps.get(figure.id)?.progress,
      };
    }
    return { slide, skin: SKINS.crashed, facing: heading(head, spotOf(grid, crash.cell)) };
  }

  private drawBeacons(snapshot: Snapshot, lens: Lens, pointing: Pointing | undefined): void {
    const { beacons, motion } = this;
    const { figures, food, highlights, followed, marks } = snapshot;
    const { grid, rem } = lens;
    if (marks.eatenFood) beacons.put(SPRITES.eatenFood, spotOf(grid, marks.eatenFood), FOOD_SIZE);
    if (marks.lastMeal) drawLastMeal(beacons, lens, marks.lastMeal);
    if (marks.crash) drawCrash(beacons, lens, marks.crash);
    if (followed !== undefined && !marks.search) {
      beacons.put(
        SPRITES.brackets,
        this.headOf(figures[followed], lens),
        Math.max(1.3, 1.3 * rem),
        0.9,
      );
    }
    if (motion.wave) drawWave(beacons, lens, motion.wave.origin, motion.wave.radius);
    if (marks.coordinates) drawRulers(beacons, lens);
    if (food !== NO_CELL) {
      const growth = highlights.length > 0 ? Phaser.Math.Easing.Back.Out(motion.slide) : 1;
      drawFood(
        beacons,
        lens,
        spotOf(grid, pointing?.carriesFood ? pointing.cell : food),
        growth,
        motion.pulse,
      );
    }
    if (pointing && (marks.coordinates || pointing.carriesFood)) {
      drawPointedCell(beacons, lens, pointing.cell);
    }
  }
}

function skinOf({ id, mood }: Figure, { spotlit }: Snapshot): Skin {
  if (!spotlit) return SKINS[mood];
  if (spotlit.includes(id)) return mood === 'stuck' ? SKINS.crashed : SKINS.awake;
  return mood === 'asleep' ? SKINS.asleep : SKINS.dimmed;
}
