import { MAX_SPEED, MIN_SPEED, type Overlay, OVERLAYS } from '../logic/settings';
import type { Address } from './address';
import type { Command, Playback } from './playback';

/** The stops of the faster and slower commands, in ticks a second. */
const SPEEDS = [MIN_SPEED, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, MAX_SPEED];

/** A command that repeats while its key is held. */
export function held(label: string, keys: readonly string[], run: () => void): Command {
  return { label, keys, run, repeats: true };
}

/** The commands that move through either game. */
export function timeCommands(game: Playback, address: Address): Record<string, Command> {
  const { milestone } = game.words;
  const speed = (): number => address.settings.speed;
  const setSpeed = (stop = speed()): unknown => address.change({ speed: String(stop) });
  return {
    pause: {
      label: () => (game.clock.paused ? 'Play' : 'Pause'),
      keys: [' '],
      run: () => game.togglePause(),
    },
    stepBack: held('Step back', ['ArrowLeft', 'PageUp'], () => game.clock.step(-1)),
    stepOn: held('Step forward', ['ArrowRight', 'PageDown'], () => game.clock.step(1)),
    leapBack: held(`Previous ${milestone}`, ['['], () => game.leap(-1)),
    leapOn: held(`Next ${milestone}`, [']'], () => game.leap(1)),
    start: { label: 'To the start', keys: ['Home'], run: () => game.clock.goTo(0) },
    end: { label: 'To the end', keys: ['End'], run: () => game.clock.goTo(game.clock.last) },
    faster: held('Faster', ['+', '='], () => setSpeed(SPEEDS.find((stop) => stop > speed()))),
    slower: held('Slower', ['-', '_'], () => setSpeed(SPEEDS.findLast((stop) => stop < speed()))),
  };
}

/** The command that switches an overlay on and off. */
export function overlayCommand(
  address: Address,
  overlay: Overlay,
  label: string,
  key: string,
): Command {
  const isOn = (name = overlay): boolean => address.settings.overlays.includes(name);
  const toggled = (): Overlay[] => OVERLAYS.filter((name) => isOn(name) !== (name === overlay));
  return { label, keys: [key], isOn, run: () => address.change({ overlays: toggled().join() }) };
}
