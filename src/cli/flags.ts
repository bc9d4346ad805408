import { randomInt } from 'node:crypto';
import { Option } from 'commander';
import { InputError } from '../logic/core/input-error';
import { describeRefused, type Layer, resolveSettings } from '../logic/setting-layers';
import { MAX_SEED, RULES, type SettingName, type Settings } from '../logic/settings';

/** Settings as they were written, in `config.ts` or after a flag. */
export type WrittenSettings = Layer['values'];

const COMMAND_LINE = 'the command line';

/**
 * The settings named in `flags`, each from its flag or else from the defaults. A script must not
 * get another game than it asked for, so a bad value is refused where the page would fall back.
 */
export function settingsFrom<Name extends SettingName>(
  flags: Record<Name, string | undefined>,
  defaults: WrittenSettings,
): Pick<Settings & { seed: number }, Name> {
  const { settings, refused } = resolveSettings([
    { origin: 'src/config.ts', values: defaults },
    { origin: COMMAND_LINE, values: flags },
  ]);
  const refusal = refused.find(({ name }) => name in flags);
  const seed = settings.seed === 'random' ? randomInt(MAX_SEED + 1) : settings.seed;
  const resolved: Settings & { seed: number } = { ...settings, seed };
  if (!refusal) return resolved;
  if (refusal.origin !== COMMAND_LINE) throw new InputError(describeRefused(refusal));
  const flag = refusal.name === 'puzzleSize' ? 'size' : refusal.name;
  throw badFlag(`--${flag}`, refusal.given, refusal.allowed);
}

/** A parser for a flag that takes a whole number, with an upper bound if it has one. */
export function wholeNumber(flag: string, most?: number): (given: string) => number {
  const allowed =
    most === undefined ? 'a whole number, 0 or more' : `a whole number from 0 to ${most}`;
  return (given) => {
    if (/^\d+$/.test(given) && Number(given) <= (most ?? Number.MAX_SAFE_INTEGER)) {
      return Number(given);
    }
    throw badFlag(flag, given, allowed);
  };
}

/** The refusal of a flag's value. `allowed` completes "it must be …". */
export function badFlag(flag: string, given: string | number, allowed: string): InputError {
  return new InputError(`${flag} is "${given}", but it must be ${allowed}.`);
}

/** The flag for a setting, whose help gives its allowed values and its default. */
export function settingOption(
  flags: string,
  name: SettingName,
  meaning: string,
  defaults: WrittenSettings,
): Option {
  return new Option(flags, `${meaning}: ${RULES[name].allowed} (default: ${defaults[name]})`);
}
