import * as v from 'valibot';
import { AI_NAMES, type AiName } from './ai/ai-list';
import { parseDrawing, printDrawing } from './colony/drawing';
import { MIN_COLONY_CELLS, type Position } from './colony/position';
import { TAIL_RULES, type TailRule } from './core/board';
import { MAX_SIDE, printSize, type Size } from './core/grid';
import { InputError } from './core/input-error';

/** The slowest play, in ticks a second. */
export const MIN_SPEED = 0.5;
/** The fastest play, in ticks a second. */
export const MAX_SPEED = 10_000;
/** Seeds are 32-bit, from 0. */
export const MAX_SEED = 2 ** 32 - 1;
/** The most boards that are shown side by side. */
export const MOST_COMPARED = 4;

/** What can be drawn over a board. */
export const OVERLAYS = ['paths', 'tail', 'explored', 'coordinates'] as const;

/** The name of an overlay. */
export type Overlay = (typeof OVERLAYS)[number];

/** The two games. */
export type SceneName = 'colony' | 'replay';

/** The settings that have a default. `src/config.ts` gives it, and explains each. */
interface Configured {
  readonly size: Size;
  readonly puzzleSize: Size;
  readonly speed: number | 'auto';
  readonly seed: number | 'random';
  readonly ai: AiName;
  readonly snakes: number;
  readonly tail: TailRule;
  readonly overlays: readonly Overlay[];
  readonly autoRestart: 'on' | 'off';
  readonly camera: 'auto' | 'fixed';
  readonly controls: 'on' | 'off';
  readonly hud: 'on' | 'off';
}

/** The parameters that only a link has. */
interface LinkOnly {
  /** The game that is in view. */
  readonly scene?: SceneName;
  /** The AIs that play side by side, in place of `ai`. */
  readonly compare?: readonly AiName[];
  /** The files that `snakes play` serves beside the page, with a `/` between their names. */
  readonly files?: string;
  /** The same for recordings that the viewer picked, which a reload cannot read again. */
  readonly opened?: string;
  /** The AIs that play beside recordings. */
  readonly rivals?: readonly AiName[];
  /** The tail rule of the Replay alone. */
  readonly puzzleTail?: TailRule;
  /** Opens this lesson, counted from 1. */
  readonly lesson?: number;
  /** Opens paused at this tick or move. */
  readonly tick?: number;
  /** Opens following this snake, counted from 1. */
  readonly follow?: number;
  /** Follows it on this one of the boards side by side, counted from 1. */
  readonly followOn?: number;
  /** Opens that snake's search at this step. */
  readonly search?: number;
  /** `off` shows that search as it runs with no estimate. */
  readonly estimate?: 'on' | 'off';
  /** The colony's starting board, which decides `size` and `snakes`. */
  readonly board?: Position;
  /** The text of the game in the Replay. */
  readonly puzzle?: string;
}

/** Every setting, checked. */
export type Settings = Configured & LinkOnly;

/** The name of a setting, as `src/config.ts` and links write it. */
export type SettingName = keyof Settings;

type WrittenSize = number | `${number}` | `${number}x${number}`;

/** The settings as `src/config.ts` writes them. */
export type Config = Omit<Configured, 'size' | 'puzzleSize' | 'overlays'> & {
  readonly size: WrittenSize;
  readonly puzzleSize: WrittenSize;
  readonly overlays: string;
};

/** What one setting may be. */
interface Rule<Value> {
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Completes "it must be …". */
  readonly allowed: string;
  /** Every value, if there are few enough for a menu. */
  readonly options?: readonly string[];
}

type Rules<Group> = { readonly [Name in keyof Group]-?: Rule<NonNullable<Group[Name]>> };

const text = v.pipe(v.union([v.string(), v.number()]), v.toString(), v.trim(), v.toLowerCase());
const decimal = v.pipe(
  text,
  v.regex(/^(\d+\.?\d*|\.\d+|[1-9]\d{0,2}([, ]\d{3})+)$/),
  v.transform((digits) => Number(digits.replace(/[, ]/g, ''))),
);
const whole = v.pipe(decimal, v.integer());
const counting = v.pipe(whole, v.minValue(1));
const size = v.pipe(
  text,
  // The puzzle writes a size as 20,20. In 1,000 the comma is part of one number.
  v.transform((written) => written.replace(/^(\d+) *, *(?=[1-9]\d*$)/, '$1x')),
  v.transform((written): unknown[] => written.split(/[x×]/)),
  v.maxLength(2),
  v.array(v.pipe(counting, v.maxValue(MAX_SIDE))),
  v.transform(([width, height = width]): Size => ({ width, height })),
);

