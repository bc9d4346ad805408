import Phaser from 'phaser';
import type { SceneName } from '../logic/settings';
import type { Commands } from '../playback/commands/command';
import type { Page } from '../playback/page/page';
import type { Region } from '../playback/snapshot';
import { PALETTE } from '../view/paint/palette';
import { BootScene } from './boot-scene';
import { ColonyScene } from './colony-scene';
import type { Device } from './device';
import { FrameLoop } from './frame-loop';
import type { GameScene } from './game-scene';
import { HudScene } from './hud-scene';
import { ReplayScene } from './replay-scene';

/** A change of pixel ratio, as on a move to another screen, has no event of its own. */
const RATIO_CHECK_MS = 500;
const MEDIA = { hover: matchMedia('(hover: hover)'), calm: matchMedia('(prefers-reduced-motion)') };

/** Starts Phaser, keeps its canvas sized and sharp, and switches between the scenes. */
export class App {
  private readonly device: Device = {
    rem: 1,
    textSize: 1,
    hasKeys: true,
    reducesMotion: false,
    isTyping: false,
    isTakingPicture: false,
  };
  private readonly hud = new HudScene(this.device);
  private readonly scenes: Record<SceneName, GameScene>;
  private readonly game: Phaser.Game;
  private readonly loop: FrameLoop;
  /**
   * The pixel ratio that the canvas was last fitted at. It is unset when the element
   * is resized.
   */
  private fittedRatio: number | undefined;

  /** `isTyping` says whether a field of the page has the focus. */
  constructor(
    private readonly parent: HTMLElement,
    private readonly page: Page,
    private readonly isTyping: () => boolean,
  ) {
    const { device, hud } = this;
    const colony = new ColonyScene(page, device, hud);
    const replay = new ReplayScene(page, device, hud);
    this.scenes = { colony, replay };
    this.game = createGame(parent, [new BootScene(), colony, replay, hud]);
    this.game.events.on(Phaser.Core.Events.PRE_STEP, () => this.prepareFrame());
    this.loop = new FrameLoop(this.game, () => this.isMoving);
    this.watchDevice();
  }

  /** What the viewer can do in the scene in view. */
  get commands(): Commands {
    return this.inView.commands;
  }

  /**
   * Where the first row of boards lies in the element, in CSS pixels. The HUD has no
   * text there.
   */
  get boardsRegion(): Region | undefined {
    const viewports = this.hud.layout?.tiles.map(({ viewport }) => viewport);
    if (!viewports) return undefined;
    const { x, y, height } = viewports[0];
    const right = Math.max(...viewports.map((viewport) => viewport.x + viewport.width));
    const { zoom } = this.game.scale;
    return { x: x * zoom, y: y * zoom, width: (right - x) * zoom, height: height * zoom };
  }

  /** Calls back after the game's work in every frame, once the scene in view has drawn one. */
  onFrame(listener: () => void): void {
    this.game.events.on(Phaser.Core.Events.POST_STEP, () => {
      if (this.inView.hasDrawn) listener();
    });
  }

  /** Has frames drawn again, after a change that no event of the page announced. */
  wake(): void {
    this.loop.wake();
  }

  /** The canvas without its key hints, as a PNG data URL. */
  picture(): Promise<string> {
    this.wake();
    this.device.isTakingPicture = true;
    return new Promise((resolve) =>
      this.game.renderer.snapshot((image) => {
        this.device.isTakingPicture = false;
        this.wake();
        resolve((image as HTMLImageElement).src);
      }),
    );
  }

  private get inView(): GameScene {
    return this.scenes[this.page.state.scene];
  }

  private get isMoving(): boolean {
    const { inView, hud } = this;
    return !inView.hasDrawn || !inView.sys.isActive() || inView.isMoving || hud.isMoving;
  }

  private watchDevice(): void {
    for (const query of Object.values(MEDIA)) query.addEventListener('change', () => this.wake());
    setInterval(() => {
      if (this.fittedRatio !== devicePixelRatio) this.wake();
    }, RATIO_CHECK_MS);
    new ResizeObserver(() => {
      this.fittedRatio = undefined;
      this.wake();
    }).observe(this.parent);
    // Phaser looks only now and then for where its canvas has moved to, and a press cannot wait.
    this.parent.addEventListener('pointerdown', () => this.game.scale.updateBounds());
  }

  private prepareFrame(): void {
    // A scene sleeps and never stops, so it is built once, keeps its place and has nothing to leak.
    for (const scene of Object.values(this.scenes)) {
      if (scene === this.inView && scene.sys.isSleeping()) scene.sys.wake();
      if (scene !== this.inView && scene.sys.isActive()) scene.sys.sleep();
    }
    this.device.hasKeys = MEDIA.hover.matches;
    this.device.reducesMotion = MEDIA.calm.matches;
    this.device.isTyping = this.isTyping();
    // Resizing blanks the canvas, so it waits for the start of a frame, which then repaints it.
    if (this.fittedRatio !== devicePixelRatio) this.fitCanvas(devicePixelRatio);
  }

  private fitCanvas(ratio: number): void {
    const { device, parent } = this;
    const pixelsOf = (length: number): number => Math.max(1, Math.floor(length * ratio));
    const fontSizeOf = (element: Element): number => parseFloat(getComputedStyle(element).fontSize);
    this.fittedRatio = ratio;
    device.rem = fontSizeOf(document.documentElement) * ratio;
    device.textSize = fontSizeOf(parent) * ratio;
    this.game.scale.resize(pixelsOf(parent.clientWidth), pixelsOf(parent.clientHeight));
    this.game.scale.setZoom(1 / ratio);
  }
}

function createGame(parent: HTMLElement, scene: Phaser.Scene[]): Phaser.Game {
  return new Phaser.Game({
    type: Phaser.AUTO,
    backgroundColor: PALETTE.space,
    banner: false,
    autoFocus: false,
    audio: { noAudio: true },
    scale: { parent, mode: Phaser.Scale.NONE, width: 1, height: 1 },
    // Smoothing the frame time would slow the game down whenever frames are slow.
    fps: { smoothStep: false },
    render: {
      // Sprites bring their own soft edges, so multisampling would cost and add nothing.
      antialiasGL: false,
      // Phaser stalls in mid-game to compile a shader for each new count of textures in a batch.
      maxTextures: 1,
    },
    input: {
      // Phaser's keys ignore the focus, so `controls/` reads them.
      keyboard: false,
      // Buttons keep their defaults, one of which is the mouse's own Back.
      mouse: { preventDefaultDown: false, preventDefaultUp: false },
      touch: { capture: false },
      activePointers: 2,
    },
    scene,
  });
}
