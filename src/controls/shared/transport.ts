import { grouped } from '../../logic/core/numbers';
import { allowedValues, parseSetting } from '../../logic/settings';
import type { Address } from '../../playback/address';
import type { Playback } from '../../playback/playback';
import { byId, patch, type Refresh, setSlider, together, whenChanged, write } from './dom';
import { mountField } from './field';

/** A seek shows its progress only once it has lasted this long, so that a step does not flicker. */
const PATIENCE_MS = 200;

/** The bar under the board: the scrubber, the tick field, the speed and a seek's progress. */
export function mountTransport(address: Address, game: () => Playback): Refresh {
  const icon = whenChanged(
    () => [game().clock.paused],
    () => byId('pause-icon').setAttribute('href', game().clock.paused ? '#i-play' : '#i-pause'),
  );
  const labels = (): void => {
    const { speed } = address.settings;
    const label = `Go to ${game().words.tick}`;
    write('speed', `${speed < 100 ? Number(speed.toFixed(2)) : grouped(speed)}/s`);
    patch(byId('tick'), { ariaLabel: label, title: label });
  };
  return together(icon, labels, mountTickField(address, game), mountScrubber(game));
}

function mountTickField({ notices }: Address, game: () => Playback): Refresh {
  return mountField('tick', notices, {
    read: () => String(game().clock.destination),
    commit(text) {
      const { clock, words } = game();
      const tick = parseSetting('tick', text);
      if (tick === undefined) {
        return `The ${words.tick} is "${text}", but it must be ${allowedValues('tick')}.`;
      }
      clock.goTo(tick);
      clock.afterwards(() => {
        if (clock.tick < tick) {
          notices.tell(`The game ends at ${words.tick} ${grouped(clock.tick)}.`);
        }
      });
      return undefined;
    },
  });
}

function mountScrubber(game: () => Playback): Refresh {
  const scrubber = byId<HTMLInputElement>('scrubber');
  const progress = byId<HTMLProgressElement>('seek-progress');
  let idleAt = performance.now();
  scrubber.addEventListener('input', () => game().clock.goTo(scrubber.valueAsNumber));
  byId('seek-cancel').addEventListener('click', () => game().clock.cancelSeek());

  return () => {
    const { seeking, last, destination } = game().clock;
    setSlider(scrubber, destination, last);
    if (!seeking) idleAt = performance.now();
    const isLong = performance.now() - idleAt > PATIENCE_MS;
    patch(byId('seek'), { hidden: !isLong });
    if (!seeking || !isLong) return;
    const { reached, target } = seeking;
    const isKnown = Number.isFinite(target);
    if (isKnown) progress.value = reached / Math.max(1, target);
    else progress.removeAttribute('value');
    write('seek-text', isKnown ? `${grouped(reached)} of ${grouped(target)}` : grouped(reached));
  };
}
