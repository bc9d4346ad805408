import type { Region } from '../../playback/snapshot';
import { byId, IS_IN_FRAME, type Refresh, whenChanged } from './dom';

/** Fits the canvas in with the page around it, and keeps remarks off the text that it draws. */
export function mountStage(boardsRegion: () => Region | undefined): Refresh {
  const game = byId('game');
  // Claiming the end of a tap keeps the browser from repeating it as a click.
  game.addEventListener('touchend', (event) => {
    if (event.cancelable) event.preventDefault();
  });
  // Without that click, a tap would leave the focus in a field.
  game.addEventListener('pointerdown', () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });

  // In a frame the wheel and a finger belong to the host, which may be a long page.
  document.body.classList.toggle('in-frame', IS_IN_FRAME);
  function leaveWheelToHost(event: WheelEvent): void {
    if (IS_IN_FRAME && !document.fullscreenElement && !event.ctrlKey) event.stopPropagation();
  }
  game.addEventListener('wheel', leaveWheelToHost, { capture: true, passive: true });

  function placeRemarks(): void {
    for (const [name, pixels] of Object.entries(boardsRegion() ?? {})) {
      byId('toasts').style.setProperty(`--${name}`, `${pixels}px`);
    }
  }
  return whenChanged(() => Object.values(boardsRegion() ?? {}), placeRemarks);
}
