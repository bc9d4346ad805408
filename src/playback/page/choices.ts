import { InputError } from '../../logic/core/input-error';
import {
  describeRefused,
  type Layer,
  type RefusedValue,
  resolveSettings,
} from '../../logic/setting-layers';
import {
  parseSetting,
  printSetting,
  type SceneName,
  SETTING_NAMES,
  type SettingName,
  type Settings,
} from '../../logic/settings';
import { LESSONS } from '../colony/lessons';
import type { Problem } from '../notices';
import type { PageState, Query } from './state';

/** The settings as `src/config.ts` writes them. */
export type Defaults = Layer['values'];

const CONFIG = 'src/config.ts';
const LINK = 'the URL';
/** What social sites and newsletters add to any link. */
const TRACKING = /^(utm_\w+|fbclid|gclid)$/;

/**
 * Makes sure that the config gives every setting a value.
 *
 * @throws An {@link InputError} that names each value that is not allowed.
 */
export function checkDefaults(defaults: Defaults): void {
  const { settings, refused } = resolveSettings([{ origin: CONFIG, values: defaults }]);
  const faults = refused.filter(({ name }) => settings[name] === undefined);
  if (faults.length > 0) throw new InputError(faults.map(describeRefused).join(' '));
}

/** The config with some choices on top, and those of the choices that are not allowed. */
export function resolve(
  defaults: Defaults,
  choices: Query,
): { settings: Settings; refused: RefusedValue[] } {
  return resolveSettings([
    { origin: CONFIG, values: defaults },
    { origin: LINK, values: choices },
  ]);
}

/** The choices that hold in a scene: the viewer's own, and in the Colony a lesson's over them. */
export function choicesIn(scene: SceneName, { chosen, lesson }: PageState): Query {
  if (scene === 'replay' || !lesson) return chosen;
  return { ...chosen, compare: undefined, ...LESSONS[lesson.index].settings, ...lesson.changes };
}

/** The choices that can be read, each in its usual written form, and in the order of a link. */
export function tidied(choices: Query): Query {
  const tidy: Query = {};
  for (const name of SETTING_NAMES) {
    const value = parseSetting(name, choices[name]);
    if (value !== undefined) tidy[name] = printSetting(value);
  }
  return tidy;
}

/**
 * The state after the viewer has changed some settings. Inside a lesson, the changes stay with the
 * lesson. A change to `undefined`, or to what the config says, leaves that setting to the config.
 */
export function withChoices(state: PageState, changes: Query, defaults: Defaults): PageState {
  const { lesson, scene } = state;
  if (lesson && scene === 'colony') {
    return { ...state, lesson: { ...lesson, changes: { ...lesson.changes, ...changes } } };
  }
  const chosen = { ...state.chosen, ...changes };
  for (const name of SETTING_NAMES) {
    // A chosen puzzle size says more than the config's: it overrides the size in a file.
    if (!(name in changes) || name === 'puzzleSize') continue;
    const value = printSetting(parseSetting(name, changes[name]));
    if (value === defaultOf(name, defaults)) chosen[name] = undefined;
  }
  return { ...state, chosen: tidied(chosen) };
}

/** The written form of what the config has for a setting, if it has one. */
export function defaultOf(name: SettingName, defaults: Defaults): string | undefined {
  const value = parseSetting(name, defaults[name]);
  return value === undefined ? undefined : printSetting(value);
}

/** A problem for each value of a link that is refused, and for each name that is no setting. */
export function problemsWith(link: Query, defaults: Defaults): Problem[] {
  const { refused } = resolve(defaults, link);
  return [
    ...refused.map((refusal) => ({ topic: refusal.name, text: describeRefused(refusal) })),
    ...unknownLesson(link),
    ...unknownNames(defaults, CONFIG),
    ...unknownNames(link, LINK),
  ];
}

function unknownLesson({ lesson: given = '' }: Query): Problem[] {
  if ((parseSetting('lesson', given) ?? 0) <= LESSONS.length) return [];
  const allowed = `a number from 1 to ${LESSONS.length}`;
  return [
    { topic: 'lesson', text: describeRefused({ origin: LINK, name: 'lesson', given, allowed }) },
  ];
}

function unknownNames(values: object, origin: string): Problem[] {
  const known: readonly string[] = SETTING_NAMES;
  const unknown = Object.keys(values).filter((name) => !known.includes(name));
  return unknown
    .filter((name) => !TRACKING.test(name))
    .map((name) => ({
      topic: `${name} in ${origin}`,
      text: `"${name}" in ${origin} is no setting. Use ${known.join(', ')}.`,
    }));
}
