import type { ColonyPlayback } from '../../playback/colony/colony-playback';
import { byId, patch, type Refresh, takesText, together, write } from '../shared/dom';
import { mountSetting } from '../shared/settings-form';
import { mountChart, mountPlayers } from './chart';
import { mountLessons } from './lessons';
import { mountSnakeCard } from './snake-card';

/** The Colony's own controls: its settings, chart, lessons and the card of the followed snake. */
export function mountColonyControls(colony: ColonyPlayback): Refresh {
  const { address } = colony;
  const autoRestart = byId<HTMLInputElement>('auto-restart');
  autoRestart.addEventListener('change', () =>
    address.change({ autoRestart: autoRestart.checked ? 'on' : 'off' }),
  );
  byId('close-trace').addEventListener('click', () => colony.openRecording(undefined));
  return together(
    ...(['size', 'snakes', 'camera'] as const).map((name) => mountSetting(address, name)),
    mountSetting(address, 'seed', () => String(address.seed)),
    mountSetting(address, 'ai', undefined, { compare: undefined }),
    mountSetting(address, 'tail', undefined, { puzzleTail: undefined }),
    mountChart(colony),
    mountPlayers(colony),
    mountLessons(address),
    mountSnakeCard(colony),
    () => {
      colony.isHeld = takesText(document.activeElement);
      patch(autoRestart, { checked: address.settings.autoRestart === 'on' });
      patch(byId('trace'), { hidden: !colony.recording });
      write('trace-name', colony.recording?.name ?? '');
    },
  );
}
