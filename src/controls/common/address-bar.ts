import type { Entry } from '../../playback/page/history';
import type { Query } from '../../playback/page/state';
import { IS_IN_FRAME } from './dom';

/**
 * Safari refuses more than 100 writes in 30 seconds. A few may come at once, and then
 * they wait.
 */
const WRITES = { gapMs: 400, atOnce: 12 };

/** This page's URL with other parameters. Commas and slashes stay as they are, to be read. */
export function urlWith(query: Query): string {
  const set = Object.entries(query).filter(([, value]) => value !== undefined);
  const url = new URL(location.href);
  url.search = String(new URLSearchParams(set)).replace(/%2C|%2F/g, decodeURIComponent);
  return url.href;
}

/** The step of the browser's history that the page stands on. */
export function entryInAddressBar(): Entry {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const kept: Partial<Entry> | null = history.state;
  return { query, state: kept?.state, lost: kept?.lost };
}

/**
 * Keeps the address bar and the browser's history up to date. It adds a new entry at once. It waits
 * before it replaces one, as browsers limit how often that may be done.
 */
export class HistoryWriter {
  private waiting: Entry | undefined;
  private timer: number | undefined;
  /** When the writes so far will all have had their gap. */
  private freeAt = 0;

  constructor() {
    addEventListener('beforeunload', () => this.flush('replaceState'));
    addEventListener('popstate', () => {
      this.waiting = undefined;
    });
  }

  /**
   * Replaces the present step, or adds one. In an iframe it never adds one, as the
   * history is the host's.
   */
  write(entry: Entry, isNewStep: boolean): void {
    clearTimeout(this.timer);
    if (isNewStep && !IS_IN_FRAME) {
      this.flush('replaceState');
      this.waiting = entry;
      return this.flush('pushState');
    }
    this.waiting = entry;
    // The ticks of a game that plays do not show in the URL, and must leave room for what does.
    const isUnseen = urlWith(entry.query) === location.href;
    const credit = isUnseen ? 0 : WRITES.atOnce * WRITES.gapMs;
    const wait = this.freeAt - credit - performance.now();
    if (wait <= 0) this.flush('replaceState');
    else this.timer = window.setTimeout(() => this.flush('replaceState'), wait);
  }

  private flush(method: 'replaceState' | 'pushState'): void {
    if (!this.waiting) return;
    const { query, ...kept } = this.waiting;
    this.waiting = undefined;
    this.freeAt = Math.max(this.freeAt, performance.now()) + WRITES.gapMs;
    try {
      history[method](kept, '', urlWith(query));
    } catch {
      // Some frames have no history to write to, and the game needs none.
    }
  }
}
