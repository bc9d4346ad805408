import type { Command } from '../../playback/commands/command';
import type { Notices } from '../../playback/notices';

/** In full screen the controls fade once the pointer has rested this long. */
const REST_MS = 2500;

/** Sets up full screen, and returns the command that switches it on and off. */
export function mountFullScreen(notices: Notices): Command {
  markRestingPointer();
  keepDisplayAwake();

  async function toggle(): Promise<void> {
    try {
      if (document.fullscreenElement) await document.exitFullscreen();
      else await document.documentElement.requestFullscreen();
    } catch {
      notices.tell('This browser does not allow full screen here.');
    }
  }
  return { label: 'Full screen', keys: ['M'], run: toggle };
}

function markRestingPointer(): void {
  const { classList } = document.body;
  let timer: number | undefined;
  for (const type of ['pointermove', 'pointerdown', 'fullscreenchange']) {
    addEventListener(type, () => {
      classList.remove('resting');
      clearTimeout(timer);
      timer = window.setTimeout(() => classList.add('resting'), REST_MS);
    });
  }
}

/** The browser takes the lock away whenever the page is out of sight, so it is asked for again. */
function keepDisplayAwake(): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  for (const type of ['fullscreenchange', 'visibilitychange']) {
    document.addEventListener(type, () => {
      void lock?.then((held) => held?.release());
      const wakeLock = document.fullscreenElement ? navigator.wakeLock : undefined;
      lock = wakeLock?.request('screen').catch(() => undefined);
    });
  }
}
