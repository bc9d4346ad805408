import type { RefusedValue } from '../../logic/setting-layers';
import {
  printSetting,
  type SceneName,
  SETTING_NAMES,
  type SettingName,
} from '../../logic/settings';
import { atStart } from '../place';
import { choicesIn, defaultOf, resolve, withChoices } from './choices';
import { startGame } from './colony-actions';
import type { Page } from './page';
import type { Query } from './state';

/** A change to one of these starts a new game of the colony. */
const GAME_SETTINGS: readonly SettingName[] = [
  'size',
  'snakes',
  'seed',
  'ai',
  'tail',
  'board',
  'compare',
];

/**
 * Changes settings as the viewer asks.
 *
 * @returns The first value that is not allowed, if any. Then nothing has changed.
 */
export function choose(page: Page, changes: Query): RefusedValue | undefined {
  const { state, host } = page;
  const asked = { ...choicesIn(state.scene, state), board: undefined, ...changes };
  if ('snakes' in changes) asked.size ??= printSetting(page.settings.size);
  const refusal = resolve(host.defaults, asked).refused.find(({ name }) => name in changes);
  if (refusal) return refusal;

  for (const name of Object.keys(changes)) page.notices.withdraw(name);
  if (GAME_SETTINGS.some((name) => name in changes)) startGame(page, changes);
  else if ('puzzleTail' in changes) {
    page.restart(withChoices(state, changes, host.defaults), 'replay');
  } else page.change(withChoices(state, changes, host.defaults));
  return undefined;
}

/** Brings a scene into view. The other keeps its place. */
export function showScene(page: Page, scene: SceneName): void {
  page.notices.withdrawAll();
  page.change({ ...page.state, scene });
}

/**
 * The settings in which the viewer's own choices differ from the config, with the
 * config's values.
 */
export function overriddenDefaults({ state, host, settingsIn }: Page): Query {
  const overridden: Query = {};
  for (const name of SETTING_NAMES) {
    const configured = defaultOf(name, host.defaults);
    const isDrawn = state.chosen.board !== undefined && (name === 'size' || name === 'snakes');
    const isChosen = isDrawn || state.chosen[name] !== undefined;
    if (configured === undefined || !isChosen) continue;
    if (printSetting(settingsIn.replay[name]) !== configured) overridden[name] = configured;
  }
  return overridden;
}

/** Takes back every choice that overrides the config, and closes any lesson. */
export function useConfig(page: Page): void {
  const { state, host } = page;
  const names = [...Object.keys(overriddenDefaults(page)), 'board', 'compare', 'puzzleTail'];
  const changes = Object.fromEntries(names.map((name) => [name, undefined]));
  const next = withChoices({ ...state, lesson: undefined }, changes, host.defaults);
  const endsGame = GAME_SETTINGS.some((name) => state.chosen[name] !== next.chosen[name]);
  const fresh = { restarts: 0, servedAs: undefined, place: atStart(state.colony.place.isPaused) };
  const colony = endsGame ? { ...next.colony, ...fresh } : next.colony;
  page.restart({ ...next, colony }, 'colony', 'replay');
}

/**
 * Gets ready for the reload after `config.ts` is saved: whoever edits it wants to see
 * the result.
 */
export function leaveForNewConfig(page: Page): void {
  const { colony } = page.state;
  const place = colony.place.isPaused ? colony.place : atStart();
  const next = { ...page.state, lesson: undefined, colony: { ...colony, restarts: 0, place } };
  page.restartByItself(next);
}
