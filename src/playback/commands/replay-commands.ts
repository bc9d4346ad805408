import type { Page } from '../page/page';
import type { Commands } from './command';
import { overlayCommand, timeCommands } from './shared-commands';

/** What the viewer can do in the Replay. */
export function replayCommands(page: Page): Commands {
  const { replay } = page;
  return {
    Time: timeCommands(page, replay),
    Overlays: {
      paths: overlayCommand(page, 'paths', 'The moves to come', 'P'),
      coordinates: overlayCommand(page, 'coordinates', 'Coordinates', 'G'),
    },
    Game: {
      newGame: { label: 'Start again', keys: ['N'], run: () => replay.playAgain() },
      cancel: { label: 'Stop seeking', keys: ['Escape'], run: () => replay.clock.cancelSeek() },
    },
  };
}
