import { Command, InvalidArgumentError, Option } from 'commander';
import type { AiName } from '../../src/logic/ai/ai-list';
import { TAIL_RULES, type TailRule } from '../../src/logic/core/board';
import type { Size } from '../../src/logic/core/grid';
import { parseSetting, RULES } from '../../src/logic/settings';

/** The flags of `npm run bench:ai`. */
export interface Options {
  readonly seeds: number[];
  readonly size: Size[];
  readonly crowded?: true;
  readonly redraw?: number;
  readonly ai?: AiName[];
  readonly ablate?: true;
  readonly tail?: TailRule;
}

const USUAL_SIZES: Size[] = [{ width: 25, height: 25 }];

/** Reads the command line. At a bad flag it says what is wrong, and exits. */
export function readOptions(): Options {
  return new Command('npm run bench:ai --')
    .description('Plays many colonies on all cores, and prints how well each AI does.')
    .addOption(
      new Option(
        '--ai <names...>',
        'only these AIs; the first is compared with each of the others',
      ).argParser(parseAi),
    )
    .addOption(
      new Option('--seeds <range>', 'the games to play')
        .argParser(parseSeeds)
        .default(parseSeeds('1-100'), '1-100'),
    )
    .addOption(
      new Option('--size <sizes...>', 'the board, or several for a row each')
        .argParser(parseSize)
        .default(USUAL_SIZES, '25'),
    )
    .addOption(new Option('--tail <rule>', 'only this tail rule').choices(TAIL_RULES))
    .option('--crowded', 'start with the most snakes allowed')
    .option('--redraw <tick>', 'start again from a drawing of this tick, with no memory', parseTick)
    .addOption(new Option('--ablate', 'astar, and astar without each of its rules').conflicts('ai'))
    .parse()
    .opts<Options>();
}

function parseAi(written: string, before: AiName[] = []): AiName[] {
  const ai = parseSetting('ai', written);
  if (!ai) throw new InvalidArgumentError(`It must be ${RULES.ai.allowed}.`);
  return before.includes(ai) ? before : [...before, ai];
}

function parseSeeds(range: string): number[] {
  const ends = range.split('-').map((end) => parseSetting('seed', end) ?? NaN);
  const [first, last = first] = ends;
  if (ends.length > 2 || !(first <= last)) {
    throw new InvalidArgumentError('It must be like 7 or 1-100.');
  }
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function parseSize(written: string, before: Size[]): Size[] {
  const size = parseSetting('size', written);
  if (!size) throw new InvalidArgumentError(`It must be ${RULES.size.allowed}.`);
  return before === USUAL_SIZES ? [size] : [...before, size];
}

function parseTick(written: string): number {
  if (!/^\d+$/.test(written)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(written);
}
