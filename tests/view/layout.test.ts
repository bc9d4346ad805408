import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Region, Snapshot } from '../../src/playback/snapshot';
import { layOut } from '../../src/view/camera/layout';

const LETTERING = { rem: 16, textSize: 13 };
const boards = (count: number, width = 25, height = 25, followed?: number) =>
  Array(count).fill({ size: { width, height }, marks: {}, followed }) as Snapshot[];
const words = (count = 1, text = '', counters = [{}]) => ({
  counters,
  legend: [[0, 'Food']],
  ...(count > 1 ? { nameplates: Array(count).fill({ message: { text } }) } : { message: { text } }),
});
const overlap = (a: Region, b: Region) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;

test.each([
  [1920, 1030],
  [1366, 590],
  [360, 555],
  [844, 345],
])('on %d×%d the board takes all but the margin of the shorter side', (width, height) => {
  const [{ board }] = layOut({ width, height }, LETTERING, boards(1), words(), false).tiles;
  expect(Math.min(board.width, board.height)).toBeGreaterThan(0.95 * Math.min(width, height));
});

test('boards, their names and the HUD never overlap or leave the canvas', () => {
  const between = (min: number, max: number) => fc.integer({ min, max });
  fc.assert(
    fc.property(
      between(320, 3840),
      between(300, 2160),
      between(1, 4),
      between(3, 200),
      between(3, 200),
      (width, height, count, across, down) => {
        const { tiles, panels } = layOut(
          { width, height },
          LETTERING,
          boards(count, across, down),
          words(count, 'Steps toward the food'),
          false,
        );
        const parts = [...panels, ...tiles.flatMap(({ clear, labels }) => [clear, ...labels])];
        for (const part of parts) {
          expect(
            Math.min(part.x, part.y, width - part.x - part.width, height - part.y - part.height),
          ).toBeGreaterThan(-2);
          expect(parts.filter((other) => other !== part && overlap(part, other))).toEqual([]);
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('four boards stand in full rows, and as two and two on a phone', () => {
  const rowsOf = (width: number, height: number, text: string) => {
    const { tiles } = layOut({ width, height }, LETTERING, boards(4), words(4, text), false);
    return new Set(tiles.map(({ clear }) => clear.y)).size;
  };
  for (const text of ['', 'x'.repeat(30), 'x'.repeat(140)]) {
    for (let height = 400; height < 700; height += 10) expect(rowsOf(360, height, text)).toBe(2);
  }
});

test('a followed snake’s board holds still whatever its sentence, which has room', () => {
  const [brief, long] = ['It waits.', 'x'.repeat(260)].map((text) =>
    layOut({ width: 360, height: 470 }, LETTERING, boards(1, 25, 25, 0), words(1, text), false),
  );
  expect(brief).toEqual(long);
  expect(long.panels[1].height).toBeGreaterThan(7 * 1.3 * LETTERING.textSize);
});

test('figures that are not there take no room, and without a HUD the board has it all', () => {
  const size = { width: 360, height: 360 };
  expect(layOut(size, LETTERING, boards(1), words(1, '', []), false).panels[0].height).toBe(0);
  const { panels, tiles } = layOut(size, LETTERING, boards(1), undefined, false);
  expect([panels, tiles[0].clear]).toEqual([[], { x: 0, y: 0, ...size }]);
});
