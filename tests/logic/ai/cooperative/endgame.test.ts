import { expect, test } from 'vitest';
import { cooperative } from '../../../../src/logic/ai/cooperative/cooperative';
import { Risks } from '../../../../src/logic/ai/cooperative/endgame/risk';
import { States } from '../../../../src/logic/ai/cooperative/endgame/states';
import { ColonyGame } from '../../../../src/logic/colony/game';
import { TAIL_RULES } from '../../../../src/logic/core/board';
import { drawnColony } from '../../../support/drawn-board';
import { plansOf, played, reasons } from './games';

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

test('of two snakes in a small field one goes to a room, while the other gives way', () => {
  const hall = `
    . . . . . . . .
    . A < < < . . .
    . . . . . . . .
    . > > > B . . *`;
  expect(reasons(played(hall, 1)).sort()).toEqual(['giving way', 'nesting']);
  expect(reasons(played(hall, 12)).sort()).toEqual(['asleep', 'hunting']);
  expect(played(hall, 500).ending).toBe('full');
});

test('no snake goes to a room if that would leave the others a field of 12', () => {
  const square = `
    . A < <
    . . . ^
    v . . .
    > > B *`;
  expect(reasons(played(square, 1, 'solid')).sort()).toEqual(['giving way', 'hunting']);
});

test.each([
  ['> > > A . .', 1, 0],
  ['. > > > A .', 1, 1 / 2],
  ['. > > > A . .', 1, 1 / 3],
  // Food two cells ahead is eaten at the wall, with the next behind the tail.
  ['> > > A . .', 2, 1 / 2],
])('the risk of %s within %i meals is %d', (drawing, meals, risk) => {
  const { board, snakes } = drawnColony(drawing).world;
  const states = new States(board, board.grid.cells());
  const state = states.of([snakes[0].cells()], 0, 1);
  expect(new Risks(states, 1000, true).beforeFood(state, meals, 1)).toBeCloseTo(risk);
});

test('a proof that does not fit the budget is worked out over many calls, and changes no move', () => {
  const drawing = `
    . . . . *
    > > > A .
    . . . . .`;
  const game = new ColonyGame(drawnColony(drawing), cooperative);
  let calls = 1;
  while (!game.advance(() => true)) calls++;
  expect(calls).toBeGreaterThan(1000);
  expect(game.turns[0].plan.reason.kind).toBe('sure win');
  expect(plansOf(game)).toEqual(plansOf(played(drawing, 1)));
});

test('a win is not called sure for a snake that is about to be trapped', () => {
  const trapped = `
    * A < . .
    > > ^ . .
    . . . . .`;
  expect(played(trapped, 1).turns[0].plan.reason.kind).toBe('endgame');
});
