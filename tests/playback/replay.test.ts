import { expect, test } from 'vitest';
import { openPuzzle } from '../../src/playback/page/replay-actions';
import { ample } from '../support/frames';
import { SAMPLES, Tab } from '../support/tab';

const WIDE = `fruit\n25,0 25,3\nmoves\n${'R'.repeat(25)}DDD`;

test('the example plays to its crash, pauses there, and starts again on Play', () => {
  const tab = new Tab('scene=replay&speed=100').frame(ample(250));
  const { replay } = tab;
  expect(replay.summary).toContain('move 21: score 320');
  expect([replay.clock.isPaused, replay.snapshots[0].marks.crashes?.[0] !== undefined]).toEqual([
    true,
    true,
  ]);
  expect(tab.press(' ').place).toMatchObject({ tick: 0, isPaused: false });
});

test('leaps go from meal to meal', () => {
  const tab = new Tab('scene=replay&tick=0');
  const moves = [1, 1, 1, 1, -1].map((direction) => {
    tab.replay.leap(direction as 1);
    return tab.settle().replay.clock.tick;
  });
  expect(moves).toEqual([6, 9, 20, 21, 20]);
});

test('a size that the puzzle does not fit changes neither the game nor the address', () => {
  const tab = new Tab('scene=replay&tick=5');
  tab.act(openPuzzle, { text: SAMPLES.example, size: '12' });
  expect(() => tab.act(openPuzzle, { text: SAMPLES.example, size: '3' })).toThrow('3x3');
  expect(() => tab.act(openPuzzle, { text: SAMPLES.example, size: 'big' })).toThrow('puzzle size');
  expect(tab.url.puzzleSize).toBe('12x12');
  expect(tab.reload().replay.summary).toContain('12 by 12');
});

test('a text that needs a larger board is scored once it has one, and Back undoes that', () => {
  const tab = new Tab('scene=replay');
  expect(() => tab.act(openPuzzle, { text: WIDE, size: '' })).toThrow('20x20');
  tab.act(openPuzzle, { text: WIDE, size: '26' });
  expect(tab.replay.scored.outcome.score).toBe(228);
  expect(tab.back().replay.scored.outcome.score).toBe(320);
});

test('a reload keeps a puzzle that is too long for a URL, and the place in it', () => {
  const tab = new Tab('scene=replay');
  tab.act(openPuzzle, { text: `fruit\nmoves\n${'RDLU'.repeat(2000)}`, size: '' });
  tab.replay.clock.goTo(77);
  expect(tab.settle().url).toEqual({ scene: 'replay', tick: '77' });
  expect(() => tab.link).toThrow('too long');
  expect(tab.reload().replay.summary).toContain('move 77: score 77');
});

test('a reload says that a puzzle was too large to keep', () => {
  const tab = new Tab('scene=replay');
  tab.act(openPuzzle, { text: `fruit\nmoves\n${'U'.repeat(2 ** 20)}`, size: '' });
  expect(tab.problems).toBe('');
  expect(tab.reload().problems).toContain('Your puzzle was too large');
});

test('its own tail rule keeps its place, and leaves the Colony alone', () => {
  const tab = new Tab('tick=40');
  const colony = tab.colony.summary;
  tab.act(openPuzzle, { text: 'fruit 1,0 moves RLDD', size: '' });
  tab.replay.clock.goTo(1);
  tab.choose({ puzzleTail: 'solid' });
  expect([tab.settle().replay.scored.outcome.score, tab.replay.clock.tick]).toEqual([101, 1]);
  expect(tab.colony.summary).toBe(colony);
  expect(tab.link).toMatchObject({ tail: 'solid', tick: '1' });
});

test('a link that is cut short says so, and one that is refused keeps its text', () => {
  const cut = new Tab({ scene: 'replay', puzzle: 'fruit\n1,0\nmoves\nRR' });
  expect(cut.replay.cautions.join()).toContain('cut short');
  cut.act(openPuzzle, cut.replay.draft);
  expect(cut.replay.cautions).toEqual([]);
  const copied = new Tab({ puzzle: 'size\n8x8\nfruit\n1,0\nmoves\nRR' });
  expect([copied.problems, copied.replay.isPlainExample]).toEqual([
    expect.stringContaining('cut short'),
    true,
  ]);
  const refused = new Tab({ scene: 'replay', puzzle: 'fruit\n1,0\nmoves\nRXR\n' });
  expect(refused.problems).toContain('Line 4, column 2');
  expect([refused.replay.asked.text, refused.replay.name]).toEqual([
    expect.stringContaining('RXR'),
    'The puzzle’s example',
  ]);
});
