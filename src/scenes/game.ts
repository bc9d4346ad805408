import Phaser from 'phaser';
import type { Showcase } from '../logic/show/showcase';
import type { Display } from '../view/display';
import { PALETTE } from '../view/palette';
import { BootScene } from './boot-scene';
import { ColonyScene } from './colony-scene';
import { HudScene } from './hud-scene';
import { ReplayScene } from './replay-scene';

/** The running canvas, as the rest of the page sees it. */
export interface Stage {
  /** Calls back after the game's work in every frame. */
  onFrame(listener: () => void): void;
  /** The canvas as a PNG data URL. */
  snapshot(): Promise<string>;
}

/** Starts Phaser in an element, and keeps its canvas as large and as sharp as that element. */
export function startGame(parent: HTMLElement, showcase: Showcase): Stage {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const display = {
    rem: 1,
    hasKeys: matchMedia('(hover: hover)').matches,
    get reducesMotion(): boolean {
      return reducedMotion.matches;
    },
  } satisfies Display;

  const game = new Phaser.Game({
    type: Phaser.AUTO,
    backgroundColor: PALETTE.space,
    banner: false,
    audio: { noAudio: true },
    scale: { parent, mode: Phaser.Scale.NONE, width: 1, height: 1 },
    // Smoothing the frame time would slow the game down whenever frames are slow.
    fps: { smoothStep: false },
    render: {
      // Sprites bring their own soft edges, so multisampling would cost and add nothing.
      antialiasGL: false,
      // Phaser stalls to compile a shader for each count of textures that a batch reaches.
      maxTextures: 4,
      autoMobileTextures: false,
    },
    input: {
      // Phaser's keys ignore the focus, so `controls/` reads them.
      keyboard: false,
      // A press keeps its default, which is what takes the focus out of a field.
      mouse: { preventDefaultDown: false },
      touch: { capture: false },
      activePointers: 2,
    },
    scene: [
      new BootScene(),
      new ColonyScene(showcase, display),
      new ReplayScene(showcase, display),
      new HudScene(showcase, display),
    ],
  });

  let fittedRatio = 0;
  new ResizeObserver(() => (fittedRatio = 0)).observe(parent);
  // Resizing blanks the canvas, so it waits for the start of a frame, which then repaints it.
  game.events.on(Phaser.Core.Events.PRE_STEP, () => {
    if (fittedRatio === devicePixelRatio) return;
    fittedRatio = devicePixelRatio;
    display.rem = parseFloat(getComputedStyle(document.documentElement).fontSize) * fittedRatio;
    const pixels = (length: number): number => Math.max(1, Math.floor(length * fittedRatio));
    game.scale.resize(pixels(parent.clientWidth), pixels(parent.clientHeight));
    game.scale.setZoom(1 / fittedRatio);
  });
  shareGestures(game, parent, showcase);

  return {
    onFrame: (listener) => game.events.on(Phaser.Core.Events.POST_STEP, listener),
    snapshot: () =>
      new Promise((resolve) => {
        game.events.once(Phaser.Core.Events.POST_RENDER, () => resolve(game.canvas.toDataURL()));
      }),
  };
}

/** Decides which presses are for the board, and which scroll the page. */
function shareGestures(game: Phaser.Game, parent: HTMLElement, showcase: Showcase): void {
  // Phaser looks only now and then for where its canvas has moved to, and a press cannot wait.
  parent.addEventListener('pointerdown', () => game.scale.updateBounds());
  const claim = (event: TouchEvent): void => {
    // A board that is all in view has nowhere to pan, so one finger on it may scroll the page.
    const mayScroll = event.touches.length === 1 && showcase.show.camera.zoom === 1;
    if (!mayScroll && event.cancelable) event.preventDefault();
  };
  // Claiming the end of a tap keeps the browser from repeating it as a click.
  for (const type of ['touchstart', 'touchmove', 'touchend'] as const) {
    parent.addEventListener(type, claim, { passive: false });
  }
}
