import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PathFinder } from '../../../src/logic/ai/path-finder';
import { Grid } from '../../../src/logic/core/grid';

const passableIn = (grid: Grid, walls: Set<number>) => (cell: number) =>
  grid.contains(...grid.pointOf(cell)) && !walls.has(cell);

function breadthFirst(grid: Grid, start: number, passable: (cell: number) => boolean) {
  const distances = new Map([[start, 0]]);
  for (const [cell, distance] of distances) {
    for (const next of grid.neighbours(cell)) {
      if (passable(next) && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

const grid = new Grid({ width: 12, height: 9 });
const cell = fc.tuple(fc.nat(11), fc.nat(8)).map((point) => grid.cellAt(...point));
const walls = fc.array(cell, { maxLength: 60, size: 'max' }).map((cells) => new Set(cells));

test('one finder, reused, agrees with breadth-first search on every board', () => {
  const finder = new PathFinder(grid);
  fc.assert(
    fc.property(walls, cell, cell, (blocked, start, goal) => {
      const passable = passableIn(grid, blocked);
      const route = finder.find(start, goal, passable);
      expect(route?.length).toBe(breadthFirst(grid, start, passable).get(goal));
      if (!route) return;
      const walk = [start, ...route];
      expect(walk.at(-1)).toBe(goal);
      expect(route.every((step, at) => passable(step) && grid.distance(walk[at], step) === 1)).toBe(
        true,
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('it expands each cell once, at its true distance, in order of f', () => {
  const finder = new PathFinder(grid);
  fc.assert(
    fc.property(walls, cell, cell, (blocked, start, goal) => {
      const passable = passableIn(grid, blocked);
      const distances = breadthFirst(grid, start, passable);
      const seen: { cell: number; f: number }[] = [];
      const expanded = (cell: number, g: number, h: number) => {
        expect([g, h]).toEqual([distances.get(cell), grid.distance(cell, goal)]);
        seen.push({ cell, f: g + h });
      };
      const observer = { opened() {}, expanded };
      const { explored } = finder.search(start, goal, passable, { observer });
      expect(seen).toEqual(seen.toSorted((a, b) => a.f - b.f));
      expect(explored).toEqual([...new Set(seen.map(({ cell }) => cell))]);
    }),
    { seed: 2 },
  );
});

test('on an open board it explores only the route, even after its costs have wrapped round', () => {
  const huge = new Grid({ width: 1000, height: 1000 });
  const finder = new PathFinder(huge);
  const open = passableIn(huge, new Set());
  const explored = new Set<number>();
  for (let search = 0; search < 5000; search++) {
    explored.add(finder.search(huge.cellAt(0, 0), huge.cellAt(20, 30), open).explored.length);
  }
  expect([...explored]).toEqual([51]);
});

test('it gives up at its limit', () => {
  const finder = new PathFinder(grid);
  const open = passableIn(grid, new Set());
  const { route, explored } = finder.search(grid.cellAt(0, 0), grid.cellAt(11, 8), open, {
    limit: 5,
  });
  expect([route, explored.length]).toEqual([undefined, 5]);
});
