import { mostStartingSnakes } from './colony/start';
import { printSize } from './core/grid';
import {
  parseSetting,
  readSetting,
  RULES,
  SETTING_NAMES,
  type SettingName,
  type Settings,
} from './settings';

/** Unchecked settings from one place, such as `config.ts` or the URL. Absent means not set. */
export interface Layer {
  readonly origin: string;
  readonly values: Partial<Record<SettingName, unknown>>;
}

/** A value that was refused. */
export interface RefusedValue {
  readonly origin: string;
  readonly name: SettingName;
  readonly given: string;
  /** Completes "it must be …". */
  readonly allowed: string;
}

const LONGEST_QUOTE = 40;

/** A refusal in words, with its cause and place. */
export function describeRefused({ origin, name, given, allowed }: RefusedValue): string {
  const quote = given.length > LONGEST_QUOTE ? `${given.slice(0, LONGEST_QUOTE)}…` : given;
  return `${name} in ${origin} is "${quote}", but it must be ${allowed}.`;
}

/**
 * Merges layers, later ones overriding earlier ones, into settings that are always playable. A
 * refused value is reported and the one beneath it stands; too many snakes become as many as fit.
 */
export function resolveSettings(layers: readonly Layer[]): {
  settings: Settings;
  refused: RefusedValue[];
} {
  const refused: RefusedValue[] = [];

  function resolve(name: SettingName): unknown {
    for (const { origin, values } of layers.toReversed()) {
      if (values[name] === undefined) continue;
      const result = readSetting(name, values[name]);
      if ('value' in result) return result.value;
      refused.push({ origin, name, given: String(values[name]), ...result });
    }
    return RULES[name].safe;
  }

  const entries = SETTING_NAMES.map((name) => [name, resolve(name)]);
  const settings: Settings = Object.fromEntries(entries);
  const { board, size, snakes } = settings;
  if (board) {
    return { settings: { ...settings, size: board.size, snakes: board.snakes.length }, refused };
  }
  const most = mostStartingSnakes(size);
  if (snakes > most) {
    const { origin } = layers.findLast(
      ({ values }) => parseSetting('snakes', values.snakes) === snakes,
    ) as Layer;
    const counts = most === 1 ? '1' : `a whole number from 1 to ${most}`;
    const allowed = `${counts} on a ${printSize(size)} board`;
    refused.push({ origin, name: 'snakes', given: String(snakes), allowed });
  }
  return { settings: { ...settings, snakes: Math.min(snakes, most) }, refused };
}
