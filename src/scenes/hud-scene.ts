import Phaser from 'phaser';
import { inset } from '../view/camera/layout';
import { Block, stack } from '../view/hud/block';
import type { Dashboard } from '../view/hud/dashboard';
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
import type { Device } from './game-scene';

const FADE_MS = 450;
/** In rem. */
const NARROW = 40;

/** The counters, captions, legend and key hints, in a scene above Colony and Replay alike. */
export class HudScene extends Phaser.Scene {
  private readonly blocks = new Map<string, Block>();
  private title: string | undefined;

  /** `dashboard` gives that of the scene in view. */
  constructor(
    private readonly device: Device,
    private readonly dashboard: () => Dashboard | undefined,
  ) {
    super('hud');
  }

  get isMoving(): boolean {
    return this.tweens.getTweens().length > 0;
  }

  create(): void {
    // The top scene updates first, so drawing in `update` would leave it a frame behind the board.
    this.events.on(Phaser.Scenes.Events.PRE_RENDER, () => {
      const dashboard = this.dashboard();
      if (dashboard) this.draw(dashboard);
    });
  }

  private draw(dashboard: Dashboard): void {
    const { panels, tiles, isBanded, rem } = dashboard.layout;
    this.blocks.forEach((block) => block.setVisible(false));
    this.block('shades').show(paintShades, panels, isBanded).setVisible(dashboard.isCloseUp);
    const inner = panels.map((panel) =>
      inset(panel, rem * (isBanded ? 0.8 : 1.4), rem * (isBanded ? 0.35 : 1.2)),
    );
    const space: Space = { width: inner[0].width, rem, isBand: isBanded };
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
      stack(inner[0], gap, [], [counters]);
      // Only on a phone does the legend ever give way to the message.
      const isNarrow = space.width < NARROW * rem;
      stack(inner[1], gap, [message], [legend, hints], isNarrow ? [hints, legend] : [hints]);
    } else if (inner.length === 2) {
      stack(inner[0], gap, [pitch, counters], [hints], [hints, pitch]);
      stack(inner[1], gap, [message], [legend]);
    } else {
      stack(inner[0], 0.7 * gap, [pitch, counters, message], [legend, hints], [hints, pitch]);
    }
    dashboard.nameplates?.forEach((nameplate, index) => {
      const area = inset(tiles[index].label, 0.5 * rem, 0.15 * rem);
      const block = this.block(`nameplate ${index}`);
      stack(area, 0, [block.show(paintNameplate, { ...space, width: area.width }, nameplate)]);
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
