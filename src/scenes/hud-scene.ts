import Phaser from 'phaser';
import type { Size } from '../logic/core/grid';
import { clamp } from '../logic/core/numbers';
import { remembered } from '../playback/remembered';
import type { Region } from '../playback/snapshot';
import { Block } from '../view/hud/block';
import type { Bulletin, Dashboard, LegendEntry, Nameplate } from '../view/hud/dashboard';
import { paintFigures, paintNameplate } from '../view/hud/figure-painters';
import {
  paintHeadline,
  paintHints,
  paintLegend,
  paintMessage,
  paintNews,
  paintPitch,
  type Space,
} from '../view/hud/painters';
import { outlineOf, TextRuler } from '../view/hud/text-ruler';
import type { Part } from '../view/layout/arrangements';
import { layOut, type Layout, stack } from '../view/layout/layout';
import type { BoardShape, Tile } from '../view/layout/tiles';
import type { Device } from './device';

const FADE_MS = 450;
/** On a canvas that is fewer rem across than this, the HUD shrinks with it, by up to a fifth. */
const SMALL_CANVAS = { side: 22, leastScale: 0.8 };
/** On a canvas of more rem than this, the HUD grows, to be read across a room. */
const LARGE_CANVAS = { width: 82, height: 42, mostScale: 1.3 };

/** Shows the figures, captions, legend and key hints, above either of the other scenes. */
export class HudScene extends Phaser.Scene {
  /** The layout of the last frame. */
  layout: Layout | undefined;
  private readonly blocks = new Map<string, Block>();
  private readonly lastLayout = remembered<{ layout: Layout; messageRoom: number }>();
  private ruler!: TextRuler;
  private sizes = { rem: 1, textSize: 1 };
  /** The height of the longest message that may come. */
  private messageRoom = 0;
  private captionShown: string | undefined;

  constructor(private readonly device: Device) {
    super('hud');
  }

  /** Whether a caption is fading in. */
  get isMoving(): boolean {
    return this.tweens.getTweens().length > 0;
  }

  /** Phaser calls this once, when the scene starts. */
  create(): void {
    this.ruler = new TextRuler(this);
  }

  /**
   * Shares the canvas out between the boards and a dashboard, if there is one, and
   * clears the HUD.
   */
  layOut(shape: BoardShape, dashboard: Dashboard | undefined): readonly Tile[] {
    const canvas = { width: this.scale.width, height: this.scale.height };
    const sizes = { rem: this.remOn(canvas), textSize: this.device.textSize };
    const outline = dashboard && outlineOf(dashboard);
    const inputs = JSON.stringify([canvas, sizes, shape, outline]);
    const { layout, messageRoom } = this.lastLayout([inputs], () => {
      const ruler = outline && this.ruler.for(outline, sizes);
      const made = layOut(canvas, shape, sizes.rem, ruler);
      const width = made.panels.at(-1)?.region.width ?? canvas.width;
      const room = ruler?.heightOf('message', width, made.isBanded, made.news) ?? 0;
      return { layout: made, messageRoom: room };
    });
    this.layout = layout;
    this.sizes = sizes;
    this.messageRoom = messageRoom;
    this.blocks.forEach((block) => block.setVisible(false));
    return layout.tiles;
  }

  /** Writes a dashboard where {@link layOut} has left room for it. */
  write(dashboard: Dashboard, legend: readonly LegendEntry[]): void {
    const { layout } = this;
    if (!layout) return;
    const { sideBySide } = dashboard;
    const reason = layout.news === 'headline' ? sideBySide?.reason : undefined;
    const message = { ...dashboard.message, ...reason };
    this.writePanels(layout, { ...dashboard, message }, legend);
    this.fadeIn(message);
    sideBySide?.nameplates.forEach((plate, board) => this.writeLabels(layout, board, plate));
  }

  private writePanels(layout: Layout, dashboard: Dashboard, legend: readonly LegendEntry[]): void {
    const { panels, isBanded } = layout;
    if (panels.length === 0) return;
    const space: Space = { ...this.sizes, width: panels[0].region.width, isBand: isBanded };
    const heights: Record<Part, number> = {
      pitch: this.block('pitch').paint(paintPitch, space, dashboard.pitch),
      figures: this.block('figures').paint(paintFigures, space, dashboard.figures),
      message: this.block('message').paint(paintMessage, space, dashboard.message),
      legend: this.block('legend').paint(paintLegend, space, legend),
      hints: this.block('hints').paint(paintHints, space, dashboard.hints),
    };
    const message = { isNeeded: dashboard.isMessageNeeded, longest: this.messageRoom };
    for (const panel of panels) {
      for (const { part, y, scale } of stack(panel, heights, message)) {
        this.block(part).showAt({ x: panel.region.x, y }, scale);
      }
    }
  }

  private writeLabels({ tiles, news }: Layout, board: number, plate: Nameplate): void {
    const { labels } = tiles[board];
    if (!labels) return;
    const space: Space = { ...this.sizes, width: labels.name.width, isBand: true };
    const show = (block: Block, height: number, region: Region): void =>
      block.showAt(region, Math.min(1, region.height / height));

    const { name, shortName, fill } = plate;
    const above = this.block(`name ${board}`);
    show(above, above.paint(paintNameplate, space, { name, shortName, fill }), labels.name);
    // The two forms have a block each, since a block knows only the words that it last wrote.
    const below = this.block(`${news} ${board}`);
    if (news === 'sentence') show(below, below.paint(paintNews, space, plate.news), labels.news);
    else show(below, below.paint(paintHeadline, space, plate.headline), labels.news);
  }

  /** The block of this name, which is made when it is first needed. */
  private block(name: string): Block {
    const block = this.blocks.get(name) ?? new Block(this);
    this.blocks.set(name, block);
    return block;
  }

  private fadeIn({ title }: Bulletin): void {
    // A count that goes down is the same caption still.
    const caption = title?.replace(/\d+/g, '');
    if (caption && caption !== this.captionShown && !this.device.reducesMotion) {
      const targets = this.block('message');
      this.tweens.add({ targets, alpha: { from: 0, to: 1 }, duration: FADE_MS });
    }
    this.captionShown = caption;
  }

  /** The HUD's own rem, which follows the canvas where that is very small or very large. */
  private remOn({ width, height }: Size): number {
    const { rem } = this.device;
    const smallness = Math.min(width, height) / (SMALL_CANVAS.side * rem);
    const largeness = Math.min(width / LARGE_CANVAS.width, height / LARGE_CANVAS.height) / rem;
    if (smallness < 1) return rem * Math.max(smallness, SMALL_CANVAS.leastScale);
    return rem * clamp(largeness, 1, LARGE_CANVAS.mostScale);
  }
}
