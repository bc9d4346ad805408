import { momentQuery, type Query, settingsQuery } from '../logic/show/link';
import type { Showcase } from '../logic/show/showcase';
import { type Refresh, whenChanged, write } from './dom';

/** The ways of taking something away from the page. */
export interface Sharing {
  copyLink(): void;
  copyBoard(): void;
  saveImage(): void;
}

const STATUS_MS = 3000;
/** Browsers refuse to change the address much more often than this. */
const ADDRESS_MS = 350;

function urlWith(query: Query): string {
  const url = new URL(location.href);
  url.search = new URLSearchParams(query).toString().replaceAll('%2C', ',');
  return url.href;
}

/** `snapshot` gives the canvas as a PNG data URL. */
export function createSharing(showcase: Showcase, snapshot: () => Promise<string>): Sharing {
  let fading: number | undefined;
  function report(status: string): void {
    write('status', status);
    clearTimeout(fading);
    fading = window.setTimeout(() => write('status', ''), STATUS_MS);
  }

  async function copy(what: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      report(`${what} copied.`);
    } catch {
      showcase.problems = ['The browser refused the clipboard. Copy this by hand:', text];
    }
  }

  return {
    copyLink() {
      const query = momentQuery(showcase);
      if (query) void copy('Link', urlWith(query));
      else {
        showcase.problems = ['This puzzle is too long to fit in a link. Share its file instead.'];
      }
    },
    copyBoard: () => void copy('Board', showcase.replay.printBoard()),
    async saveImage() {
      const href = await snapshot();
      const { scene, show, settings } = showcase;
      const game = scene === 'colony' ? `seed-${settings.seed}` : scene;
      const download = `snakes-${game}-${show.words.tick}-${show.playback.tick}.png`;
      Object.assign(document.createElement('a'), { href, download }).click();
      report('Picture saved.');
    },
  };
}

/** Keeps the address in step with the settings, from the first time that one of them changes. */
export function mountAddress(showcase: Showcase): Refresh {
  let written = urlWith(settingsQuery(showcase));
  return whenChanged(
    () => [Math.floor(performance.now() / ADDRESS_MS)],
    () => {
      const url = urlWith(settingsQuery(showcase));
      if (url !== written) history.replaceState(null, '', url);
      written = url;
    },
  );
}
