import type { Point } from '../../../src/logic/core/grid';
import { below, type Random, seeded } from '../../../src/logic/core/random';
import { crossCheck, ngraph, ours, pathfinding, type Query } from '../finders';
import { figure, type Row, timeSideBySide } from '../measure';

const QUERIES = 200;
const BLOCKED_PERCENT = 30;

/** Our A* against two packages, on a new random board for every query. Some have no route. */
export const search: Row = () =>
  [25, 100].map((side) => {
    const random = seeded(side);
    const queries = Array.from({ length: QUERIES }, () => randomQuery(side, random));
    const finders = [ours, pathfinding, ngraph].map((adapt) =>
      adapt({ width: side, height: side }),
    );
    crossCheck(finders, queries);

    const sides = finders.map((find) => ({ run: () => queries.forEach(find) }));
    const [own, ...rivals] = timeSideBySide(sides, 5).map((time) => time / QUERIES);
    const ratio = Math.min(...rivals) / own;
    return {
      subject: `A* against the faster package, ${side}×${side}`,
      details: `µs a query: ours ${figure(own)}, pathfinding ${figure(rivals[0])}, ngraph.path ${figure(rivals[1])}`,
      result: `${figure(ratio)}× as fast`,
      target: 'at least 4×',
      isMet: ratio >= 4,
    };
  });

function randomQuery(side: number, random: Random): Query {
  const blocked = Uint8Array.from({ length: side * side }, () =>
    Number(below(random, 100) < BLOCKED_PERCENT),
  );
  const start: Point = [below(random, side), below(random, side)];
  let goal = start;
  while (String(goal) === String(start)) goal = [below(random, side), below(random, side)];
  for (const [x, y] of [start, goal]) blocked[y * side + x] = 0;
  return { blocked, start, goal };
}
