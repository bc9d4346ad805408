import { AI_NAMES } from '../../logic/ai/strategies';
import type { Overlay } from '../../logic/settings';
import { held, overlayCommand, timeCommands } from '../commands';
import type { Command, Commands } from '../playback';
import type { ColonyPlayback } from './colony-playback';

/** What the viewer can do with a colony. */
export function colonyCommands(colony: ColonyPlayback): Commands {
  const { address } = colony;
  const time = timeCommands(colony, address);
  /** A step moves through the thought that is open, so that a presenter's clicker does too. */
  const step = (command: Command, steps: number): Command => ({
    ...command,
    run: () => (colony.following.inspection ? colony.following.stepSearch(steps) : command.run()),
  });
  const overlay = (name: Overlay, label: string, key: string): Command => {
    const command = overlayCommand(address, name, label, key);
    const run = (): void => {
      command.run();
      const lack = colony.match.players.map((player) => player.lacks(name));
      if (command.isOn?.() && lack.every(Boolean)) address.notices.tell(`${lack.join('. ')}.`);
    };
    return { ...command, run };
  };
  const refusal = (direction: 1 | -1) => (): void => colony.following.leapToRefusal(direction);
  const follow = (direction: 1 | -1) => (): void => colony.following.followNext(direction);
  return {
    Time: { ...time, stepBack: step(time.stepBack, -1), stepOn: step(time.stepOn, 1) },
    Overlays: {
      paths: overlay('paths', 'Planned paths', 'P'),
      tail: overlay('tail', 'The tail check, and reserved cells', 'T'),
      explored: overlay('explored', 'Cells that A* explored', 'E'),
      coordinates: overlayCommand(address, 'coordinates', 'Coordinates', 'G'),
    },
    Snakes: {
      followYounger: held('Follow the next snake', ['F'], follow(1)),
      followOlder: held('Follow the previous snake', ['Shift+F'], follow(-1)),
      followHunter: {
        label: 'Follow the hunter',
        keys: ['H'],
        run: () => colony.following.followHunter(),
      },
      refusalOn: held('Next refused route', ['J'], refusal(1)),
      refusalBack: held('Previous refused route', ['Shift+J'], refusal(-1)),
      inspect: {
        label: 'Step through its search',
        keys: ['I'],
        isOn: () => colony.following.inspection !== undefined,
        run: () =>
          colony.following.inspection ? colony.following.closeSearch() : colony.following.inspect(),
      },
      searchOn: held('Next step of the search', ['.'], () => colony.following.stepSearch(1)),
      searchBack: held('Previous step of the search', [','], () => colony.following.stepSearch(-1)),
      estimate: {
        label: 'The same search with no estimate',
        keys: ['U'],
        isOn: () => colony.following.inspection?.isBlind ?? false,
        run: () => colony.following.inspection?.toggleEstimate(),
      },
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
