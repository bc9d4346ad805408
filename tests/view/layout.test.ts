import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Region, Snapshot } from '../../src/playback/snapshot';
import { layOut } from '../../src/view/camera/layout';

const boards = (count: number, width = 25, height = 25) =>
  Array(count).fill({ size: { width, height }, marks: {} }) as Snapshot[];
const overlap = (a: Region, b: Region) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;

test.each([
  [1920, 1030],
  [1366, 590],
  [360, 555],
  [844, 345],
])('on %d×%d the board takes all but the margin of the shorter side', (width, height) => {
  const [{ board }] = layOut({ width, height }, 16, boards(1), false).tiles;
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
        const { tiles, panels } = layOut({ width, height }, 16, boards(count, across, down), false);
        const parts = [
          ...panels,
          ...tiles.flatMap(({ clear, label }) => (count > 1 ? [clear, label] : [clear])),
        ];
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
