import Phaser from 'phaser';
import type { Showcase } from '../logic/show/showcase';
import type { Display } from '../view/display';
import { EndingView } from '../view/ending-view';
import { HudView } from '../view/hud-view';
import { layOut } from '../view/layout';

/** The counters, the legend, the key hints and the ending, over Colony and Replay alike. */
export class HudScene extends Phaser.Scene {
  private readonly showcase: Showcase;
  private readonly display: Display;

  constructor(showcase: Showcase, display: Display) {
    super('hud');
    this.showcase = showcase;
    this.display = display;
  }

  create(): void {
    const { showcase, display } = this;
    const hud = new HudView(this, showcase, display);
    const ending = new EndingView(this, showcase, display);
    // The top scene updates first, so drawing in `update` would leave it a frame behind the board.
    this.events.on(Phaser.Scenes.Events.PRE_RENDER, () => {
      const layout = layOut(this.scale, showcase.show.picture.grid, display.rem);
      hud.draw(layout);
      ending.draw(layout);
    });
  }
}
