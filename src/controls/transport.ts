import { grouped } from '../logic/core/numbers';
import type { Showcase } from '../logic/show/showcase';
import { byId, patch, readWhole, type Refresh, together, whenChanged, write } from './dom';

/** A seek shows its progress only once it has lasted this long, so that a step does not flicker. */
const PATIENCE_MS = 200;

/** The bar under the board: the scrubber, the tick field, the speed and a seek's progress. */
export function mountTransport(showcase: Showcase): Refresh {
  const icon = whenChanged(
    () => [showcase.show.playback.paused],
    () =>
      byId('pause-icon').setAttribute(
        'href',
        showcase.show.playback.paused ? '#i-play' : '#i-pause',
      ),
  );
  const speed = (): void => {
    const { speed } = showcase.settings;
    write('speed', `${speed < 100 ? Number(speed.toFixed(2)) : grouped(speed)}/s`);
  };
  return together(icon, speed, mountTickField(showcase), mountTrack(showcase));
}

function mountTickField(showcase: Showcase): Refresh {
  const field = byId<HTMLInputElement>('tick');
  const go = (): void => {
    const tick = readWhole(field.value);
    const { playback, words } = showcase.show;
    const refusal = `The ${words.tick} to go to is "${field.value}", but it must be a whole number from 0.`;
    showcase.problems = tick === undefined ? [refusal] : [];
    if (tick !== undefined) playback.goTo(tick);
  };
  field.addEventListener('focus', () => field.select());
  field.addEventListener('change', go);
  field.addEventListener('keydown', ({ key }) => {
    if (key !== 'Enter') return;
    go();
    if (showcase.problems.length === 0) field.blur();
  });
  return () => {
    const { playback, words } = showcase.show;
    patch(field, { ariaLabel: `Go to ${words.tick}`, title: `Go to ${words.tick}` });
    if (document.activeElement !== field) patch(field, { value: String(playback.destination) });
  };
}

/** The scrubber, which gives its place to the progress bar during a long seek. */
function mountTrack(showcase: Showcase): Refresh {
  const scrubber = byId<HTMLInputElement>('scrubber');
  const progress = byId<HTMLProgressElement>('seek-progress');
  let isHeld = false;
  let idleAt = performance.now();

  scrubber.addEventListener('input', () => showcase.show.playback.goTo(scrubber.valueAsNumber));
  scrubber.addEventListener('pointerdown', () => (isHeld = true));
  for (const end of ['pointerup', 'pointercancel']) addEventListener(end, () => (isHeld = false));
  byId('seek-cancel').addEventListener('click', () => showcase.show.playback.cancelSeek());

  return () => {
    const { seeking, last, destination } = showcase.show.playback;
    patch(scrubber, { max: String(last), value: String(Math.min(destination, last)) });
    scrubber.style.setProperty('--played', String(Math.min(1, destination / Math.max(1, last))));

    if (!seeking || isHeld) idleAt = performance.now();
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
