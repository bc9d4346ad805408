import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { astar } from '../../../src/logic/ai/astar';
import { greedy } from '../../../src/logic/ai/greedy';
import { shortest } from '../../../src/logic/ai/shortest';
import type { Plan, StrategyFactory } from '../../../src/logic/ai/strategy';
import { ColonyGame } from '../../../src/logic/colony/game';
import { Colony } from '../../../src/logic/colony/rules';
import type { World } from '../../../src/logic/colony/world';
import { firstPlan, playOut, smallSetup, written } from '../../support/colonies';
import { drawnColony } from '../../support/drawn-board';

const deadEnd = `
  * . . A < < <
  > > > B . . .
  . . . . . . .`;

const cornerTrap = `
  * A . . . . . .
  > ^ . . . . . .
  ^ . . . . . . .
  ^ . . . . . . .
  . . . . . . . .
  . . . . . . . .`;

/** Plays many small games, and shows `check` each plan before its move is made. */
function forEveryPlan(strategy: StrategyFactory, check: (plan: Plan, world: World) => void) {
  const watched: StrategyFactory = (world) => {
    const steering = strategy(world);
    return {
      plan(snake) {
        const plan = steering.plan(snake);
        check(plan, world);
        return plan;
      },
    };
  };
  fc.assert(
    fc.property(smallSetup, (setup) => void playOut(ColonyGame.start(setup, watched, 60))),
    { seed: 1, numRuns: 40 },
  );
}

describe('greedy', () => {
  test('steps toward the food, into a dead end if need be', () => {
    expect(firstPlan(greedy, deadEnd).plan).toMatchObject({ move: 'L', reason: 'hunting' });
  });

  test('is stuck when it has no move', () => {
    expect(firstPlan(greedy, '* > > > A').plan).toMatchObject({ move: undefined, reason: 'stuck' });
  });
});

describe('shortest', () => {
  test('eats in the corner trap, and is stuck for good', () => {
    const game = playOut(new ColonyGame(drawnColony(cornerTrap), shortest));
    expect([game.ending, game.tick, game.world.snakes[0].meals]).toEqual(['gridlock', 2, 1]);
  });

  test('takes the most room when there is no route', () => {
    const { plan } = firstPlan(
      shortest,
      `
      . A . . C *
      B ^ . . ^ <
      ^ ^ < . . ^
      ^ < . . . .`,
    );
    expect(plan).toMatchObject({ move: 'R', reason: 'seeking room' });
  });
});

test.each(Object.entries({ shortest, astar }))(
  '%s hunts along a route that ends on the food',
  (_, strategy) => {
    forEveryPlan(strategy, ({ reason, route }, { food }) => {
      if (reason === 'hunting') expect(route.at(-1)).toBe(food);
    });
  },
);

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

describe("astar's verdict", () => {
  function verdictOn(drawing: string) {
    const { world, plan } = firstPlan(astar, drawing);
    return {
      route: written(world, plan.verdict?.route),
      refusal: plan.verdict?.refusal,
      ghosts: plan.verdict?.ghosts.map(({ body, wayBack, pocket }) => ({
        body: written(world, body),
        wayBack: written(world, wayBack),
        pocket: written(world, pocket),
      })),
    };
  }

  test('refuses the corner trap, and the snake comes round and eats safely', () => {
    expect(verdictOn(cornerTrap)).toEqual({
      route: '0,0',
      refusal: 'meal',
      ghosts: [{ body: '0,0 1,0 1,1 0,1 0,2 0,3', wayBack: '', pocket: '' }],
    });
    const game = new ColonyGame(drawnColony(cornerTrap), astar);
    while (game.world.snakes[0].meals === 0 && !game.isOver) game.advance();
    expect(game.world.snakes[0].meals).toBe(1);
    expect(game.world.board.canMove(game.world.snakes[0])).toBe(true);
  });

  test('shows the pocket that the head would be shut in, nearest cell first', () => {
    expect(
      verdictOn(`
      . . * A < < < .
      > > > B . . . .`).ghosts,
    ).toEqual([{ body: '2,0 3,0 4,0 5,0 6,0', wayBack: '', pocket: '1,0 0,0' }]);
  });

  test('shows only the near part of a large pocket', () => {
    const { plan } = firstPlan(astar, `>>>A*${'.'.repeat(60)}`);
    expect(plan.verdict?.ghosts[0].pocket).toHaveLength(23);
  });

  test('shows both halves of a division, though only the newborn is shut in', () => {
    expect(
      verdictOn(`
      > > > > v . .
      B < < < v . .
      . . . . A * .
      . . . . . . .`),
    ).toMatchObject({
      refusal: 'meal',
      ghosts: [
        { body: '5,2 4,2 4,1 4,0', wayBack: '5,2 5,1 4,1 4,0' },
        { body: '0,0 1,0 2,0 3,0', wayBack: '' },
      ],
    });
  });

  test('refuses a safe meal if the first step loses the tail', () => {
    expect(
      verdictOn(`
      > > > A . . . . * .
      B < < < < < . . . .`),
    ).toMatchObject({ refusal: 'step', ghosts: [{ body: '4,0 3,0 2,0 1,0', wayBack: '' }] });
  });

  test('is given for every route found, and its ghosts bear it out', () => {
    const seen = new Set<string | undefined>();
    forEveryPlan(astar, ({ verdict, reason, explored }, { food, board }) => {
      expect(verdict !== undefined).toBe(explored.at(-1) === food);
      if (!verdict) return;
      const { route, refusal, ghosts } = verdict;
      seen.add(refusal);
      expect(reason === 'hunting').toBe(refusal === undefined);
      expect(ghosts.every(({ wayBack }) => wayBack.length > 0)).toBe(refusal === undefined);
      expect(ghosts[0].body[0]).toBe(refusal === 'step' ? route[0] : food);
      for (const { body, wayBack, pocket } of ghosts.filter(({ wayBack }) => wayBack.length > 0)) {
        expect([wayBack[0], wayBack.at(-1), pocket]).toEqual([body[0], body.at(-1), []]);
        expect(
          wayBack.slice(1).every((cell, at) => board.grid.distance(cell, wayBack[at]) === 1),
        ).toBe(true);
      }
    });
    expect(seen).toEqual(new Set([undefined, 'meal', 'step']));
  });
});
