import Phaser from 'phaser';
import { clamp } from '../logic/core/numbers';
import type { SceneName } from '../logic/settings';
import type { Commands } from '../playback/commands/command';
import type { Page } from '../playback/page/page';
import type { Playback } from '../playback/playback';
import { Boards } from '../view/board/boards';
import type { Framing } from '../view/camera/auto-camera';
import type { Dashboard, LegendEntry } from '../view/hud/dashboard';
import type { Device } from './device';
import type { HudScene } from './hud-scene';

/** Ticks get half of the last frame's time, within these milliseconds. */
const TICK_BUDGET = { least: 8, most: 24 };

/**
 * What the Colony and Replay scenes share. In each frame it plays the game on, and draws its boards
 * and its HUD.
 */
export abstract class GameScene extends Phaser.Scene {
  /** Whether the scene has drawn a frame. */
  hasDrawn = false;
  protected readonly boards = new Boards(this);

  constructor(
    private readonly name: SceneName,
    protected readonly page: Page,
    protected readonly device: Device,
    private readonly hud: HudScene,
  ) {
    super(name);
  }

  /** What the viewer can do in this scene. */
  abstract get commands(): Commands;

  /** Whether the next frame may differ from this one, with nothing done by the viewer. */
  get isMoving(): boolean {
    return !this.playback.clock.isAtRest || this.boards.isMoving;
  }

  /** Phaser calls this in every frame. */
  override update(_time: number, elapsed: number): void {
    // The budget for ticks is ours, since a looping timer of Phaser's catches up without a cap.
    const start = performance.now();
    const budget = clamp(elapsed / 2, TICK_BUDGET.least, TICK_BUDGET.most);
    const used = (): number => (performance.now() - start) / budget;
    this.playback.update({ elapsed, used }, this.page.settingsIn[this.name]);
    this.draw();
    this.hasDrawn = true;
  }

  /** What the HUD should say. */
  protected abstract dashboard(): Dashboard;

  /** What the marks on the boards mean. It is asked for once they have been drawn. */
  protected abstract legend(): LegendEntry[];

  /** What the cameras could frame. */
  protected abstract framing(): Framing;

  /** Whether the cells just outside the boards need room, for a crash into a wall. */
  protected abstract showsRim(): boolean;

  private get playback(): Playback {
    return this.page[this.name];
  }

  private draw(): void {
    const { boards, device, hud } = this;
    const { snapshots, clock, speed } = this.playback;
    const settings = this.page.settingsIn[this.name];
    const dashboard = settings.hud === 'on' ? this.dashboard() : undefined;
    const shape = {
      count: snapshots.length,
      size: snapshots[0].size,
      hasRulers: settings.overlays.includes('coordinates'),
      showsRim: this.showsRim(),
    };
    const tiles = hud.layOut(shape, dashboard);
    const timing = { clock, speed, isAnimated: !device.reducesMotion };
    boards.show(snapshots, tiles, { ...timing, ...this.framing() });
    if (!dashboard) return;

    const hasHints = settings.controls === 'on' && !device.isTakingPicture;
    hud.write({ ...dashboard, hints: hasHints ? dashboard.hints : [] }, this.legend());
  }
}
