import { describe, expect, test } from 'vitest';
import { momentQuery, settingsQuery } from '../../../src/logic/show/link';
import { ample, EXAMPLE, opened } from '../../support/frames';

const UNSIZED = EXAMPLE.replace('size\n8x8\n', '');

describe('opening', () => {
  test('takes the config, and the URL over it', () => {
    const { settings, overlays, problems } = opened(
      { speed: '20', overlays: 'tail, Explored' },
      { size: 12, speed: 3 },
    );
    expect(settings).toMatchObject({ size: { width: 12, height: 12 }, speed: 20, seed: 42 });
    expect([...overlays]).toEqual(['tail', 'explored']);
    expect(problems).toEqual([]);
  });

  test.each([
    ['tick', '-1', 'a whole number from 0'],
    ['scene', 'attic', 'colony or replay'],
    ['overlays', 'paths,fog', 'paths, tail, explored, coordinates'],
    ['follow', '0', 'from 1'],
    ['autoRestart', 'maybe', 'on or off'],
    ['speed', '0', '0.5 to 10,000'],
  ])('names a bad %s with what it may be, and plays on', (name, given, allowed) => {
    const showcase = opened({ [name]: given });
    expect(showcase.problems).toEqual([
      expect.stringContaining(`${name} in the URL is "${given}"`),
    ]);
    expect(showcase.problems[0]).toContain(allowed);
    showcase.update(ample(100));
    expect(showcase.show.playback.tick).toBe(1);
  });
});

describe('an ending', () => {
  const ended = (query = {}) => {
    const showcase = opened({ size: '5x1', seed: '7', ...query });
    showcase.update(ample(100));
    expect(showcase.show.verdict).toBeDefined();
    return showcase;
  };

  test('stays a while, and then the next seed starts', () => {
    const showcase = ended();
    showcase.update(ample(1000));
    expect(showcase.settings.seed).toBe(7);
    showcase.update(ample(10_000));
    expect(showcase.settings.seed).toBe(8);
  });

  test('stays for good when paused, or with the restart off', () => {
    const [paused, off] = [ended(), ended({ autoRestart: 'off' })];
    paused.togglePause();
    for (const showcase of [paused, off]) showcase.update(ample(60_000));
    expect([paused.settings.seed, off.settings.seed]).toEqual([7, 7]);
  });

  test('of the last seed is followed by the first', () => {
    const showcase = ended({ seed: '4294967295' });
    showcase.newGame();
    expect(showcase.settings.seed).toBe(0);
  });
});

describe('changing', () => {
  test('the AI keeps the seed and the curves, and any other game drops them', () => {
    const showcase = opened({ tick: '30' });
    showcase.change('ai', 'greedy');
    expect(showcase.settings.seed).toBe(42);
    expect(showcase.colony.curves.get('astar')?.latest.tick).toBe(30);
    showcase.change('seed', '5');
    expect([...showcase.colony.curves.keys()]).toEqual(['greedy']);
  });

  test.each([
    ['speed', '99', true],
    ['size', '10', true],
    ['size', '2x2', false],
    ['snakes', '13', false],
  ] as const)('%s to %s leaves the game where it is', (name, written, isAllowed) => {
    const showcase = opened({ tick: '30' });
    expect(showcase.change(name, written)).toBe(isAllowed);
    expect(showcase.problems).toHaveLength(isAllowed ? 0 : 1);
    expect(showcase.show.playback.tick).toBe(30);
  });

  test('the speed by steps stays in range', () => {
    const showcase = opened({ speed: '7' });
    showcase.changeSpeed(1);
    expect(showcase.settings.speed).toBe(10);
    for (let press = 0; press < 30; press++) showcase.changeSpeed(1);
    expect(showcase.settings.speed).toBe(10_000);
    for (let press = 0; press < 30; press++) showcase.changeSpeed(-1);
    expect(showcase.settings.speed).toBe(0.5);
  });
});

describe('the Replay', () => {
  test('plays on the size chosen, else the file’s, else the default', () => {
    const showcase = opened({ scene: 'replay' });
    const score = () => showcase.replay.outcome.score;
    expect(score()).toBe(320);
    showcase.change('puzzleSize', '20');
    expect(score()).toBe(321);
    showcase.change('puzzleSize', '');
    expect(score()).toBe(320);
    showcase.openPuzzle(UNSIZED);
    expect(score()).toBe(321);
  });

  test('keeps its game when another is refused', () => {
    const showcase = opened({ scene: 'replay', tick: '9' });
    expect(showcase.openPuzzle('fruit 1,1 moves DDX')).toBe(false);
    expect(showcase.problems[0]).toContain('Line 1, column 19');
    expect(showcase.show.summary).toContain('move 9: score 209');
  });

  test('jumps from meal to meal, and then to the crash', () => {
    const showcase = opened({ scene: 'replay' });
    const stops = ([1, 1, 1, 1, -1] as const).map((direction) => {
      showcase.show.jump(direction);
      showcase.update(ample());
      return showcase.show.playback.tick;
    });
    expect(stops).toEqual([6, 9, 20, 21, 20]);
  });

  test('shows the moves to come as far as the fatal one', () => {
    const { upcoming, grid } = opened({ scene: 'replay', tick: '18' }).show.picture;
    expect(upcoming?.map((cell) => grid.pointOf(cell).join())).toEqual([
      '6,6',
      '7,6',
      '7,7',
      '7,8',
    ]);
  });

  test('starts again when played at its end', () => {
    const showcase = opened({ scene: 'replay', tick: '21' });
    showcase.togglePause();
    showcase.update(ample());
    expect(showcase.show.playback).toMatchObject({ tick: 0, paused: false });
  });
});

describe('a link', () => {
  test('opens the same moment under another config', () => {
    const here = opened({
      size: '12x9',
      snakes: '3',
      tail: 'solid',
      tick: '57',
      overlays: '',
      follow: '2',
    });
    const there = opened(momentQuery(here), { size: 30, ai: 'greedy', seed: 1, overlays: 'tail' });
    expect(there.show.picture).toEqual(here.show.picture);
    expect(there.colony.subject?.id).toBe(1);
    expect(there.overlays.size).toBe(0);
    expect(there.show.playback.paused).toBe(true);
  });

  test('carries the user’s own puzzle, unless it is too long', () => {
    const here = opened({ scene: 'replay' });
    here.openPuzzle(UNSIZED);
    here.show.playback.goTo(21);
    here.update(ample());
    expect(opened(momentQuery(here), { puzzleSize: 8 }).show.summary).toBe(here.show.summary);
    here.openPuzzle(`fruit moves ${'RL'.repeat(5000)}`);
    expect(momentQuery(here)).toBeUndefined();
  });

  test('in the address bar leaves out what the config already says', () => {
    expect(settingsQuery(opened({ speed: '20', tick: '5' }))).toEqual({ speed: '20', seed: '42' });
  });
});
