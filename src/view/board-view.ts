import type Phaser from 'phaser';
import type { Cell } from '../logic/core/grid';
import type { Figure } from '../logic/show/picture';
import type { Show } from '../logic/show/show';
import type { Showcase } from '../logic/show/showcase';
import {
  drawCrash,
  drawCrosshairs,
  drawFollowMark,
  drawFood,
  drawHeadMarks,
  drawMorsel,
} from './beacons';
import { drawPointedCell, drawRulers } from './coordinates';
import { drawDeck } from './deck';
import type { Display } from './display';
import { FarBoard } from './far-board';
import { Lens } from './lens';
import { Motion } from './motion';
import {
  drawCrowdRoutes,
  drawExplored,
  drawReserved,
  drawStarRoute,
  drawTailRoutes,
} from './plan-marks';
import { drawSearch } from './search-marks';
import type { Sight } from './sight';
import { drawSnake, segmentSpot, skinOf } from './snakes';
import { Stamps } from './stamps';

/** Sprites need cells of this many pixels, and at most this many segments in view. */
const SPRITES_NEED = { cellPixels: 6, mostSegments: 6000 };
/** The food's ring holds at this point of its swell when motion is reduced. */
const STILL_PULSE = 0.4;

/** Draws the game on show, Colony and Replay alike. It knows pictures, and no rule. */
export class BoardView {
  private readonly showcase: Showcase;
  private readonly display: Display;
  private readonly motion: Motion;
  // The layers, bottom first. Those of a tick are redrawn only when the tick or the view changes.
  private readonly deck: Phaser.GameObjects.Graphics;
  private readonly far: FarBoard;
  private readonly floorMarks: Stamps;
  private readonly snakes: Stamps;
  private readonly topMarks: Stamps;
  private readonly beacons: Stamps;
  private last: { show: Show; sight: Sight; overlays: string; view: string } | undefined;
  private inView: readonly Figure[] = [];
  private isFar = false;
  private drawnSlide = 1;

  constructor(scene: Phaser.Scene, showcase: Showcase, display: Display) {
    this.showcase = showcase;
    this.display = display;
    this.motion = new Motion(scene.tweens);
    this.deck = scene.add.graphics();
    this.far = new FarBoard(scene);
    this.floorMarks = new Stamps(scene);
    this.snakes = new Stamps(scene);
    this.topMarks = new Stamps(scene);
    this.beacons = new Stamps(scene);
  }

  /** Brings every layer up to date. `pointed` is the cell under the pointer. */
  draw(show: Show, pointed: Cell | undefined): void {
    const { picture, followed, search, camera } = show;
    const sight: Sight = { picture, followed, search, overlays: this.showcase.overlays };
    this.animate(show);
    this.track(show);

    const lens = new Lens(picture.grid, camera, this.display.rem);
    const view = JSON.stringify([lens.bounds, camera.area, lens.rem]);
    const overlays = [...sight.overlays].join();
    const { last } = this;
    const hasMoved = view !== last?.view || show !== last.show;
    const hasChanged =
      picture !== last?.sight.picture ||
      followed !== last.sight.followed ||
      search !== last.sight.search ||
      overlays !== last.overlays;
    this.last = { show, sight, overlays, view };

    if (hasMoved) drawDeck(this.deck, lens);
    if (hasMoved || hasChanged) this.drawTick(lens, sight, hasChanged);
    if (hasMoved || hasChanged || this.drawnSlide !== this.motion.slide) {
      this.drawSnakes(lens, sight);
    }
    this.beacons.redraw(() => this.drawBeacons(lens, show, pointed));
  }

  private animate(show: Show): void {
    const { motion, last } = this;
    const { picture, playback } = show;
    if (playback.paused) motion.hurry();
    if (picture === last?.sight.picture) return;
    const continues = show === last?.show && !show.search && !last.sight.search;
    const ticks = continues ? picture.tick - last.sight.picture.tick : 0;
    if (ticks > 0 && !this.display.reducesMotion) {
      motion.advance(picture, ticks, playback, this.showcase.settings.speed);
    } else {
      motion.settle();
      motion.effects.clear();
    }
  }

  private track({ camera, followed, picture, search }: Show): void {
    if (!camera.tracks || !followed) return;
    const lens = new Lens(picture.grid, camera, this.display.rem);
    const expanded = search?.closed.at(-1);
    const { x, y } = expanded
      ? lens.spot(expanded.cell)
      : segmentSpot(lens, followed, 0, this.motion.slide);
    camera.centreOn(...camera.toBoard(x, y));
  }

  private drawTick(lens: Lens, sight: Sight, hasChanged: boolean): void {
    const { floorMarks, topMarks, far, isFar: wasFar } = this;
    const { overlays, search, picture } = sight;
    this.inView = picture.figures.filter(({ cells }) => lens.sees(cells[0], cells.length));
    const segments = this.inView.reduce(
      (sum, { cells }) => cells.reduce((seen, cell) => seen + Number(lens.sees(cell)), sum),
      0,
    );
    const isFar = lens.cell < SPRITES_NEED.cellPixels || segments > SPRITES_NEED.mostSegments;
    this.isFar = isFar;
    if (isFar && (hasChanged || !wasFar)) far.paint(sight);
    if (isFar) far.place(lens);
    else far.hide();

    floorMarks.redraw(() => {
      if (!isFar && overlays.has('explored')) drawExplored(floorMarks, lens, sight);
      if (!isFar && overlays.has('tail')) drawReserved(floorMarks, lens, sight);
      if (!isFar && overlays.has('paths')) drawCrowdRoutes(floorMarks, lens, sight);
      if (overlays.has('paths')) drawStarRoute(floorMarks, lens, sight);
    });
    topMarks.redraw(() => {
      if (!isFar && overlays.has('tail')) drawTailRoutes(topMarks, lens, sight);
      if (search) drawSearch(topMarks, lens, search);
    });
  }

  private drawSnakes(lens: Lens, sight: Sight): void {
    const { picture } = sight;
    const { snakes, inView } = this;
    const { slide } = this.motion;
    this.drawnSlide = slide;
    snakes.redraw(() => {
      if (this.isFar) return drawHeadMarks(snakes, lens, inView);
      for (const { type, cell } of picture.highlights) {
        if (type === 'ate' && slide < 1) drawMorsel(snakes, lens, lens.spot(cell), 1);
      }
      for (const figure of inView) {
        drawSnake(snakes, lens, figure, {
          slide,
          skin: skinOf(figure, sight),
          crash: picture.crash,
        });
      }
    });
  }

  private drawBeacons(lens: Lens, show: Show, pointed: Cell | undefined): void {
    const { beacons, motion } = this;
    const { picture, followed, search } = show;
    const growth = picture.highlights.length > 0 ? motion.slide : 1;
    const pulse = this.display.reducesMotion ? STILL_PULSE : motion.pulse;
    if (this.isFar) drawCrosshairs(beacons, lens, picture);
    drawFood(beacons, lens, picture, { growth, pulse });
    if (followed && !search) drawFollowMark(beacons, lens, followed, motion.slide);
    drawCrash(beacons, lens, picture);
    motion.effects.draw(beacons, lens);
    if (!this.showcase.overlays.has('coordinates')) return;
    drawRulers(beacons, lens);
    if (pointed !== undefined) drawPointedCell(beacons, lens, pointed);
  }
}
