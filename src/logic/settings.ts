import * as v from 'valibot';
import { AI_NAMES, type AiName } from './ai/strategies';
import { parseDrawing, printDrawing } from './colony/drawing';
import { MIN_COLONY_CELLS, type Position } from './colony/position';
import { TAIL_RULES, type TailRule } from './core/board';
import { MAX_SIDE, printSize, type Size } from './core/grid';
import { InputError } from './core/input-error';

/** The slowest and the fastest play, in ticks a second. */
export const MIN_SPEED = 0.5;
export const MAX_SPEED = 10_000;
/** Seeds are 32-bit, from 0. */
export const MAX_SEED = 2 ** 32 - 1;
/** The most boards that are shown side by side. */
export const MOST_COMPARED = 4;

/** What can be drawn over a board. */
export const OVERLAYS = ['paths', 'tail', 'explored', 'coordinates'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** The two games. */
export type SceneName = 'colony' | 'replay';

/** Every setting, checked. `src/config.ts` explains those that have a default. */
export interface Settings {
  readonly size: Size;
  readonly puzzleSize: Size;
  readonly speed: number;
  readonly seed: number | 'random';
  readonly ai: AiName;
  readonly snakes: number;
  readonly tail: TailRule;
  readonly overlays: readonly Overlay[];
  readonly autoRestart: 'on' | 'off';
  readonly camera: 'auto' | 'fixed';
  readonly controls: 'on' | 'off';
  readonly hud: 'on' | 'off';
  readonly scene: SceneName;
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
  /** Opens paused at this tick or move. */
  readonly tick?: number;
  /** Opens following this snake, counted from 1. */
  readonly follow?: number;
  /** Follows it on this one of the boards side by side, counted from 1. */
  readonly followOn?: number;
  /** Opens that snake's search at this expansion. */
  readonly search?: number;
  /** The colony's starting board, which decides `size` and `snakes`. */
  readonly board?: Position;
  /** The text of the game in the Replay. */
  readonly puzzle?: string;
}
export type SettingName = keyof Settings;

type WrittenSize = number | `${number}` | `${number}x${number}`;

/** The settings as `src/config.ts` writes them. */
export type Config = Partial<Omit<Settings, 'size' | 'puzzleSize' | 'overlays'>> & {
  readonly size?: WrittenSize;
  readonly puzzleSize?: WrittenSize;
  readonly overlays?: string;
};

interface Rule<Value> {
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Completes "it must be …". */
  readonly allowed: string;
  /** No default: it only lets the page run, and say so, when `config.ts` itself is at fault. */
  readonly safe?: Value;
  readonly options?: readonly string[];
}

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
  return { schema: v.pipe(text, v.picklist(options)), allowed, safe: options[0], options };
}

const SIDES = 'WxH or one number, with sides from 1 to 1,000';
const SAFE_SIZE = { width: 20, height: 20 };

/** What each setting may be. */
export const RULES: { readonly [Name in SettingName]-?: Rule<NonNullable<Settings[Name]>> } = {
  size: {
    schema: v.pipe(
      size,
      v.check(({ width, height }) => width * height >= MIN_COLONY_CELLS),
    ),
    allowed: `${SIDES} and at least ${MIN_COLONY_CELLS} cells`,
    safe: SAFE_SIZE,
  },
  puzzleSize: { schema: size, allowed: SIDES, safe: SAFE_SIZE },
  speed: {
    schema: v.pipe(decimal, v.minValue(MIN_SPEED), v.maxValue(MAX_SPEED)),
    allowed: 'a number from 0.5 to 10,000',
    safe: 5,
  },
  seed: {
    schema: v.union([v.pipe(text, v.literal('random')), v.pipe(whole, v.maxValue(MAX_SEED))]),
    allowed: 'a whole number from 0 to 4,294,967,295, or "random"',
    safe: 'random',
  },
  ai: { ...choice(AI_NAMES), safe: AI_NAMES.at(-1) },
  snakes: {
    schema: counting,
    allowed: 'a whole number from 1 to as many as cover half of the board',
    safe: 1,
  },
  tail: choice(TAIL_RULES),
  overlays: {
    schema: listOf(OVERLAYS),
    allowed: `a list, which may be empty, of ${OVERLAYS.join(', ')}`,
    safe: [],
  },
  autoRestart: choice(['on', 'off']),
  camera: choice(['auto', 'fixed']),
  controls: choice(['on', 'off']),
  hud: choice(['on', 'off']),
  scene: choice(['colony', 'replay']),
  compare: {
    schema: v.pipe(listOf(AI_NAMES), v.minLength(2), v.maxLength(MOST_COMPARED)),
    allowed: `a list of two to four of ${AI_NAMES.join(', ')}`,
  },
  files: { schema: v.string(), allowed: 'text' },
  opened: { schema: v.string(), allowed: 'text' },
  rivals: { schema: listOf(AI_NAMES), allowed: `a list of ${AI_NAMES.join(', ')}` },
  puzzleTail: { ...choice(TAIL_RULES), safe: undefined },
  tick: { schema: whole, allowed: 'a whole number from 0' },
  follow: { schema: counting, allowed: 'the number of a snake, from 1' },
  followOn: {
    schema: v.pipe(counting, v.maxValue(MOST_COMPARED)),
    allowed: `the number of a board, from 1 to ${MOST_COMPARED}`,
  },
  search: { schema: counting, allowed: 'the number of an expansion, from 1' },
  board: { schema: v.pipe(v.string(), v.transform(parseDrawing)), allowed: 'a drawing' },
  puzzle: { schema: v.string(), allowed: 'text' },
};

/** The name of every setting. */
export const SETTING_NAMES = Object.keys(RULES) as SettingName[];

/** One setting from its written form, or else what it must be. */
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

/** One setting from its written form, or `undefined` if that is not allowed. */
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
