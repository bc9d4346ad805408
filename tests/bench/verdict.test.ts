import { expect, test } from 'vitest';
import { conclusionOf, verdictOf } from './verdict';

test('a verdict pairs the games by seed', () => {
  const verdict = verdictOf([50, 90, 70, 20, 64], [52, 80, 70, 14, 58]);
  expect(verdict).toMatchObject({ wins: 3, draws: 1, losses: 1, worst: 0, best: 1 });
  // The differences have a mean of 4 and a variance of 24. For five games, t is 2.776.
  const margin = 2.776 * Math.sqrt(24 / 5);
  expect(verdict.meanDifference).toBe(4);
  expect(verdict.interval).toEqual([expect.closeTo(4 - margin, 2), expect.closeTo(4 + margin, 2)]);
});

test.each([
  [[60, 71, 80], [50, 60, 71], 'A fills more than B.'],
  [[50, 60, 71], [60, 71, 80], 'A fills less than B.'],
  [[60, 50, 80], [50, 60, 71], 'These games show no clear difference.'],
  [[100, 100], [100, 100], 'These games show no clear difference.'],
  [[100], [10], 'One game is too few to tell.'],
])('%j against %j: %s', (fills, otherFills, conclusion) => {
  expect(conclusionOf(verdictOf(fills, otherFills), 'A', 'B')).toBe(conclusion);
});
