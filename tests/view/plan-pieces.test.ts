import { expect, test } from 'vitest';
import { PlanPieces } from '../../src/view/overlays/plan-pieces';

const plan = (neck: number, ...cells: number[]) => [
  { snake: 0, neck, cells, role: 'waiting', stopsShort: false },
];
const strengths = (pieces: PlanPieces) =>
  Object.fromEntries(pieces.all.map(({ from, to, strength }) => [`${from}>${to}`, strength]));

test('what a new plan shares with the old one stays, and the rest fades in and out', () => {
  const pieces = new PlanPieces();
  pieces.take(plan(1, 2, 3, 4));
  pieces.fade(Infinity);
  pieces.take(plan(2, 3, 13));
  pieces.fade(30);
  expect(strengths(pieces)).toEqual({ '1>2': 0.8, '3>4': 0.8, '2>3': 1, '3>13': 0.5 });
  pieces.fade(200);
  expect([strengths(pieces), pieces.isFading]).toEqual([{ '2>3': 1, '3>13': 1 }, false]);
});
