import { describe, expect, test } from 'vitest';
import { config } from '../../src/config';
import { describeRefused, resolveSettings } from '../../src/logic/setting-layers';
import { parseSetting, printSetting } from '../../src/logic/settings';

const resolve = (fromConfig = {}, fromUrl = {}) =>
  resolveSettings([
    { origin: 'config.ts', values: { ...config, ...fromConfig } },
    { origin: 'the URL', values: fromUrl },
  ]);

describe('one setting', () => {
  test.each([
    ['size', '40x30', '40x30'],
    ['size', ' 40 × 30 ', '40x30'],
    ['size', '5X1', '5x1'],
    ['size', 1000, '1000x1000'],
    ['puzzleSize', '1', '1x1'],
    ['puzzleSize', '20,20', '20x20'],
    ['puzzleSize', ' 8, 100', '8x100'],
    ['size', '1,000', '1000x1000'],
    ['speed', 'Auto', 'auto'],
    ['speed', '.5', '0.5'],
    ['seed', '4294967295', '4294967295'],
    ['ai', 'AStar', 'astar'],
    ['speed', '10,000', '10000'],
    ['seed', '4,294,967,295', '4294967295'],
    ['size', '1,000 x 1 000', '1000x1000'],
    ['tick', '1'.padEnd(21, '0'), '1'.padEnd(21, '0')],
    ['overlays', 'Tail, paths', 'tail,paths'],
    ['compare', 'greedy,astar', 'greedy,astar'],
    ['board', '>>>A*/.....', '>>>A*/.....'],
  ] as const)('%s reads %j as %s', (name, given, printed) => {
    const value = parseSetting(name, given);
    expect(value !== undefined && printSetting(value)).toBe(printed);
  });

  test.each([
    [
      'size',
      ['2x2', '0x9', '1001x5', '5x5x5', '5,5,5', '20,0', '5x', '', '7.5', '-9', 'big', null],
    ],
    ['speed', ['0.4', '0,500', '1,5', '10001', '', 'Infinity', NaN]],
    ['seed', ['-1', '4294967296', '1.5', '0x10']],
    ['snakes', ['0', '2.5']],
    ['ai', ['smart', 'constructor']],
    ['tail', ['', true]],
    ['compare', ['astar', 'astar,astar', 'astar,smart']],
    ['overlays', ['path']],
  ] as const)('%s refuses what is out of range', (name, values) => {
    expect(values.filter((given) => parseSetting(name, given) !== undefined)).toEqual([]);
  });
});

describe('merging', () => {
  test('config.ts is valid as shipped', () => {
    expect(resolve(config).refused).toEqual([]);
  });

  test('a later source overrides an earlier one', () => {
    const { settings } = resolve(
      { speed: 3, seed: 7, tail: 'solid' },
      { speed: '20', seed: 'random' },
    );
    expect(settings).toMatchObject({ speed: 20, seed: 'random', tail: 'solid' });
  });

  test('a bad value is named with its place and range, and the one beneath it stands', () => {
    const { settings, refused } = resolve({ speed: 3 }, { speed: 'fast' });
    expect(settings.speed).toBe(3);
    expect(refused.map(describeRefused)).toEqual([
      'speed in the URL is "fast", but it must be a number from 0.5 to 10,000, or "auto".',
    ]);
  });

  test('a default that is bad or missing is refused, and nothing stands in for it', () => {
    const { settings, refused } = resolve({ size: 0, hud: undefined }, { size: '2x2' });
    expect([settings.size, settings.hud]).toEqual([undefined, undefined]);
    expect(refused.map(({ name, origin }) => `${name} in ${origin}`)).toEqual([
      'size in the URL',
      'size in config.ts',
      'hud in config.ts',
    ]);
  });

  test('starting snakes may cover half of the board, and one is always allowed', () => {
    expect(resolve({ size: 10, snakes: 12 }).settings.snakes).toBe(12);
    expect(resolve({ size: '5x1', snakes: 1 }).refused).toEqual([]);
    const { settings, refused } = resolve({ size: 10, snakes: 13 });
    expect(settings.snakes).toBe(12);
    expect(refused[0].allowed).toBe('a whole number from 1 to 12 on a 10x10 board');
  });
});
