import Phaser from 'phaser';
import { clamp } from '../logic/core/numbers';
import type { SceneName } from '../logic/show/options';
import type { Showcase } from '../logic/show/showcase';
import { BoardPointer } from '../view/board-pointer';
import { BoardView } from '../view/board-view';
import type { Display } from '../view/display';
import { layOut } from '../view/layout';

/** Ticks get half of the last frame's time, within these milliseconds. */
const TICK_BUDGET = { least: 8, most: 24 };

/** What Colony and Replay share: Phaser's clock drives the game, and the board view draws it. */
export abstract class BoardScene extends Phaser.Scene {
  private readonly showcase: Showcase;
  private readonly display: Display;
  private board!: BoardView;
  private pointer!: BoardPointer;

  protected constructor(name: SceneName, showcase: Showcase, display: Display) {
    super(name);
    this.showcase = showcase;
    this.display = display;
  }

  create(): void {
    this.board = new BoardView(this, this.showcase, this.display);
    this.pointer = new BoardPointer(this.input, () => this.showcase.show, this.display);
  }

  override update(_time: number, elapsed: number): void {
    const { showcase } = this;
    if (showcase.scene !== this.scene.key) {
      // A scene sleeps rather than stops, so it is built once and has nothing to leak.
      this.scene.switch(showcase.scene);
      return;
    }
    const start = performance.now();
    const budget = clamp(elapsed / 2, TICK_BUDGET.least, TICK_BUDGET.most);
    showcase.update({ elapsed, used: () => (performance.now() - start) / budget });

    const { show } = showcase;
    show.camera.setArea(layOut(this.scale, show.picture.grid, this.display.rem).board);
    this.board.draw(show, this.pointer.cell);
  }
}
