import type { Address } from '../../playback/address';
import type { Command, Commands, Playback } from '../../playback/playback';
import { remembered } from '../../playback/remembered';
import { showNotices } from './banners';
import { mountButtons } from './buttons';
import { byId, patch, type Refresh, together, whenChanged } from './dom';
import { bindKeys, mountKeyList } from './keys';
import { mountOverrides, mountSetting } from './settings-form';
import { mountPasteBox, sharingCommands } from './sharing';
import { mountTransport } from './transport';
import { mountWindow } from './window';

/** The canvas, as the controls see it. */
export interface Canvas {
  readonly inView: { readonly playback: Playback; readonly commands: Commands };
  /** As a PNG's URL. */
  picture(): Promise<string>;
}

/** The controls that serve whichever scene is in view. */
export function mountCommonControls(address: Address, canvas: Canvas): Refresh {
  const game = (): Playback => canvas.inView.playback;
  const { commands, refresh } = mountWindow(address);
  const Page = { ...commands, ...sharingCommands(game, address.notices, () => canvas.picture()) };
  const groups = (): Commands => ({ ...canvas.inView.commands, Page });
  const merged = remembered<Record<string, Command>>();
  const byName = (): Record<string, Command> =>
    merged([game().clock], () => Object.assign({}, ...Object.values(groups())));
  const place = (): unknown[] => [address.seed, ...Object.values(address.bookmark ?? {})];

  showNotices(address.notices);
  mountPasteBox();
  bindKeys(() => Object.values(byName()));
  return together(
    refresh,
    ...mountButtons((name = '') => byName()[name]),
    mountKeyList(groups),
    mountTransport(address, game),
    mountSetting(address, 'speed'),
    mountOverrides(address),
    whenChanged(place, () => address.keepBookmark()),
    () => showSummary(game()),
  );
}

function showSummary({ summary, clock }: Playback): void {
  // Read aloud at every tick, it would drown out everything else.
  const ariaLive = clock.paused || clock.isOver ? 'polite' : 'off';
  patch(byId('summary'), { ariaLive, textContent: summary });
}
