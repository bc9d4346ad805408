import { InputError } from '../../logic/core/input-error';
import { printPuzzle } from '../../logic/puzzle/format';
import {
  CONFIGURED_NAMES,
  printSetting,
  type SettingName,
  type Settings,
} from '../../logic/settings';
import { fitsInLink, printPlace } from './link';
import type { Page } from './page';
import { placeInView, type Query, shownColony } from './state';

/** The Replay's own size, and what surrounds the board, are no part of a colony's link. */
const NOT_OF_THE_COLONY: readonly SettingName[] = ['puzzleSize', 'controls', 'hud'];

/**
 * A link to this very moment. It spells out every setting, so it opens the same under any config.
 *
 * @throws An {@link InputError} that says why, if the moment does not fit in a link.
 */
export function sharedLink(page: Page): Query {
  return page.state.scene === 'colony' ? colonyLink(page) : replayLink(page);
}

function colonyLink({ state, settings, seed, colony }: Page): Query {
  const place = printPlace(placeInView(state));
  const { lesson } = state;
  if (lesson && Object.keys(lesson.changes).length === 0) {
    return { lesson: String(lesson.index + 1), ...place };
  }

  const files = colony.match.recordings.length > 0 ? shownColony(state).files : undefined;
  if (files?.pick !== undefined) {
    throw new InputError('A recording does not fit in a link. Share its file instead.');
  }
  const names = CONFIGURED_NAMES.filter((name) => !NOT_OF_THE_COLONY.includes(name));
  const spelled = spelledOut({ ...settings, seed }, [...names, 'compare', 'rivals']);
  const link = { ...spelled, scene: 'colony', files: files?.names, ...place };
  if (!settings.board) return link;

  const board = printSetting(settings.board);
  if (!fitsInLink(board)) {
    throw new InputError('This board is too long for a link. Copy the board.');
  }
  return { ...link, size: undefined, snakes: undefined, board };
}

function replayLink({ state, settings, replay }: Page): Query {
  const { game } = replay.scored;
  const link = {
    scene: 'replay',
    ...spelledOut(settings, ['speed', 'overlays']),
    tick: String(state.replay.place.tick),
    tail: game.tail,
  };
  if (replay.isPlainExample) return link;

  // The puzzle states the board that it is being played on, so the link need choose none.
  const puzzle = printPuzzle(game);
  if (fitsInLink(puzzle)) return { ...link, puzzle };
  throw new InputError('This puzzle is too long to fit in a link. Share its file instead.');
}

function spelledOut(settings: Settings, names: readonly SettingName[]): Query {
  const set = names.filter((name) => settings[name] !== undefined);
  return Object.fromEntries(set.map((name) => [name, printSetting(settings[name])]));
}
