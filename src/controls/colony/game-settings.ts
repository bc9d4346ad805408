import { printSize } from '../../logic/core/grid';
import type { Recording } from '../../playback/colony/recording';
import type { Page } from '../../playback/page/page';
import { choose } from '../../playback/page/setting-actions';
import { byId, element, patch, type Refresh, together, whenChanged } from '../common/dom';
import { mountSetting } from '../common/settings-form';

/**
 * The drawer's fields for the colony. While a recording is in view they describe it,
 * as far as it says.
 */
export function mountGameSettings(page: Page): Refresh {
  const { colony } = page;
  const recording = (): Recording | undefined => colony.match.recordings.at(0);
  const size = (): string => printSize(colony.match.players[0].state.grid);

  function snakes(): string {
    const count = recording() ? recording()?.start?.snakes.length : page.settingsIn.colony.snakes;
    return String(count ?? '');
  }

  function seed(): string {
    return String(recording() ? (recording()?.seed ?? '') : page.seed);
  }

  return together(
    mountSetting(page, 'size', { read: size }),
    mountSetting(page, 'snakes', { read: snakes }),
    mountSetting(page, 'seed', { read: seed }),
    mountSetting(page, 'camera'),
    mountSetting(page, 'tail', { read: () => colony.match.tail, also: { puzzleTail: undefined } }),
    // A trace has a tail rule of its own, which AIs beside it play by too.
    () => patch(byId<HTMLSelectElement>('set-tail'), { disabled: recording()?.tail !== undefined }),
    mountAiMenu(page),
    mountAutoRestart(page),
  );
}

/** With several AIs or a recording the menu names no AI, so that choosing any one is a change. */
function mountAiMenu(page: Page): Refresh {
  const several = element('option', { value: '', disabled: true }, 'side by side');

  function soleAi(): string {
    const { ais, players } = page.colony.match;
    return players.length === 1 && ais.length === 1 ? ais[0] : '';
  }

  // Safari would offer an option that was only hidden.
  function showOption(): void {
    if (soleAi() === '') byId('set-ai').prepend(several);
    else several.remove();
  }
  return together(
    whenChanged(() => [soleAi()], showOption),
    mountSetting(page, 'ai', { read: soleAi, also: { compare: undefined } }),
  );
}

function mountAutoRestart(page: Page): Refresh {
  const box = byId<HTMLInputElement>('auto-restart');
  box.addEventListener('change', () => choose(page, { autoRestart: box.checked ? 'on' : 'off' }));
  return () => patch(box, { checked: page.settingsIn.colony.autoRestart === 'on' });
}
