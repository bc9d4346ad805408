import Phaser from 'phaser';
import { clamp } from '../logic/core/numbers';
import type { SceneName } from '../logic/settings';
import type { Address } from '../playback/address';
import type { Frame } from '../playback/clock';
import { held } from '../playback/commands';
import type { Command, Commands, Playback } from '../playback/playback';
import type { Showing } from '../view/board/board-view';
import { Boards } from '../view/board/boards';
import { layOut, type Layout, type Lettering } from '../view/camera/layout';
import type { Dashboard } from '../view/hud/dashboard';

/** What the scenes need to know of the device that they are on. */
export interface Device extends Lettering {
  readonly hasKeys: boolean;
  readonly reducesMotion: boolean;
  readonly isTakingPicture: boolean;
}

type Aim = Omit<Showing, 'clock' | 'isAnimated'>;

/** Ticks get half of the last frame's time, within these milliseconds. */
const TICK_BUDGET = { least: 8, most: 24 };
/** The square rem of canvas that a legend needs, and a sentence under each of several boards. */
export const AREA = { legend: 500, sentences: 1250 };
const ZOOM_STEP = 1.5;
/** A key pans by this share of the canvas. */
const PAN_STEP = 0.12;

/** A scene with a game in it: a playback, the boards that show it, and their cameras. */
export abstract class GameScene extends Phaser.Scene {
  abstract readonly playback: Playback;
  abstract readonly commands: Commands;
  /** What the HUD should say and where, once the scene has drawn a frame. */
  dashboard: (Dashboard & { layout: Layout; isCloseUp: boolean }) | undefined;
  protected readonly boards = new Boards(this);

  constructor(
    key: SceneName,
    private readonly address: Address,
    protected readonly device: Device,
  ) {
    super(key);
  }

  /** Whether the next frame may differ from this one, with nothing done by the viewer. */
  get isMoving(): boolean {
    return !this.playback.clock.isAtRest || this.boards.isMoving;
  }

  /** The budget for ticks is ours, since a looping timer catches up without a cap. */
  override update(_time: number, elapsed: number): void {
    const start = performance.now();
    const budget = clamp(elapsed / 2, TICK_BUDGET.least, TICK_BUDGET.most);
    this.play({ elapsed, used: () => (performance.now() - start) / budget });
  }

  /** The canvas in square rem, which decides how many words it has room for. */
  protected get area(): number {
    return (this.scale.width * this.scale.height) / this.device.rem ** 2;
  }

  /** Plays a frame, and calls {@link show}. */
  protected abstract play(frame: Frame): void;

  /** Draws the boards in the room that the words leave. `showsRim` is for a crash into a wall. */
  protected show(words: Dashboard, aim: Aim, showsRim: boolean): void {
    const { playback, boards, device } = this;
    const { snapshots, clock } = playback;
    const { hud, controls } = this.address.settings;
    const hints = controls === 'off' || device.isTakingPicture ? [] : words.hints;
    const shown = hud === 'on' ? words : undefined;
    const layout = layOut(this.scale, device, snapshots, shown, showsRim);
    boards.show(snapshots, layout, { ...aim, clock, isAnimated: !device.reducesMotion });
    this.dashboard = { ...words, hints, layout, isCloseUp: boards.isCloseUp };
  }

  /** The commands that move the cameras. `findSubject` is called as tracking starts. */
  protected cameraCommands(findSubject?: () => void): Record<string, Command> {
    const { boards } = this;
    const pan = (side: string, key: string, x: number, y: number): Command =>
      held(`Look ${side}`, [key], () => {
        boards.panBy(-x * PAN_STEP * this.scale.width, -y * PAN_STEP * this.scale.height);
      });
    const fit = (): void => boards.cameras.forEach((camera) => camera.fit());
    const isTracking = (): boolean => boards.cameras.some(({ mode }) => mode === 'track');
    const track = (): void => {
      const starts = !isTracking();
      for (const camera of boards.cameras) camera.track(starts);
      if (starts) findSubject?.();
    };
    return {
      zoomIn: held('Zoom in', ['Z'], () => boards.zoomBy(ZOOM_STEP)),
      zoomOut: held('Zoom out', ['X'], () => boards.zoomBy(1 / ZOOM_STEP)),
      fit: { label: 'Fit the board; twice, let the camera go', keys: ['0'], run: fit },
      track: { label: 'Track the followed snake', keys: ['C'], isOn: isTracking, run: track },
      panUp: pan('up', 'W', 0, -1),
      panLeft: pan('left', 'A', -1, 0),
      panDown: pan('down', 'S', 0, 1),
      panRight: pan('right', 'D', 1, 0),
    };
  }
}
