import type { Layer } from '../../logic/setting-layers';
import { Address, type Entry, type Host } from '../../playback/address';
import type { Query } from '../../playback/choices';

/** Safari refuses more than 100 writes in 30 seconds. A few may come at once, and then wait. */
const WRITES = { gapMs: 400, atOnce: 12 };

/** This page's URL with other parameters. Commas and slashes stay as they are, to be read. */
export function urlWith(query: Query): string {
  const set = Object.entries(query).filter(([, value]) => value !== undefined);
  const url = new URL(location.href);
  url.search = String(new URLSearchParams(set)).replace(/%2C|%2F/g, decodeURIComponent);
  return url.href;
}

/** The address that the page was opened at, which then follows Back and Forward. */
export function openAddress(config: Layer['values']): Address {
  const entry = (): Entry => ({
    query: Object.fromEntries(new URLSearchParams(location.search)),
    memory: history.state ?? undefined,
  });
  const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
  const address = new Address({ config, randomSeed, write: historyWriter() }, entry());
  addEventListener('popstate', () => address.open(entry()));
  return address;
}

/** Adds a step at once, and replaces one as soon as the browser allows. */
function historyWriter(): Host['write'] {
  let waiting: Entry | undefined;
  let timer: number | undefined;
  /** When the writes so far will all have had their gap. */
  let freeAt = 0;
  function flush(method: 'replaceState' | 'pushState' = 'replaceState'): void {
    if (!waiting) return;
    freeAt = Math.max(freeAt, performance.now()) + WRITES.gapMs;
    try {
      history[method](waiting.memory, '', urlWith(waiting.query));
    } catch {
      // Some frames have no history to write to, and the game needs none.
    }
    waiting = undefined;
  }
  addEventListener('beforeunload', () => flush());
  addEventListener('popstate', () => (waiting = undefined));
  return (entry, isNewStep) => {
    clearTimeout(timer);
    if (isNewStep) flush();
    waiting = entry;
    // The ticks of a game that plays do not show in the URL, and must leave room for what does.
    const credit = urlWith(entry.query) === location.href ? 0 : WRITES.atOnce * WRITES.gapMs;
    const wait = freeAt - credit - performance.now();
    if (isNewStep || wait <= 0) flush(isNewStep ? 'pushState' : undefined);
    else timer = window.setTimeout(() => flush(), wait);
  };
}
