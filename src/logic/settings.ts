import * as v from 'valibot';
import { AI_NAMES, type AiName } from './ai/strategies';
import { TAIL_RULES, type TailRule } from './core/board';
import { mostStartingSnakes } from './colony/start';
import { MAX_SIDE, printSize, type Size } from './core/grid';

/** The slowest and the fastest play, in ticks a second. */
export const MIN_SPEED = 0.5;
export const MAX_SPEED = 10_000;
/** Seeds are 32-bit, from 0. */
export const MAX_SEED = 2 ** 32 - 1;
const MIN_COLONY_CELLS = 5;

/** Every setting, checked. `src/config.ts` says what each one means. */
export interface Settings {
  readonly size: Size;
  readonly puzzleSize: Size;
  readonly speed: number;
  readonly seed: number;
  readonly ai: AiName;
  readonly snakes: number;
  readonly tail: TailRule;
}
export type SettingName = keyof Settings;

/** Unchecked settings from one place, such as `config.ts` or the URL. Absent means not set. */
export interface SettingsSource {
  readonly origin: string;
  readonly values: Partial<Record<SettingName, unknown>>;
}

/** A value that was refused. */
export interface SettingProblem<Name extends string = SettingName> {
  readonly origin: string;
  readonly name: Name;
  readonly given: string;
  /** Completes "it must be …". */
  readonly allowed: string;
}

const text = v.pipe(v.union([v.string(), v.number()]), v.toString(), v.trim(), v.toLowerCase());
const decimal = v.pipe(text, v.regex(/^(\d+\.?\d*|\.\d+)$/), v.toNumber());
const whole = v.pipe(decimal, v.integer());
const side = v.pipe(whole, v.minValue(1), v.maxValue(MAX_SIDE));
const size = v.pipe(
  text,
  v.transform((written): (string | number)[] => written.split(/[x×]/)),
  v.maxLength(2),
  v.array(side),
  v.transform(([width, height = width]): Size => ({ width, height })),
);

interface Rule<Value> {
  readonly schema: v.GenericSchema<string | number, Value>;
  readonly allowed: string;
}

const oneOf = (names: readonly string[]): string =>
  `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`;

const SIDES = 'WxH or one number, with sides from 1 to 1,000';

const RULES: { readonly [Name in SettingName]: Rule<Settings[Name]> } = {
  size: {
    schema: v.pipe(
      size,
      v.check(({ width, height }) => width * height >= MIN_COLONY_CELLS),
    ),
    allowed: `${SIDES} and at least ${MIN_COLONY_CELLS} cells`,
  },
  puzzleSize: { schema: size, allowed: SIDES },
  speed: {
    schema: v.pipe(decimal, v.minValue(MIN_SPEED), v.maxValue(MAX_SPEED)),
    allowed: 'a number from 0.5 to 10,000',
  },
  seed: {
    schema: v.pipe(whole, v.maxValue(MAX_SEED)),
    allowed: 'a whole number from 0 to 4,294,967,295, or "random"',
  },
  ai: { schema: v.pipe(text, v.picklist(AI_NAMES)), allowed: oneOf(AI_NAMES) },
  snakes: {
    schema: v.pipe(whole, v.minValue(1)),
    allowed: 'a whole number from 1 to as many as cover half of the board',
  },
  tail: { schema: v.pipe(text, v.picklist(TAIL_RULES)), allowed: oneOf(TAIL_RULES) },
};

/** The name of every setting. */
export const SETTING_NAMES = Object.keys(RULES) as SettingName[];

/** One setting from its written form, or `undefined` if that is not allowed. */
export function parseSetting<Name extends SettingName>(
  name: Name,
  given: unknown,
): Settings[Name] | undefined {
  const result = v.safeParse(RULES[name].schema, given);
  return result.success ? result.output : undefined;
}

/** The written form of a setting, which {@link parseSetting} reads back. */
export function printSetting(value: Settings[SettingName]): string {
  return typeof value === 'object' ? printSize(value) : String(value);
}

/** What a setting may be, to complete "it must be …". */
export function allowedValues(name: SettingName): string {
  return RULES[name].allowed;
}

/** A refusal in one sentence, with its cause and place. */
export function describeProblem({ origin, name, given, allowed }: SettingProblem<string>): string {
  return `${name} in ${origin} is "${given}", but it must be ${allowed}.`;
}

/**
 * Merges sources, later ones overriding earlier ones. A refused value is reported and the one
 * beneath it stands, down to a built-in safe value, so the settings are always playable.
 * `randomSeed` stands in for the seed "random".
 */
export function resolveSettings(
  sources: readonly SettingsSource[],
  randomSeed: number,
): { settings: Settings; problems: SettingProblem[] } {
  const problems: SettingProblem[] = [];

  function resolve<Name extends SettingName>(
    name: Name,
    safe: Settings[Name],
    read = (given: unknown): Settings[Name] | undefined => parseSetting(name, given),
    allowed = allowedValues(name),
  ): Settings[Name] {
    for (const { origin, values } of sources.toReversed()) {
      if (values[name] === undefined) continue;
      const value = read(values[name]);
      if (value !== undefined) return value;
      problems.push({ origin, name, given: String(values[name]), allowed });
    }
    return safe;
  }

  const size = resolve('size', { width: 25, height: 25 });
  const most = mostStartingSnakes(size);
  const readSeed = (given: unknown): number | undefined =>
    v.is(v.pipe(text, v.value('random')), given) ? randomSeed : parseSetting('seed', given);
  const readSnakes = (given: unknown): number | undefined => {
    const count = parseSetting('snakes', given);
    return count !== undefined && count <= most ? count : undefined;
  };
  const counts = most === 1 ? '1' : `a whole number from 1 to ${most}`;

  const settings: Settings = {
    size,
    puzzleSize: resolve('puzzleSize', { width: 20, height: 20 }),
    speed: resolve('speed', 10),
    seed: resolve('seed', randomSeed, readSeed),
    ai: resolve('ai', 'cooperative'),
    snakes: resolve('snakes', 1, readSnakes, `${counts} on a ${printSetting(size)} board`),
    tail: resolve('tail', 'vacates'),
  };
  return { settings, problems };
}
