import Phaser from 'phaser';
import { Block } from '../view/hud/block';
import type { Dashboard } from '../view/hud/dashboard';
import {
  paintCounters,
  paintHints,
  paintLegend,
  paintMessage,
  paintNameplate,
  paintPitch,
  paintShades,
  type Room,
} from '../view/hud/painters';
import { inset, stack } from '../view/hud/stack';
import type { Display } from './display';

const FADE_MS = 450;
/** In rem. */
const NARROW = 40;

/** The counters, captions, legend and key hints, in a scene above Colony and Replay alike. */
export class HudScene extends Phaser.Scene {
  private readonly display: Display;
  private readonly dashboard: () => Dashboard | undefined;
  private blocks!: Record<'pitch' | 'counters' | 'message' | 'legend' | 'hints', Block>;
  private shades!: Block;
  private readonly nameplates: Block[] = [];
  private title: string | undefined;

  /** `dashboard` gives that of the scene in view. */
  constructor(display: Display, dashboard: () => Dashboard | undefined) {
    super('hud');
    this.display = display;
    this.dashboard = dashboard;
  }

  get isMoving(): boolean {
    return this.tweens.getTweens().length > 0;
  }

  create(): void {
    this.shades = new Block(this);
    const [pitch, counters, message, legend, hints] = Array.from(
      { length: 5 },
      () => new Block(this),
    );
    this.blocks = { pitch, counters, message, legend, hints };
    // The top scene updates first, so drawing in `update` would leave it a frame behind the board.
    this.events.on(Phaser.Scenes.Events.PRE_RENDER, () => {
      const dashboard = this.dashboard();
      if (dashboard) this.draw(dashboard);
    });
  }

  private draw(dashboard: Dashboard): void {
    const { panels, isBanded, rem } = dashboard.layout;
    const { pitch, counters, message, legend, hints } = this.blocks;
    const inner = panels.map((panel) =>
      inset(panel, rem * (isBanded ? 0.8 : 1.4), rem * (isBanded ? 0.35 : 1.2)),
    );
    const room: Room = { width: inner[0].width, rem, isBand: isBanded };
    // A band has no room for the pitch as well as a message, so there it fills the silences.
    const words =
      dashboard.message ?? (isBanded && !dashboard.nameplates ? { text: dashboard.pitch } : {});
    pitch.show(paintPitch, room, dashboard.pitch).setVisible(!isBanded);
    counters.show(paintCounters, room, dashboard.counters);
    message.show(paintMessage, room, words, dashboard.footnote);
    legend.show(paintLegend, room, dashboard.legend);
    hints.show(paintHints, room, dashboard.hints);
    this.fadeIn(words.title);

    const gap = rem * (isBanded ? 0.2 : 1.3);
    if (isBanded) {
      stack(inner[0], gap, [], [counters], []);
      // Only on a phone does the legend ever give way to the message.
      const isNarrow = room.width < NARROW * rem;
      stack(inner[1], gap, [message], [legend, hints], isNarrow ? [hints, legend] : [hints]);
    } else if (inner.length === 2) {
      stack(inner[0], gap, [pitch, counters], [hints], [hints, pitch]);
      stack(inner[1], gap, [message], [legend], []);
    } else {
      stack(inner[0], 0.7 * gap, [pitch, counters, message], [legend, hints], [hints, pitch]);
    }
    this.shades.show(paintShades, panels, isBanded).setVisible(dashboard.isCloseUp);
    this.drawNameplates(dashboard);
  }

  private drawNameplates({ layout: { tiles, rem }, nameplates = [] }: Dashboard): void {
    this.nameplates.forEach((block, index) => block.setVisible(index < nameplates.length));
    nameplates.forEach((nameplate, index) => {
      const area = inset(tiles[index].label, 0.5 * rem, 0.15 * rem);
      const block = (this.nameplates[index] ??= new Block(this));
      stack(
        area,
        0,
        [block.show(paintNameplate, { width: area.width, rem, isBand: false }, nameplate)],
        [],
        [],
      );
    });
  }

  private fadeIn(title: string | undefined): void {
    // A count that goes down is the same caption still.
    const subject = title?.replace(/\d+/g, '');
    if (subject && subject !== this.title && !this.display.reducesMotion) {
      this.tweens.add({
        targets: this.blocks.message,
        alpha: { from: 0, to: 1 },
        duration: FADE_MS,
      });
    }
    this.title = subject;
  }
}
