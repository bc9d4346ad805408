import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ProgressLine } from '../../src/cli/progress';

const stderr = vi.hoisted(() => ({}));
vi.mock('node:process', () => ({ stderr }));

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
});

/** What a run writes to a stream when it reports after each of these waits. */
function writtenAfter(waits: number[], isTTY: boolean) {
  const written: string[] = [];
  Object.assign(stderr, { isTTY, columns: 7, write: (text: string) => written.push(text) });
  const progress = new ProgressLine();
  waits.forEach((wait, step) => {
    vi.advanceTimersByTime(wait);
    progress.update(() => `step ${step} of many`);
  });
  progress.clear();
  return written.map((text) => text.replace('\r\x1b[K', '<erase>'));
}

test('a long run redraws one line, now and then, and erases it at the end', () => {
  expect(writtenAfter([1, 1000, 1, 1000], true)).toEqual([
    '<erase>step 1',
    '<erase>step 3',
    '<erase>',
  ]);
});

test('a short run, or one into a pipe, writes nothing', () => {
  expect(writtenAfter([1, 1], true)).toEqual([]);
  expect(writtenAfter([1000, 1000], false)).toEqual([]);
});
