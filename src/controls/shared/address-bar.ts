import type { Layer } from '../../logic/setting-layers';
import { Address, type Entry } from '../../playback/address';
import type { Query } from '../../playback/choices';
import { type Refresh, whenChanged } from './dom';

/** Browsers refuse to change the address much more often than this. */
const KEEP_BOOKMARK_MS = 350;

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
  const address = new Address(
    {
      config,
      randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
      write: ({ query, memory }, isNewStep) =>
        history[isNewStep ? 'pushState' : 'replaceState'](memory, '', urlWith(query)),
    },
    entry(),
  );
  addEventListener('popstate', () => address.open(entry()));
  return address;
}

/** Has the address keep the bookmark: at once, or as soon as the browser allows. */
export function mountBookmark(address: Address): Refresh {
  let keptAt = -Infinity;
  let timer: number | undefined;
  function keep(): void {
    clearTimeout(timer);
    const wait = keptAt + KEEP_BOOKMARK_MS - performance.now();
    if (wait > 0) return void (timer = window.setTimeout(keep, wait));
    keptAt = performance.now();
    address.keepBookmark();
  }
  addEventListener('beforeunload', () => address.keepBookmark());
  return whenChanged(() => [address.seed, ...Object.values(address.bookmark ?? {})], keep);
}
