import type Phaser from 'phaser';
import { fieldOf, huntOf } from '../playback/colony/framing';
import type { Match } from '../playback/colony/match';
import { whyBlank } from '../playback/colony/overlays';
import { colonyCommands } from '../playback/commands/colony-commands';
import type { Command, Commands } from '../playback/commands/command';
import { autoRestart, moveFood } from '../playback/page/colony-actions';
import type { Page } from '../playback/page/page';
import { remembered } from '../playback/remembered';
import type { Framing } from '../view/camera/auto-camera';
import { BoardPointer } from '../view/camera/board-pointer';
import type { Dashboard, LegendEntry } from '../view/hud/dashboard';
import { Legend } from '../view/hud/legend';
import { SPRITES } from '../view/paint/sprites';
import { cameraCommands } from './camera-commands';
import { colonyDashboard } from './colony-dashboard';
import type { Device } from './device';
import { GameScene } from './game-scene';
import type { HudScene } from './hud-scene';

/** How long an ending stays before the next seed starts. */
const ENDING_MS = 8000;

/** Shows the colony, on one board or on several side by side. */
export class ColonyScene extends GameScene {
  private readonly marksLegend = new Legend();
  private readonly lastView = remembered<undefined>();
  private readonly lastFraming = remembered<Framing>();
  /** The wait for the next game, and the match that it follows. */
  private countdown: { timer: Phaser.Time.TimerEvent; match: Match } | undefined;

  constructor(page: Page, device: Device, hud: HudScene) {
    super('colony', page, device, hud);
  }

  /** What the viewer can do with the colony and its cameras. */
  get commands(): Commands {
    const { page, boards } = this;
    const follow = (): void => page.colony.following.followSomeone();
    const camera = cameraCommands(boards, () => this.scale, follow);
    return { ...colonyCommands(page), Camera: { ...camera, autoCamera: this.autoCameraCommand() } };
  }

  /** Whether frames are needed, as they also are to set up a match or count down to the next. */
  override get isMoving(): boolean {
    return super.isMoving || this.page.colony.isBusy || this.countdown !== undefined;
  }

  /** Phaser calls this once, when the scene starts. */
  create(): void {
    const { page } = this;
    const { colony } = page;
    new BoardPointer(this, this.boards, {
      tap({ board, cell, reach }) {
        colony.following.pick(board, colony.snapshots[board], cell, reach);
      },
      canCarryFood: () => colony.clock.isPaused,
      dropFood: ({ board, cell }) => moveFood(page, board, cell),
    });
  }

  /** Plays and draws a frame, and keeps the countdown to the next game. */
  override update(time: number, elapsed: number): void {
    super.update(time, elapsed);
    this.countDown();
  }

  protected dashboard(): Dashboard {
    const secondsLeft = this.countdown?.timer.getRemainingSeconds();
    return colonyDashboard(this.page, { hasKeys: this.device.hasKeys, secondsLeft });
  }

  protected legend(): LegendEntry[] {
    const { match, clock, following } = this.page.colony;
    const { overlays } = this.page.settingsIn.colony;
    // Marks linger in the legend only while the same view plays on.
    if (clock.isPaused || clock.isOver) this.marksLegend.clear();
    this.lastView([match, overlays, following.id], () => void this.marksLegend.clear());
    const drawn = this.marksLegend.entries((sprite) => this.boards.shows(sprite), this.time.now);

    const blanks = match.aiPlayers.flatMap((ai) =>
      overlays.flatMap((name) => whyBlank(name, ai) ?? []),
    );
    return [...drawn, ...blanks.map((meaning) => ({ sprite: SPRITES.cross, meaning }))];
  }

  protected framing(): Framing {
    const { match, clock, following, speed } = this.page.colony;
    const followed = following.id;
    const isAuto = this.page.settingsIn.colony.camera === 'auto';
    if (!isAuto || match.players.length > 1 || clock.isOver) return { followed };

    const [{ state }] = match.players;
    return this.lastFraming([state, followed], () => ({
      followed,
      field: fieldOf(state, followed),
      hunt: huntOf(state, followed, speed),
    }));
  }

  protected showsRim(): boolean {
    const { match } = this.page.colony;
    const hasFoul = match.players.some(({ state }) => state.fouls.crashes.length > 0);
    return hasFoul || match.foulTicks.length > 0;
  }

  /**
   * Its button shows only while it is off, so it counts as on whenever there is
   * nothing to offer.
   */
  private autoCameraCommand(): Command {
    const { page, boards } = this;
    const isFixed = (): boolean => page.settingsIn.colony.camera === 'fixed';
    return {
      label: 'Hand the camera back',
      isOn: () => isFixed() || boards.cameras.every(({ mode }) => ['auto', 'track'].includes(mode)),
      run() {
        for (const camera of boards.cameras) camera.mode = 'auto';
      },
    };
  }

  /** Keeps a timer for the next game running for just as long as one is due. */
  private countDown(): void {
    const { page, device } = this;
    const { clock, match } = page.colony;
    const isWanted = page.settingsIn.colony.autoRestart === 'on' && !device.isTyping;
    const isDue = isWanted && clock.isOver && !clock.isPaused;
    if (isDue && this.countdown?.match === match) return;

    this.countdown?.timer.remove();
    this.countdown = undefined;
    if (!isDue) return;
    const timer = this.time.delayedCall(ENDING_MS, () => autoRestart(page));
    this.countdown = { timer, match };
  }
}
