import { grouped } from '../../logic/core/numbers';
import { parseSetting, RULES } from '../../logic/settings';
import type { Page } from '../../playback/page/page';
import { byId, patch, type Refresh, setSlider, together, whenChanged, write } from './dom';
import { mountField } from './field';

/** The bar under the board: the scrubber, the tick field, the speed and a seek's progress. */
export function mountTransport(page: Page): Refresh {
  return together(
    mountPace(page),
    mountPaceRemarks(page),
    mountTickField(page),
    mountScrubber(page),
  );
}

/** The play button's icon, and the present rate. */
function mountPace(page: Page): Refresh {
  const showIcon = (): void =>
    byId('pause-icon').setAttribute('href', page.playback.clock.isPaused ? '#i-play' : '#i-pause');
  return together(
    whenChanged(() => [page.playback.clock.isPaused], showIcon),
    () => write('speed', `${rateOf(page)}/s`),
  );
}

/** Where the bar or its speed is out of sight, a remark tells each pause and change of speed. */
function mountPaceRemarks(page: Page): Refresh {
  let isNews = false;
  function remark(): void {
    const isOutOfSight = !byId('speed').offsetParent || document.fullscreenElement !== null;
    if (isNews && isOutOfSight) page.notices.tell(describePace(page));
    isNews = true;
  }
  return whenChanged(() => [page.playback.clock.isPaused, page.settings.speed], remark);
}

/** A speed that was asked for, or the rate that the automatic speed really reaches. */
function rateOf({ settings: { speed }, playback }: Page): string {
  if (speed !== 'auto') return speed < 100 ? String(Number(speed.toFixed(2))) : grouped(speed);
  const rate = Math.min(playback.speed, playback.clock.realRate ?? playback.speed);
  // A third digit would only flicker.
  return rate < 1 ? rate.toFixed(1) : grouped(Number(rate.toPrecision(2)));
}

function describePace(page: Page): string {
  const { clock, words } = page.playback;
  const { speed } = page.settings;
  if (speed === 'auto') return clock.isPaused ? 'Paused.' : 'Playing at the automatic speed.';
  const pace = `${rateOf(page)} ${words.tick}${speed === 1 ? '' : 's'} a second`;
  return clock.isPaused ? `Paused. Speed: ${pace}.` : `Playing ${pace}.`;
}

function mountTickField(page: Page): Refresh {
  function commit(text: string): string | undefined {
    const { clock, words } = page.playback;
    const tick = parseSetting('tick', text);
    if (tick === undefined) {
      return `The ${words.tick} is "${text}", but it must be ${RULES.tick.allowed}.`;
    }
    clock.goTo(tick);
    clock.afterwards(() => {
      if (clock.tick >= tick) return;
      page.notices.tell(`The game ends at ${words.tick} ${grouped(clock.tick)}.`);
    });
    return undefined;
  }

  function showLabel(): void {
    const label = `Go to ${page.playback.words.tick}`;
    patch(byId('tick'), { ariaLabel: label, title: label });
  }
  const read = (): string => String(page.playback.clock.destination);
  const isRunning = (): boolean => !page.playback.clock.isPaused;
  return together(mountField('tick', page.notices, { read, isRunning, commit }), showLabel);
}

function mountScrubber(page: Page): Refresh {
  const scrubber = byId<HTMLInputElement>('scrubber');
  const progress = byId<HTMLProgressElement>('seek-progress');
  scrubber.addEventListener('input', () => page.playback.clock.goTo(scrubber.valueAsNumber));
  byId('seek-cancel').addEventListener('click', () => page.playback.clock.cancelSeek());

  function showProgress({ reached, target }: { reached: number; target: number }): void {
    if (Number.isFinite(target)) {
      progress.value = reached / Math.max(1, target);
      write('seek-text', `${grouped(reached)} of ${grouped(target)}`);
    } else {
      progress.removeAttribute('value');
      write('seek-text', grouped(reached));
    }
  }

  return () => {
    const { seeking, last, destination } = page.playback.clock;
    setSlider(scrubber, destination, last);
    patch(byId('seek'), { hidden: !seeking });
    if (seeking) showProgress(seeking);
  };
}
