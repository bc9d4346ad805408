import { describe, expect, test } from 'vitest';
import { config } from '../../src/config';
import {
  describeProblem,
  parseSetting,
  printSetting,
  resolveSettings,
} from '../../src/logic/settings';

const RANDOM_SEED = 99;
const resolve = (fromConfig = {}, fromUrl = {}) =>
  resolveSettings(
    [
      { origin: 'config.ts', values: fromConfig },
      { origin: 'the URL', values: fromUrl },
    ],
    RANDOM_SEED,
  );

describe('one setting', () => {
  test.each([
    ['size', '40x30', '40x30'],
    ['size', ' 40 × 30 ', '40x30'],
    ['size', '5X1', '5x1'],
    ['size', 1000, '1000x1000'],
    ['puzzleSize', '1', '1x1'],
    ['speed', '.5', '0.5'],
    ['seed', '4294967295', '4294967295'],
    ['ai', 'AStar', 'astar'],
  ] as const)('%s reads %j as %s', (name, given, printed) => {
    const value = parseSetting(name, given);
    expect(value !== undefined && printSetting(value)).toBe(printed);
  });

  test.each([
    ['size', ['2x2', '0x9', '1001x5', '5x5x5', '5x', '', '7.5', '-9', 'big', null]],
    ['speed', ['0.4', '10001', '', 'Infinity', NaN]],
    ['seed', ['-1', '4294967296', '1.5', '0x10']],
    ['snakes', ['0', '2.5']],
    ['ai', ['smart', 'constructor']],
    ['tail', ['', true]],
  ] as const)('%s refuses what is out of range', (name, values) => {
    expect(values.filter((given) => parseSetting(name, given) !== undefined)).toEqual([]);
  });
});

describe('merging', () => {
  test('config.ts is valid as shipped', () => {
    expect(resolve(config).problems).toEqual([]);
  });

  test('a later source overrides an earlier one', () => {
    const { settings } = resolve(
      { speed: 3, seed: 7, tail: 'solid' },
      { speed: '20', seed: 'random' },
    );
    expect(settings).toMatchObject({ speed: 20, seed: RANDOM_SEED, tail: 'solid' });
  });

  test('a bad value is named with its place and range, and the one beneath it stands', () => {
    const { settings, problems } = resolve({ speed: 3 }, { speed: 'fast' });
    expect(settings.speed).toBe(3);
    expect(problems.map(describeProblem)).toEqual([
      'speed in the URL is "fast", but it must be a number from 0.5 to 10,000.',
    ]);
  });

  test('with every source bad, a safe value stands', () => {
    const { settings, problems } = resolve({ size: 0 }, { size: '2x2' });
    expect(settings.size).toEqual({ width: 25, height: 25 });
    expect(problems.map(({ origin }) => origin)).toEqual(['the URL', 'config.ts']);
  });

  test('starting snakes may cover half of the board, and one is always allowed', () => {
    expect(resolve({ size: 10, snakes: 12 }).settings.snakes).toBe(12);
    expect(resolve({ size: '5x1', snakes: 1 }).problems).toEqual([]);
    const { settings, problems } = resolve({ size: 10, snakes: 13 });
    expect(settings.snakes).toBe(1);
    expect(problems[0].allowed).toBe('a whole number from 1 to 12 on a 10x10 board');
  });
});
