import { printSize } from '../../logic/core/grid';
import type { ColonyPlayback } from '../../playback/colony/colony-playback';
import type { Recording } from '../../playback/colony/match';
import { byId, patch, type Refresh, takesText, together } from '../common/dom';
import { mountSetting } from '../common/settings-form';
import { mountChart, mountPlayers } from './chart';
import { mountLessons } from './lessons';
import { mountRecordings } from './recordings';
import { mountSnakeCard } from './snake-card';

/** The Colony's own controls: its settings, chart, lessons and the card of the followed snake. */
export function mountColonyControls(colony: ColonyPlayback): Refresh {
  const { address } = colony;
  const autoRestart = byId<HTMLInputElement>('auto-restart');
  autoRestart.addEventListener('change', () =>
    address.change({ autoRestart: autoRestart.checked ? 'on' : 'off' }),
  );
  // While a recording is in view the fields describe it, as far as it says.
  const first = (): Recording | undefined => colony.match.recordings.at(0);
  const snakes = (): unknown => (first() ? first()?.start?.snakes.length : address.settings.snakes);
  const tail = (): string => first()?.tail ?? address.settings.tail;
  // With several AIs or a recording the menu names none, so that choosing any one is a change.
  const soleAi = (): string => (address.settings.compare || first() ? '' : address.settings.ai);
  return together(
    mountSetting(address, 'size', () => printSize(colony.match.players[0].state.grid)),
    mountSetting(address, 'snakes', () => String(snakes() ?? '')),
    mountSetting(address, 'seed', () => String((first() ?? address).seed ?? '')),
    mountSetting(address, 'camera'),
    mountSetting(address, 'ai', soleAi, { compare: undefined }),
    mountSetting(address, 'tail', tail, { puzzleTail: undefined }),
    mountRecordings(colony),
    mountChart(colony),
    mountPlayers(colony),
    mountLessons(address),
    mountSnakeCard(colony),
    () => {
      colony.isHeld = takesText(document.activeElement);
      patch(autoRestart, { checked: address.settings.autoRestart === 'on' });
    },
  );
}
