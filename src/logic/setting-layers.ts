import { mostStartingSnakes } from './colony/start';
import { printSize } from './core/grid';
import {
  CONFIGURED_NAMES,
  parseSetting,
  readSetting,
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
 * Merges layers of settings. A value that is refused is left out, so the one beneath it stands.
 * More starting snakes than fit become as many as fit.
 *
 * @param layers The defaults first. Each later layer overrides those before it.
 * @returns The settings, and what was refused. A setting whose default is refused has no value.
 */
export function resolveSettings(layers: readonly Layer[]): {
  settings: Settings;
  refused: RefusedValue[];
} {
  const refused: RefusedValue[] = [];

  function resolve(name: SettingName): unknown {
    for (const { origin, values } of layers.toReversed()) {
      const isRequired = values === layers[0].values && CONFIGURED_NAMES.includes(name);
      if (values[name] === undefined && !isRequired) continue;
      const result = readSetting(name, values[name]);
      if ('value' in result) return result.value;
      refused.push({ origin, name, given: String(values[name]), ...result });
    }
    return undefined;
  }

  const entries = SETTING_NAMES.map((name) => [name, resolve(name)]);
  const settings: Settings = Object.fromEntries(entries);
  const { board, size, snakes } = settings;
  if (board) {
    return { settings: { ...settings, size: board.size, snakes: board.snakes.length }, refused };
  }
  if (!size || !snakes || snakes <= mostStartingSnakes(size)) return { settings, refused };
  return {
    settings: { ...settings, snakes: mostStartingSnakes(size) },
    refused: [...refused, tooManySnakes(layers, settings)],
  };
}

function tooManySnakes(layers: readonly Layer[], { size, snakes }: Settings): RefusedValue {
  const asking = layers.findLast(({ values }) => parseSetting('snakes', values.snakes) === snakes);
  const most = mostStartingSnakes(size);
  const counts = most === 1 ? '1' : `a whole number from 1 to ${most}`;
  return {
    origin: (asking ?? layers[0]).origin,
    name: 'snakes',
    given: String(snakes),
    allowed: `${counts} on a ${printSize(size)} board`,
  };
}
