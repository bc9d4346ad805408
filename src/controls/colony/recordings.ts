import { counted } from '../../logic/core/numbers';
import type { ColonyPlayback } from '../../playback/colony/colony-playback';
import { byId, element, type Refresh, whenChanged } from '../common/dom';

/** What the drawer says of the recordings in view, and the marks of their fouls on the timeline. */
export function mountRecordings(colony: ColonyPlayback): Refresh {
  byId('close-recordings').addEventListener('click', () =>
    colony.address.change({ files: undefined, opened: undefined, rivals: undefined }),
  );
  function show(): void {
    const { recordings, players, fouls, clock } = colony.match;
    const lines = recordings.flatMap(({ name, ticks, findings }, index) => [
      element('b', {}, name),
      element('p', {}, `${players[index].traits.idea}, in ${counted(ticks, 'tick')}.`),
      ...findings.notes.map((note) => element('p', { className: 'quiet' }, note)),
    ]);
    const shares = new Set(fouls.map((tick) => (tick / Math.max(1, clock.last)).toFixed(3)));
    const marks = [...shares].map((share) => element('i', { style: `--at: ${share}` as never }));
    byId('recordings').hidden = recordings.length === 0;
    byId('recording-list').replaceChildren(...lines);
    byId('fouls').replaceChildren(...marks);
  }
  return whenChanged(() => [colony.match, colony.match.fouls.length && colony.clock.last], show);
}
