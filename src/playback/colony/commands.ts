import { AI_NAMES } from '../../logic/ai/strategies';
import { held, overlayCommand, timeCommands } from '../commands';
import type { Commands } from '../playback';
import type { ColonyPlayback } from './colony-playback';

/** What the viewer can do with a colony. */
export function colonyCommands(colony: ColonyPlayback): Commands {
  const { address } = colony;
  const leapToRefusal = (direction: 1 | -1) => (): void => {
    const { overlays } = address.settings;
    const isDrawn = overlays.includes('paths') || overlays.includes('tail');
    if (!isDrawn) address.change({ overlays: ['paths', ...overlays].join() });
    colony.following.leapToRefusal(direction);
  };
  return {
    Time: timeCommands(colony, address),
    Overlays: {
      paths: overlayCommand(address, 'paths', 'Planned paths', 'P'),
      tail: overlayCommand(address, 'tail', 'The tail check, and reserved cells', 'T'),
      explored: overlayCommand(address, 'explored', 'Cells that A* explored', 'E'),
      coordinates: overlayCommand(address, 'coordinates', 'Coordinates', 'G'),
    },
    Snakes: {
      followYounger: held('Follow the next snake', ['F'], () => colony.following.followNext(1)),
      followOlder: held('Follow the previous snake', ['Shift+F'], () =>
        colony.following.followNext(-1),
      ),
      followHunter: {
        label: 'Follow the hunter',
        keys: ['H'],
        run: () => colony.following.followHunter(),
      },
      refusalOn: held('Next refused route', ['J'], leapToRefusal(1)),
      refusalBack: held('Previous refused route', ['Shift+J'], leapToRefusal(-1)),
      inspect: {
        label: 'Step through its search',
        keys: ['I'],
        isOn: () => colony.following.inspection !== undefined,
        run: () =>
          colony.following.inspection ? colony.following.closeSearch() : colony.following.inspect(),
      },
      searchOn: held('Next expansion', ['.'], () => colony.following.stepSearch(1)),
      searchBack: held('Previous expansion', [','], () => colony.following.stepSearch(-1)),
      unfollow: { label: 'Stop following', run: () => colony.following.follow(undefined) },
      cancel: {
        label: 'Stop seeking, inspecting or following',
        keys: ['Escape'],
        run() {
          const { clock, following } = colony;
          if (clock.seeking) clock.cancelSeek();
          else if (following.inspection) following.closeSearch();
          else following.follow(undefined);
        },
      },
    },
    Game: {
      newGame: { label: 'New game', keys: ['N'], run: () => colony.newGame() },
      compare: {
        label: 'Compare the AIs',
        keys: ['V'],
        isOn: () => colony.match.players.length > 1,
        run: () => colony.playWith(colony.match.players.length > 1 ? [] : AI_NAMES),
      },
    },
  };
}
