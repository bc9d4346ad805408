import { expect, test } from 'vitest';
import { TAIL_RULES } from '../../../../src/logic/core/board';
import { played, reasons } from './games';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

test.each(TAIL_RULES)('a ring of 8 always fills, where the tail is %s', (tail) => {
  const ring = `
    > > > A
    . . . .`;
  expect(SEEDS.filter((seed) => played(ring, 200, tail, seed).ending !== 'full')).toEqual([]);
});

test('3×3, which no loop fills, fills wherever the food falls', () => {
  const square = `
    > > v
    . . A
    . . .`;
  expect(SEEDS.filter((seed) => played(square, 200, 'vacates', seed).ending !== 'full')).toEqual(
    [],
  );
});

test('the first move does not depend on where later food will fall', () => {
  const field = `
    > > > v .
    . * . A .
    B < < < .`;
  const scripts = SEEDS.map((seed) =>
    played(field, 1, 'solid', seed).turns.map(({ plan }) => plan),
  );
  for (const script of scripts) expect(script).toEqual(scripts[0]);
});

test('of two snakes in a small field one retires, while the other gives way', () => {
  const hall = `
    . . . . . . .
    . A < < < . .
    . . . . . . .
    . > > > B . *`;
  expect(reasons(played(hall, 1)).sort()).toEqual(['giving way', 'nesting']);
  expect(reasons(played(hall, 12)).sort()).toEqual(['asleep', 'hunting']);
  expect(played(hall, 500).ending).toBe('full');
});
