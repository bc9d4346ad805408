import Phaser from 'phaser';

/** Whatever may change the picture while the loop is asleep. */
const WAKING_EVENTS = [
  ...['keydown', 'click', 'pointerdown', 'pointerup', 'pointermove', 'pointerout', 'wheel'],
  ...['input', 'change', 'submit', 'paste', 'drop', 'focusin', 'focusout'],
  ...['resize', 'popstate', 'webglcontextrestored'],
];
/** The loop sleeps after this many frames in which nothing moved. */
const STILL_FRAMES = 3;

/** Has Phaser draw frames only while something moves, so that a paused page costs nothing. */
export class FrameLoop {
  private stillFrames = 0;

  constructor(
    private readonly game: Phaser.Game,
    isMoving: () => boolean,
  ) {
    game.events.on(Phaser.Core.Events.POST_RENDER, () => {
      this.stillFrames = isMoving() ? 0 : this.stillFrames + 1;
      if (this.stillFrames >= STILL_FRAMES) game.loop.sleep();
    });
    for (const type of WAKING_EVENTS) {
      addEventListener(type, () => this.wake(), { capture: true, passive: true });
    }
  }

  /** Has frames drawn again. */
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
}
