import { grouped } from '../../logic/core/numbers';
import { parseSetting, RULES } from '../../logic/settings';
import type { Address } from '../../playback/address';
import type { Playback } from '../../playback/playback';
import { byId, patch, type Refresh, setSlider, together, whenChanged, write } from './dom';
import { mountField } from './field';

/** The bar under the board: the scrubber, the tick field, the speed and a seek's progress. */
export function mountTransport(address: Address, game: () => Playback): Refresh {
  let isNews = false;
  const showPace = (): void => {
    const [{ speed }, { clock, words }] = [address.settings, game()];
    const rate = speed < 100 ? Number(speed.toFixed(2)) : grouped(speed);
    byId('pause-icon').setAttribute('href', clock.paused ? '#i-play' : '#i-pause');
    write('speed', `${rate}/s`);
    byId('tick').ariaLabel = byId('tick').title = `Go to ${words.tick}`;
    // Where the bar or its speed is out of sight, a remark takes its place.
    if (isNews && !byId('speed').offsetParent) {
      const pace = `${rate} ${words.tick}${speed === 1 ? '' : 's'} a second`;
      address.notices.tell(clock.paused ? `Paused. Speed: ${pace}.` : `Playing ${pace}.`);
    }
    isNews = true;
  };
  return together(
    whenChanged(() => [game(), game().clock.paused, address.settings.speed], showPace),
    mountTickField(address, game),
    mountScrubber(game),
  );
}

function mountTickField({ notices }: Address, game: () => Playback): Refresh {
  return mountField('tick', notices, {
    read: () => String(game().clock.destination),
    commit(text) {
      const { clock, words } = game();
      const tick = parseSetting('tick', text);
      if (tick === undefined) {
        return `The ${words.tick} is "${text}", but it must be ${RULES.tick.allowed}.`;
      }
      clock.goTo(tick);
      const ends = (): string => `The game ends at ${words.tick} ${grouped(clock.tick)}.`;
      clock.afterwards(() => clock.tick < tick && notices.tell(ends()));
      return undefined;
    },
  });
}

function mountScrubber(game: () => Playback): Refresh {
  const scrubber = byId<HTMLInputElement>('scrubber');
  const progress = byId<HTMLProgressElement>('seek-progress');
  scrubber.addEventListener('input', () => game().clock.goTo(scrubber.valueAsNumber));
  byId('seek-cancel').addEventListener('click', () => game().clock.cancelSeek());

  return () => {
    const { seeking, last, destination } = game().clock;
    setSlider(scrubber, destination, last);
    patch(byId('seek'), { hidden: !seeking });
    if (!seeking) return;
    const { reached, target } = seeking;
    const isKnown = Number.isFinite(target);
    if (isKnown) progress.value = reached / Math.max(1, target);
    else progress.removeAttribute('value');
    write('seek-text', isKnown ? `${grouped(reached)} of ${grouped(target)}` : grouped(reached));
  };
}
