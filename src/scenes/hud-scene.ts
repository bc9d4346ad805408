import Phaser from 'phaser';
import { inset } from '../view/camera/layout';
import { Block, stack } from '../view/hud/block';
import {
  paintCounters,
  paintHints,
  paintLegend,
  paintMessage,
  paintNameplate,
  paintPitch,
  paintShades,
  type Space,
} from '../view/hud/painters';
import type { Device, GameScene } from './game-scene';

const FADE_MS = 450;

/** The counters, captions, legend and key hints, in a scene above Colony and Replay alike. */
export class HudScene extends Phaser.Scene {
  private readonly blocks = new Map<string, Block>();
  private title: string | undefined;

  /** `dashboard` gives that of the scene in view. */
  constructor(
    private readonly device: Device,
    private readonly dashboard: () => GameScene['dashboard'],
  ) {
    super('hud');
  }

  get isMoving(): boolean {
    return this.tweens.getTweens().length > 0;
  }

  create(): void {
    // The top scene updates first, so drawing in `update` would leave it a frame behind the board.
    this.events.on(Phaser.Scenes.Events.PRE_RENDER, this.draw, this);
  }

  private draw(): void {
    const dashboard = this.dashboard();
    this.blocks.forEach((block) => block.setVisible(false));
    if (!dashboard?.layout.panels.length) return;
    const { panels, tiles, isBanded, rem, textSize } = dashboard.layout;
    this.block('shades').show(paintShades, panels, isBanded).setVisible(dashboard.isCloseUp);
    const inner = panels.map((panel) =>
      inset(panel, rem * (isBanded ? 0.8 : 1.4), rem * (isBanded ? 0.35 : 1.2)),
    );
    const space: Space = { width: inner[0].width, rem, textSize, isBand: isBanded };
    // A band has no room for the pitch as well as a message, so there it fills the silences.
    const words =
      dashboard.message ?? (isBanded && !dashboard.nameplates ? { text: dashboard.pitch } : {});
    const pitch = this.block('pitch').show(paintPitch, space, dashboard.pitch);
    const counters = this.block('counters').show(paintCounters, space, dashboard.counters);
    const message = this.block('message').show(paintMessage, space, words, dashboard.footnote);
    const legend = this.block('legend').show(paintLegend, space, dashboard.legend);
    const hints = this.block('hints').show(paintHints, space, dashboard.hints);
    this.fadeIn(message, words.title);

    const gap = rem * (isBanded ? 0.2 : 1.3);
    if (isBanded) {
      stack(inner[0], gap, [], [counters], [counters]);
      stack(inner[1], gap, [message], [legend, hints], [hints, legend]);
    } else if (inner.length === 2) {
      stack(inner[0], gap, [pitch, counters], [hints], [hints, pitch]);
      stack(inner[1], gap, [message], [legend], [legend]);
    } else {
      const spare = [hints, pitch, counters, legend];
      stack(inner[0], 0.7 * gap, [pitch, counters, message], [legend, hints], spare);
    }
    dashboard.nameplates?.forEach((nameplate, index) => {
      const [above, below] = tiles[index].labels.map((area) => inset(area, 0.5 * rem, 0.15 * rem));
      const line = { ...space, width: above.width, isBand: true };
      stack(above, 0, [this.block(`name ${index}`).show(paintNameplate, line, nameplate)]);
      stack(below, 0, [this.block(`news ${index}`).show(paintMessage, line, nameplate.message)]);
    });
  }

  /** The block of this name, which is made when it is first needed. */
  private block(name: string): Block {
    const block = this.blocks.get(name) ?? new Block(this);
    this.blocks.set(name, block);
    return block;
  }

  private fadeIn(targets: Block, title: string | undefined): void {
    // A count that goes down is the same caption still.
    const subject = title?.replace(/\d+/g, '');
    if (subject && subject !== this.title && !this.device.reducesMotion) {
      this.tweens.add({ targets, alpha: { from: 0, to: 1 }, duration: FADE_MS });
    }
    this.title = subject;
  }
}