function listOf<Name extends string>(names: readonly Name[]): v.GenericSchema<unknown, Name[]> {
  return v.pipe(
    v.union([v.pipe(v.array(text), v.transform(String)), text]),
    v.transform((written): unknown[] => [...new Set(written.split(/[\s,]+/).filter(Boolean))]),
    v.array(v.picklist(names)),
  );
}

function choice<const Name extends string>(options: readonly Name[]): Rule<Name> {
  const allowed = `${options.slice(0, -1).join(', ')} or ${options.at(-1)}`;
  return { schema: v.pipe(text, v.picklist(options)), allowed, options };
}

const SIDES = 'WxH or one number, with sides from 1 to 1,000';

const CONFIGURED_RULES: Rules<Configured> = {
  size: {
    schema: v.pipe(
      size,
      v.check(({ width, height }) => width * height >= MIN_COLONY_CELLS),
    ),
    allowed: `${SIDES} and at least ${MIN_COLONY_CELLS} cells`,
  },
  puzzleSize: { schema: size, allowed: SIDES },
  speed: {
    schema: v.union([
      v.pipe(text, v.literal('auto')),
      v.pipe(decimal, v.minValue(MIN_SPEED), v.maxValue(MAX_SPEED)),
    ]),
    allowed: 'a number from 0.5 to 10,000, or "auto"',
  },
  seed: {
    schema: v.union([v.pipe(text, v.literal('random')), v.pipe(whole, v.maxValue(MAX_SEED))]),
    allowed: 'a whole number from 0 to 4,294,967,295, or "random"',
  },
  ai: choice(AI_NAMES),
  snakes: {
    schema: counting,
    allowed: 'a whole number from 1 to as many as cover half of the board',
  },
  tail: choice(TAIL_RULES),
  overlays: {
    schema: listOf(OVERLAYS),
    allowed: `a list, which may be empty, of ${OVERLAYS.join(', ')}`,
  },
  autoRestart: choice(['on', 'off']),
  camera: choice(['auto', 'fixed']),
  controls: choice(['on', 'off']),
  hud: choice(['on', 'off']),
};

const LINK_RULES: Rules<LinkOnly> = {
  scene: choice(['colony', 'replay']),
  compare: {
    schema: v.pipe(listOf(AI_NAMES), v.minLength(2), v.maxLength(MOST_COMPARED)),
    allowed: `a list of two to four of ${AI_NAMES.join(', ')}`,
  },
  files: { schema: v.string(), allowed: 'text' },
  opened: { schema: v.string(), allowed: 'text' },
  rivals: { schema: listOf(AI_NAMES), allowed: `a list of ${AI_NAMES.join(', ')}` },
  puzzleTail: choice(TAIL_RULES),
  lesson: { schema: counting, allowed: 'the number of a lesson, from 1' },
  tick: { schema: whole, allowed: 'a whole number from 0' },
  follow: { schema: counting, allowed: 'the number of a snake, from 1' },
  followOn: {
    schema: v.pipe(counting, v.maxValue(MOST_COMPARED)),
    allowed: `the number of a board, from 1 to ${MOST_COMPARED}`,
  },
  search: { schema: counting, allowed: 'the number of a step, from 1' },
  estimate: choice(['on', 'off']),
  board: { schema: v.pipe(v.string(), v.transform(parseDrawing)), allowed: 'a drawing' },
  puzzle: { schema: v.string(), allowed: 'text' },
};

/** What each setting may be. */
export const RULES: Rules<Settings> = { ...CONFIGURED_RULES, ...LINK_RULES };

/** The name of every setting, in the order in which a link lists them. */
export const SETTING_NAMES = Object.keys(RULES) as SettingName[];

/** The names of the settings that `src/config.ts` must give. */
export const CONFIGURED_NAMES = Object.keys(CONFIGURED_RULES) as SettingName[];

/**
 * Reads one setting from its written form.
 *
 * @returns Its value, or else the words that complete "it must be …".
 */
export function readSetting(
  name: SettingName,
  given: unknown,
): { value: unknown } | { allowed: string } {
  const { schema, allowed } = RULES[name];
  try {
    const result = v.safeParse(schema, given);
    return result.success ? { value: result.output } : { allowed };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { allowed: `${allowed}. ${error.message.replace(/\.$/, '')}` };
  }
}

/**
 * Reads one setting from its written form.
 *
 * @returns Its value, or `undefined` if the form is not allowed.
 */
export function parseSetting<Name extends SettingName>(
  name: Name,
  given: unknown,
): Settings[Name] | undefined {
  const result = readSetting(name, given);
  return 'value' in result ? (result.value as Settings[Name]) : undefined;
}

/** The written form of a setting, which {@link parseSetting} reads back. */
export function printSetting(value: Settings[SettingName]): string {
  if (typeof value !== 'object' || Array.isArray(value)) return String(value ?? '');
  return 'snakes' in value ? printDrawing(value).replaceAll('\n', '/') : printSize(value as Size);
}
