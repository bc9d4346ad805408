import { describe, expect, test } from 'vitest';
import { cooperative } from '../../../../src/logic/ai/cooperative/cooperative';
import { firstPlan, ghostsOf, written } from '../../../support/colonies';
import { rowsOf } from '../../../support/drawn-board';
import { played, reasons } from './games';

/** A drawing in the top left corner of a board that is too roomy for the nest and the endgame. */
function roomy(drawing: string) {
  const rows = rowsOf(drawing);
  return Array.from({ length: 10 }, (_, y) => (rows[y] ?? '').padEnd(16, '.')).join('\n');
}

const planOn = (drawing: string) => firstPlan(cooperative, roomy(drawing));

describe('a meal', () => {
  test('from afar, a hunter holds one step and its loop; near by, the whole route', () => {
    const far = planOn('> > > A . . . . . . . *');
    expect(far.plan.route).toHaveLength(8);
    expect(far.plan.reserved).not.toContain(far.world.food);
    const near = planOn('> > > A . . . *');
    expect(near.plan.reserved).toContain(near.world.food);
  });

  test('fails the check when it would end in a trap, and the reason shows the trap', () => {
    const { world, plan } = planOn(`
      * A <
      > > ^
      ^ . .`);
    expect(plan.reason).toMatchObject({ kind: 'same step', route: [world.food], after: 'meal' });
    expect(ghostsOf(plan)).toMatchObject([{ wayBack: [], pocket: [] }]);
    expect(written(world, ghostsOf(plan)[0].body)).toBe('0,0 1,0 2,0 2,1 1,1 0,1 0,2');
  });

  test('is reached by a detour when only that leaves the newborn a loop', () => {
    const { world, plan } = planOn(`
      > > > > > > A *
      B < . . . . . .
      > ^ . . . . . .`);
    expect([plan.purpose, plan.route.length, plan.route.at(-1)]).toEqual([
      'hunting',
      3,
      world.food,
    ]);
    expect(plan.reason.kind).toBe('refused');
    expect(ghostsOf(plan).map(({ wayBack }) => wayBack.length > 0)).toEqual([true, false]);
  });

  test('that divides holds two loops that share no cell', () => {
    const { world, plan } = planOn('> > > > > > A *');
    expect(ghostsOf(plan).map(({ wayBack }) => written(world, wayBack))).toEqual([
      '7,0 7,1 6,1 6,0 7,0',
      '0,0 0,1 1,1 1,0 0,0',
    ]);
  });
});

test('from afar, a route fails the check if its first step leaves no loop', () => {
  const { world, plan } = firstPlan(cooperative, `>>>A${'.'.repeat(50)}*`);
  expect(plan).toMatchObject({
    purpose: 'seeking space',
    reason: { kind: 'same step', after: 'step' },
  });
  const [ghost] = ghostsOf(plan);
  expect([written(world, ghost.body), ghost.wayBack]).toEqual(['4,0 3,0 2,0 1,0', []]);
  expect(ghost.pocket).toBeUndefined();
});

describe('the race', () => {
  test('is between the nearest snakes, and leaves the others roaming', () => {
    const field = roomy(`
      > > > A . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . > > > B . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . * .
      . . . . . . . . . . . . . . . .
      . . . . > > > C . . . . . . . .`);
    expect(reasons(played(field, 1))).toEqual(['roaming', 'hunting', 'hunting']);
  });

  test('is over once one has reserved the food', () => {
    const field = roomy(`
      . . . . . . . . . . .
      . . . . . . . . . . .
      . . . . . . . . . . .
      > > > A . * . B < < <`);
    expect(reasons(played(field, 1))).toEqual(['hunting', 'roaming']);
  });

  test('a hunter lists the empty cells that it went round because another holds them', () => {
    const { turns, world } = played(
      roomy(`
      > > > A . . . . . . . . . . *
      . . . B . . . . . . . . . . .
      > > > ^ . . . . . . . . . . .`),
      1,
    );
    expect(written(world, turns[1].plan.avoided)).toBe('4,1');
    expect(turns[0].plan.reserved).toContain(turns[1].plan.avoided?.[0]);
  });
});
