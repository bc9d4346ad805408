import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Region } from '../../src/playback/snapshot';
import { withoutSharedStart } from '../../src/view/hud/short-names';
import { layOut, type Ruler, stack } from '../../src/view/layout/layout';
import { cellSizeIn } from '../../src/view/layout/tiles';

const REM = 16;
const boards = (count: number, width = 25, height = 25) => ({
  count,
  size: { width, height },
  hasRulers: false,
  showsRim: false,
});

/** A ruler for a typeface whose letters are 7 px wide, on lines of 18. */
function rulerFor(letters: number, isMessageNeeded = false): Ruler {
  const wrapped = (count: number, width: number) =>
    18 * Math.ceil((7 * count) / Math.max(7, width));
  const heights = { message: letters, legend: 70, figures: 0 };
  return {
    isMessageNeeded,
    heightOf: (part, width) => (part === 'figures' ? 60 : wrapped(heights[part], width)),
    labelsAt: (width, news) => ({
      name: 22,
      news: news === 'sentence' ? wrapped(letters, width) : 16,
    }),
  };
}

const overlap = (a: Region, b: Region) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;
const between = (min: number, max: number) => fc.integer({ min, max });
const anyLayout = fc
  .record({
    canvas: fc.record({ width: between(320, 3840), height: between(200, 2160) }),
    shape: fc.tuple(between(1, 4), between(3, 200), between(3, 200)).map((args) => boards(...args)),
    ruler: fc.tuple(between(0, 260), fc.boolean()).map((args) => rulerFor(...args)),
  })
  .map(({ canvas, shape, ruler }) => ({ canvas, ...layOut(canvas, shape, REM, ruler) }));

test.each([
  [1920, 1030],
  [1366, 590],
  [360, 555],
  [844, 345],
])('on %d×%d the board takes all but the margin of the shorter side', (width, height) => {
  const [tile] = layOut({ width, height }, boards(1), REM, rulerFor(100)).tiles;
  expect(25 * cellSizeIn(tile, boards(1).size)).toBeGreaterThan(0.95 * Math.min(width, height));
});

test('boards, their labels and the panels never overlap or leave the canvas', () => {
  fc.assert(
    fc.property(anyLayout, ({ canvas: { width, height }, tiles, panels }) => {
      const parts = [
        ...panels.map(({ region }) => region).filter((region) => region.height > 1),
        ...tiles.flatMap(({ viewport, labels = {} }) => [viewport, ...Object.values(labels)]),
      ];
      for (const part of parts) {
        const margins = [
          part.x,
          part.y,
          width - part.x - part.width,
          height - part.y - part.height,
        ];
        expect(Math.min(...margins)).toBeGreaterThan(-2);
        expect(parts.filter((other) => other !== part && overlap(part, other))).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the panels take at most half of the canvas', () => {
  fc.assert(
    fc.property(anyLayout, ({ canvas, panels }) => {
      const taken = panels.reduce((sum, { region }) => sum + region.width * region.height, 0);
      expect(taken).toBeLessThanOrEqual((canvas.width * canvas.height) / 2);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('the parts of a panel stay inside it and clear of each other', () => {
  const height = between(0, 400);
  const heights = fc.record({
    message: height,
    figures: height,
    legend: height,
    pitch: height,
    hints: height,
  });
  fc.assert(
    fc.property(anyLayout, heights, fc.boolean(), ({ panels }, heights, isNeeded) => {
      for (const panel of panels) {
        let floor = panel.region.y;
        for (const { part, y, scale } of stack(panel, heights, { isNeeded, longest: 100 })) {
          expect(y).toBeGreaterThanOrEqual(floor - 0.01);
          floor = y + scale * heights[part];
        }
        expect(floor).toBeLessThanOrEqual(panel.region.y + panel.region.height + 0.01);
      }
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('a panel that is short of room leaves out the least important parts', () => {
  const region = { x: 0, y: 0, width: 200, height: 250 };
  const panel = {
    region,
    top: ['pitch', 'figures', 'message'],
    floor: ['legend', 'hints'],
    gap: 10,
  };
  const heights = { pitch: 70, figures: 70, message: 70, legend: 70, hints: 70 };
  expect(stack(panel, heights, { isNeeded: false, longest: 70 }).map(({ part }) => part)).toEqual([
    'figures',
    'message',
    'legend',
  ]);
});

test('four boards stand as two and two on a phone, and give up their sentences before their size', () => {
  for (let height = 320; height < 700; height += 20) {
    const { tiles } = layOut({ width: 360, height }, boards(4), REM, rulerFor(120));
    expect(new Set(tiles.map(({ viewport }) => viewport.y)).size).toBe(2);
    expect(25 * cellSizeIn(tiles[0], boards(4).size)).toBeGreaterThan(90);
  }
});

test('without a HUD the board has the whole canvas', () => {
  const { panels, tiles } = layOut({ width: 360, height: 360 }, boards(1), REM);
  expect([panels, tiles[0].viewport]).toEqual([[], { x: 0, y: 0, width: 360, height: 360 }]);
});

test('names with a common start are shortened to where they differ', () => {
  const names = ['my-long-experiment-old.txt', 'my-long-experiment-new.txt', 'astar'];
  expect(names.map((name) => withoutSharedStart(name, names))).toEqual([
    '…t-old.txt',
    '…t-new.txt',
    'astar',
  ]);
});
