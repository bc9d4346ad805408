import { AI_NAMES } from '../../logic/ai/strategies';
import type { Overlay } from '../../logic/settings';
import { held, overlayCommand, timeCommands } from '../commands';
import type { Command, Commands } from '../playback';
import type { ColonyPlayback } from './colony-playback';

/** What the viewer can do with the match in view. What needs plans is absent where no AI plays. */
export function colonyCommands(colony: ColonyPlayback): Commands {
  const { address, match, following } = colony;
  const time = timeCommands(colony, address);
  /** A step moves through the thought that is open, so that a presenter's clicker does too. */
  const step = (command: Command, steps: number): Command => ({
    ...command,
    run: () => (following.inspection ? following.stepSearch(steps) : command.run()),
  });
  const overlay = (name: Overlay, label: string, key: string): Command => {
    const command = overlayCommand(address, name, label, key);
    const run = (): void => {
      command.run();
      const lack = match.players.map((player) => player.lacks(name));
      if (command.isOn?.() && lack.every(Boolean)) address.notices.tell(`${lack.join('. ')}.`);
    };
    return { ...command, run };
  };
  const hasPlans = match.ais.length > 0;
  const inspector: Commands[string] = {
    followHunter: { label: 'Follow the hunter', keys: ['H'], run: () => following.followHunter() },
    inspect: {
      label: 'Step through its search',
      keys: ['I'],
      isOn: () => following.inspection !== undefined,
      run: () => (following.inspection ? following.closeSearch() : following.inspect()),
    },
    searchOn: held('Next step of the search', ['.'], () => following.stepSearch(1)),
    searchBack: held('Previous step of the search', [','], () => following.stepSearch(-1)),
    estimate: {
      label: 'The same search with no estimate',
      keys: ['U'],
      isOn: () => following.inspection?.isBlind ?? false,
      run: () => following.inspection?.toggleEstimate(),
    },
  };
  const isRefusal = hasPlans && match.fouls.length === 0;
  const [name, stop] = isRefusal ? ['refusal', 'refused route'] : ['foul', 'foul'];
  const leap = (direction: 1 | -1) => (): void =>
    isRefusal ? following.leapToRefusal(direction) : following.leapToFoul(direction);
  const isComparing = (): boolean => match.ais.length > (match.recordings.length > 0 ? 0 : 1);
  return {
    Time: { ...time, stepBack: step(time.stepBack, -1), stepOn: step(time.stepOn, 1) },
    Overlays: {
      ...(hasPlans && {
        paths: overlay('paths', 'Planned paths', 'P'),
        tail: overlay('tail', 'The tail check, and reserved cells', 'T'),
        explored: overlay('explored', 'Cells that A* explored', 'E'),
      }),
      coordinates: overlayCommand(address, 'coordinates', 'Coordinates', 'G'),
    },
    Snakes: {
      followYounger: held('Follow the next snake', ['F'], () => following.followNext(1)),
      followOlder: held('Follow the previous snake', ['Shift+F'], () => following.followNext(-1)),
      [`${name}On`]: held(`Next ${stop}`, ['J'], leap(1)),
      [`${name}Back`]: held(`Previous ${stop}`, ['Shift+J'], leap(-1)),
      ...(hasPlans && inspector),
      unfollow: { label: 'Stop following', run: () => following.follow(undefined) },
      cancel: {
        label: 'Stop seeking, inspecting or following',
        keys: ['Escape'],
        run() {
          if (match.clock.seeking) match.clock.cancelSeek();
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
        isOn: isComparing,
        run: () => colony.playWith(isComparing() ? [] : AI_NAMES),
      },
    },
  };
}
