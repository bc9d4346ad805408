import { describe, expect, test } from 'vitest';
import { astar } from '../../../src/logic/ai/astar';
import { greedy } from '../../../src/logic/ai/greedy';
import { Colony } from '../../../src/logic/colony/rules';
import { firstPlan, written } from '../../support/colonies';
import { drawnColony } from '../../support/drawn-board';

const deadEnd = `
  * . . A < < <
  > > > B . . .
  . . . . . . .`;

describe('greedy', () => {
  test('steps toward the food, into a dead end if need be', () => {
    expect(firstPlan(greedy, deadEnd).plan).toMatchObject({ move: 'L', reason: 'hunting' });
  });

  test('is stuck when it has no move', () => {
    expect(firstPlan(greedy, '* > > > A').plan).toMatchObject({ move: undefined, reason: 'stuck' });
  });
});

describe('astar', () => {
  test('takes the shortest route round other snakes, and knows its way back to its tail', () => {
    const { plan, world } = firstPlan(
      astar,
      `
      . . . . . . . .
      . . . . . . . .
      . . . . B . . .
      > > > A ^ * . .
      . . . . ^ . . .
      . . . . ^ . . .`,
    );
    expect(plan.reason).toBe('hunting');
    expect(written(world, plan.route)).toBe('3,2 3,1 4,1 5,1 5,2 5,3');
    expect(written(world, plan.tailRoute)).toMatch(/^5,3 .* 3,1$/);
  });

  test('routes over the cell that its tail leaves, unless tails are solid', () => {
    const drawing = `
      . . . .
      . * . .
      v < . .
      > A . .`;
    expect(firstPlan(astar, drawing).plan.route).toHaveLength(2);
    expect(firstPlan(astar, drawing, 'solid').plan.route).toHaveLength(4);
  });

  test('follows its tail when the meal would trap it', () => {
    const { plan } = firstPlan(
      astar,
      `
      * . A < . .
      > v . ^ . .
      B < . ^ . .`,
    );
    expect(plan).toMatchObject({ move: 'D', reason: 'following its tail' });
  });

  test('refuses a meal that would leave the newborn no way to its tail', () => {
    const body = `
      > > > > v . .
      X X X X v . .
      . . . . A * .
      . . . . . . .`;
    expect(firstPlan(astar, body.replace('X X X X', 'B < < <')).plan.reason).toBe(
      'following its tail',
    );
    expect(firstPlan(astar, body.replace('X X X X', '. . . .')).plan.reason).toBe('hunting');
  });

  test('coils tightly while it waits, and loosely once the colony is hungry', () => {
    const { world } = drawnColony(`
      v < . . B < < <
      > A . . . > C *
      . . . . > ^ D <
      . . . . . . > ^`);
    const after = (tick: number) => astar({ ...world, tick }).plan(world.snakes[0]);
    expect(after(9)).toMatchObject({ reason: 'following its tail', move: 'U' });
    expect(after(10).tailRoute.length).toBeGreaterThan(after(9).tailRoute.length);
  });

  test('shares out a bounded search among a great many snakes', () => {
    const { world } = Colony.start({
      size: { width: 400, height: 400 },
      tail: 'vacates',
      seed: 1,
      snakes: 10_000,
    });
    const strategy = astar(world);
    const searches = world.snakes.slice(0, 50).map((snake) => strategy.plan(snake).explored.length);
    expect(Math.max(...searches)).toBe(400);
  });

  test('takes the most room when its tail is out of reach', () => {
    const { plan } = firstPlan(
      astar,
      `
      . A . . * .
      B ^ C < < <
      ^ ^ < . . .
      ^ < . . . .`,
    );
    expect(plan).toMatchObject({ move: 'R', reason: 'seeking room' });
  });
});
