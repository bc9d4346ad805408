import type { SceneName } from '../../logic/settings';
import type { Address } from '../../playback/address';
import type { Command, Commands } from '../../playback/playback';
import { byId, patch, type Refresh } from './dom';

/** In full screen the controls fade once the pointer has rested this long. */
const REST_MS = 2500;

/** What fills the window: which scene, the drawer, the help, and full screen. */
export function mountWindow(address: Address): { commands: Commands[string]; refresh: Refresh } {
  const { body, documentElement: page } = document;
  const help = byId<HTMLDialogElement>('help');
  // The Replay's drawer is where its puzzle goes in, so that one starts open.
  const isOpen: Record<SceneName, boolean> = { colony: false, replay: true };
  const scene = (): SceneName => address.settings.scene;
  const open = (label: string, name: SceneName): Command => ({
    label,
    isOn: () => scene() === name,
    run: () => address.change({ scene: name }),
  });

  let resting: number | undefined;
  for (const type of ['pointermove', 'pointerdown', 'fullscreenchange']) {
    addEventListener(type, () => {
      body.classList.remove('resting');
      clearTimeout(resting);
      resting = window.setTimeout(() => body.classList.add('resting'), REST_MS);
    });
  }

  // The browser takes the lock away whenever the page is out of sight.
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  for (const type of ['fullscreenchange', 'visibilitychange']) {
    document.addEventListener(type, () => {
      void lock?.then((held) => held?.release());
      const wakeLock = document.fullscreenElement ? navigator.wakeLock : undefined;
      lock = wakeLock?.request('screen').catch(() => undefined);
    });
  }

  async function toggleFullScreen(): Promise<void> {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen());
    } catch {
      address.notices.tell('This browser does not allow full screen here.');
    }
  }

  const refresh = (): void => {
    patch(body.dataset, { scene: scene(), controls: address.settings.controls });
    patch(byId('drawer'), { hidden: !isOpen[scene()] });
  };
  // Before the first frame, so that the canvas starts at its proper size.
  refresh();

  const switchScene = (): unknown =>
    address.change({ scene: scene() === 'colony' ? 'replay' : 'colony' });
  const commands = {
    switchScene: { label: 'Colony or Replay', keys: ['R'], run: switchScene },
    showColony: open('Watch the colony', 'colony'),
    showReplay: open('Score and replay a puzzle', 'replay'),
    drawer: {
      label: 'Settings',
      keys: ['O'],
      isOn: () => isOpen[scene()],
      run: () => (isOpen[scene()] = !isOpen[scene()]),
    },
    fullScreen: { label: 'Full screen', keys: ['M'], run: toggleFullScreen },
    help: { label: 'Help', keys: ['?'], run: () => (help.open ? help.close() : help.showModal()) },
  };
  return { commands, refresh };
}
