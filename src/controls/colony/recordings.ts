import { counted } from '../../logic/core/numbers';
import type { Match } from '../../playback/colony/match';
import { closeRecordings } from '../../playback/page/colony-actions';
import type { Page } from '../../playback/page/page';
import { byId, element, type Refresh, together, whenChanged } from '../common/dom';

/** What the drawer says of the recordings in view, and the marks of their fouls on the timeline. */
export function mountRecordings(page: Page): Refresh {
  const { colony } = page;
  byId('close-recordings').addEventListener('click', () => closeRecordings(page));
  return together(
    whenChanged(
      () => [colony.match],
      () => listRecordings(colony.match),
    ),
    whenChanged(
      () => [colony.match, colony.clock.last],
      () => markFouls(colony.match),
    ),
  );
}

function listRecordings({ recordings, players }: Match): void {
  const lines = recordings.flatMap(({ name, ticks, findings }, board) => [
    element('b', {}, name),
    element('p', {}, `${players[board].traits.idea}, in ${counted(ticks, 'tick')}.`),
    ...findings.notes.map((note) => element('p', { className: 'quiet' }, note)),
  ]);
  byId('recordings').hidden = recordings.length === 0;
  byId('recording-list').replaceChildren(...lines);
}

/** Fouls that lie within a thousandth of the timeline share a mark. */
function markFouls({ foulTicks, clock }: Match): void {
  const shares = new Set(foulTicks.map((tick) => (tick / Math.max(1, clock.last)).toFixed(3)));
  const marks = [...shares].map((share) => {
    const mark = element('i');
    mark.style.setProperty('--at', share);
    return mark;
  });
  byId('fouls').replaceChildren(...marks);
}
