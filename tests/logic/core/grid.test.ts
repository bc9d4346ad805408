import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, Grid } from '../../../src/logic/core/grid';

const side = fc.integer({ min: 1, max: 1000 });
const twoPoints = fc.tuple(side, side).chain(([width, height]) => {
  const point = fc.tuple(fc.nat(width - 1), fc.nat(height - 1));
  return fc.tuple(fc.constant(new Grid({ width, height })), point, point);
});

test('cells keep their coordinates and their Manhattan distance', () => {
  fc.assert(
    fc.property(twoPoints, ([grid, a, b]) => {
      expect(grid.pointOf(grid.cellAt(...a))).toEqual(a);
      expect(grid.distance(grid.cellAt(...a), grid.cellAt(...b))).toBe(
        Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]),
      );
    }),
    { seed: 1 },
  );
});

test('a step off a one-cell board lands on the rim, and D increases y', () => {
  const grid = new Grid({ width: 1, height: 1 });
  const cell = grid.cellAt(0, 0);
  const steps = DIRECTIONS.map((direction) => grid.step(cell, direction));
  expect(steps.map((step) => grid.pointOf(step).join())).toEqual(['0,-1', '1,0', '0,1', '-1,0']);
  expect(steps.map((step) => grid.directionTo(cell, step))).toEqual(DIRECTIONS);
});
