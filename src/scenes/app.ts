import Phaser from 'phaser';
import type { Address } from '../playback/address';
import type { Samples } from '../playback/replay/replay-playback';
import { PALETTE } from '../view/paint/palette';
import { BootScene } from './boot-scene';
import { ColonyScene } from './colony-scene';
import type { GameScene } from './game-scene';
import { HudScene } from './hud-scene';
import { ReplayScene } from './replay-scene';

/** Whatever may change the picture while the loop is asleep. */
const WAKING_EVENTS = [
  ...['keydown', 'click', 'pointerdown', 'pointerup', 'pointermove', 'pointerout', 'wheel'],
  ...['input', 'change', 'submit', 'paste', 'drop', 'focusin', 'focusout'],
  ...['resize', 'popstate', 'webglcontextrestored'],
];
/** The loop sleeps after this many frames in which nothing moved. */
const STILL_FRAMES = 3;
/** A change of pixel ratio, as on a move to another screen, has no event of its own. */
const RATIO_CHECK_MS = 500;
const MEDIA = { hover: matchMedia('(hover: hover)'), calm: matchMedia('(prefers-reduced-motion)') };
const UNMEASURED = { rem: 1, textSize: 1, hasKeys: true, reducesMotion: false };

/** Runs Phaser in an element: sharp, as large as the element, and only while something moves. */
export class App {
  readonly scenes: { readonly colony: ColonyScene; readonly replay: ReplayScene };
  private readonly hud: HudScene;
  private readonly game: Phaser.Game;
  private readonly device = { ...UNMEASURED, isTakingPicture: false };
  private fittedRatio = 0;
  private stillFrames = 0;

  constructor(
    private readonly parent: HTMLElement,
    private readonly address: Address,
    samples: Samples,
  ) {
    const { device } = this;
    this.scenes = {
      colony: new ColonyScene(address, device),
      replay: new ReplayScene(address, device, samples),
    };
    this.hud = new HudScene(device, () => this.inView.dashboard);
    this.game = createGame(parent, [new BootScene(), ...Object.values(this.scenes), this.hud]);
    this.game.events.on(Phaser.Core.Events.PRE_STEP, this.prepareFrame, this);
    this.game.events.on(Phaser.Core.Events.POST_RENDER, this.sleepIfStill, this);

    for (const type of WAKING_EVENTS) {
      addEventListener(type, () => this.wake(), { capture: true, passive: true });
    }
    for (const query of Object.values(MEDIA)) query.addEventListener('change', () => this.wake());
    setInterval(() => this.fittedRatio === devicePixelRatio || this.wake(), RATIO_CHECK_MS);
    new ResizeObserver(() => {
      this.fittedRatio = 0;
      this.wake();
    }).observe(parent);
    // Phaser looks only now and then for where its canvas has moved to, and a press cannot wait.
    parent.addEventListener('pointerdown', () => this.game.scale.updateBounds());
    // Claiming the end of a tap keeps the browser from repeating it as a click.
    parent.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
    // Without controls this may be a frame in a longer page, which the wheel must go on scrolling.
    const passWheel = (event: WheelEvent): void => {
      if (address.settings.controls === 'off' && !event.ctrlKey) event.stopPropagation();
    };
    parent.addEventListener('wheel', passWheel, { capture: true, passive: true });
  }

  get inView(): GameScene {
    return this.scenes[this.address.settings.scene];
  }

  /** Calls back after the game's work in every frame, once the scene in view has drawn one. */
  onFrame(listener: () => void): void {
    this.game.events.on(Phaser.Core.Events.POST_STEP, () => this.inView.dashboard && listener());
  }

  /** Has frames drawn again, after a change that no event of the page announced. */
  wake(): void {
    const { loop } = this.game;
    this.stillFrames = 0;
    if (!loop.started || loop.running) return;
    // Phaser steps as it wakes. Within an event, that would reset a control before it is read.
    requestAnimationFrame(() => {
      if (loop.running) return;
      loop.resetDelta();
      loop.wake();
    });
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

  private prepareFrame(): void {
    // A scene sleeps rather than stops, so it is built once, keeps its place and has nothing to leak.
    for (const { sys } of Object.values(this.scenes)) {
      if (sys.scene === this.inView) {
        if (sys.isSleeping()) sys.wake();
      } else if (sys.isActive()) sys.sleep();
    }
    this.device.hasKeys = MEDIA.hover.matches;
    this.device.reducesMotion = MEDIA.calm.matches;
    // Resizing blanks the canvas, so it waits for the start of a frame, which then repaints it.
    if (this.fittedRatio === devicePixelRatio) return;
    const ratio = (this.fittedRatio = devicePixelRatio);
    const pixels = (length: number): number => Math.max(1, Math.floor(length * ratio));
    this.device.rem = parseFloat(getComputedStyle(document.documentElement).fontSize) * ratio;
    this.device.textSize = parseFloat(getComputedStyle(this.parent).fontSize) * ratio;
    this.game.scale.resize(pixels(this.parent.clientWidth), pixels(this.parent.clientHeight));
    this.game.scale.setZoom(1 / ratio);
  }

  private sleepIfStill(): void {
    const { inView, hud } = this;
    const isStill = inView.dashboard && !inView.isMoving && !hud.isMoving;
    this.stillFrames = isStill ? this.stillFrames + 1 : 0;
    if (this.stillFrames >= STILL_FRAMES) this.game.loop.sleep();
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
      // A press keeps its default, which is what takes the focus out of a field.
      mouse: { preventDefaultDown: false },
      touch: { capture: false },
      activePointers: 2,
    },
    scene,
  });
}
