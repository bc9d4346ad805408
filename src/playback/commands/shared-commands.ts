import { MAX_SPEED, MIN_SPEED, type Overlay, OVERLAYS } from '../../logic/settings';
import type { Page } from '../page/page';
import { choose } from '../page/setting-actions';
import type { Playback } from '../playback';
import { type Command, type CommandGroup, repeating } from './command';

/** The stops of the faster and slower commands, in ticks a second. */
const SPEEDS = [MIN_SPEED, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, MAX_SPEED];

/** The commands that move through either game. */
export function timeCommands(page: Page, game: Playback): CommandGroup {
  const { milestone } = game.words;
  return {
    pause: {
      label: () => (game.clock.isPaused ? 'Play' : 'Pause'),
      keys: [' '],
      run: () => game.togglePause(),
    },
    stepBack: repeating('Step back', ['ArrowLeft', 'PageUp'], () => game.clock.step(-1)),
    stepOn: repeating('Step forward', ['ArrowRight', 'PageDown'], () => game.clock.step(1)),
    leapBack: repeating(`Previous ${milestone}`, ['['], () => game.leap(-1)),
    leapOn: repeating(`Next ${milestone}`, [']'], () => game.leap(1)),
    start: { label: 'To the start', keys: ['Home'], run: () => game.clock.goTo(0) },
    end: { label: 'To the end', keys: ['End'], run: () => game.clock.goTo(game.clock.last) },
    ...speedCommands(page, game),
  };
}

/** The command that switches an overlay on and off. */
export function overlayCommand(page: Page, overlay: Overlay, label: string, key: string): Command {
  const isOn = (name: Overlay): boolean => page.settings.overlays.includes(name);
  function toggle(): void {
    const wanted = OVERLAYS.filter((name) => (name === overlay ? !isOn(name) : isOn(name)));
    choose(page, { overlays: wanted.join() });
  }
  return { label, keys: [key], isOn: () => isOn(overlay), run: toggle };
}

/** From the automatic speed, faster and slower go to the next stop beyond its present rate. */
function speedCommands(page: Page, game: Playback): CommandGroup {
  const isAuto = (): boolean => page.settings.speed === 'auto';
  const setSpeed = (speed: number | 'auto'): void => void choose(page, { speed: String(speed) });
  function present(): number {
    const { speed } = page.settings;
    return speed === 'auto' ? Math.round(game.speed) : speed;
  }
  const faster = (): void => setSpeed(SPEEDS.find((stop) => stop > present()) ?? MAX_SPEED);
  const slower = (): void => setSpeed(SPEEDS.findLast((stop) => stop < present()) ?? MIN_SPEED);
  return {
    faster: repeating('Faster', ['+', '='], faster),
    slower: repeating('Slower', ['-', '_'], slower),
    autoSpeed: {
      label: 'Automatic speed',
      isOn: isAuto,
      run: () => setSpeed(isAuto() ? present() : 'auto'),
    },
  };
}
