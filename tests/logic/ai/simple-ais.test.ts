import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { astar } from '../../../src/logic/ai/astar';
import { greedy } from '../../../src/logic/ai/greedy';
import { PathFinder } from '../../../src/logic/ai/path-finder';
import { shortest } from '../../../src/logic/ai/shortest';
import type { AiFactory } from '../../../src/logic/ai/ai';
import type { Plan } from '../../../src/logic/ai/plan';
import { TailCheck } from '../../../src/logic/ai/tail-check';
import { ColonyGame } from '../../../src/logic/colony/game';
import { Colony } from '../../../src/logic/colony/rules';
import type { ColonySnake, World } from '../../../src/logic/colony/world';
import { TAIL_RULES } from '../../../src/logic/core/board';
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
function forEveryPlan(
  createAi: AiFactory,
  check: (plan: Plan, world: World, snake: ColonySnake) => void,
) {
  const watched: AiFactory = (world) => {
    const steering = createAi(world);
    return {
      plan(snake) {
        const plan = steering.plan(snake);
        check(plan, world, snake);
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
    expect(firstPlan(greedy, deadEnd).plan).toMatchObject({ move: 'L', purpose: 'hunting' });
  });

  test('is stuck when it has no move', () => {
    expect(firstPlan(greedy, '* > > > A').plan).toMatchObject({
      move: undefined,
      reason: { kind: 'stuck' },
    });
  });
});

describe('shortest', () => {
  test('eats in the corner trap, and is stuck for good', () => {
    const game = playOut(new ColonyGame(drawnColony(cornerTrap), shortest));
    expect([game.ending, game.tick, game.world.snakes[0].meals]).toEqual(['gridlock', 2, 1]);
  });

  test('shares out a bounded search among a great many snakes', () => {
    const { world } = Colony.start({
      size: { width: 400, height: 400 },
      tail: 'vacates',
      seed: 1,
      snakes: 10_000,
    });
    const steering = shortest(world);
    const searches = world.snakes.slice(0, 50).map((snake) => steering.plan(snake).explored.length);
    expect(Math.max(...searches)).toBe(400);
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
    expect(plan).toMatchObject({ move: 'R', purpose: 'seeking space' });
  });
});

test.each(Object.entries({ shortest, astar }))(
  '%s hunts along a route that ends on the food',
  (_, createAi) => {
    forEveryPlan(createAi, ({ purpose, route }, { food }) => {
      if (purpose === 'hunting') expect(route.at(-1)).toBe(food);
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
      . . . . . . . .
      > > > A v < * .
      . . . . > B . .
      . . . . . . . .`,
    );
    expect(plan.purpose).toBe('hunting');
    expect(written(world, plan.route)).toBe('3,2 4,2 5,2 6,2 6,3');
    expect(written(world, plan.wayBack)).toMatch(/^6,3 .* 3,2$/);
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
    expect(plan).toMatchObject({ move: 'D', purpose: 'following its tail' });
  });

  test('refuses a meal that would leave the newborn no way to its tail', () => {
    const body = `
      > > > > v . .
      X X X X v . .
      . . . . A * .
      . . . . . . .`;
    expect(firstPlan(astar, body.replace('X X X X', 'B < < <')).plan.purpose).toBe(
      'following its tail',
    );
    expect(firstPlan(astar, body.replace('X X X X', '. . . .')).plan.purpose).toBe('hunting');
  });

  test('leaves the food to two nearer snakes, without a search', () => {
    const drawing = `
      . . . . . . . . .
      . . . . > > > B .
      > > > A . . . . *
      . . . . > > > C .
      . . . . . . . . .`;
    const { plan } = firstPlan(astar, drawing);
    expect(plan).toMatchObject({ reason: { kind: 'outrun', nearer: [1, 2] }, explored: [] });
    expect(firstPlan(astar, drawing.replace('> > > C', '. . . .')).plan.explored).not.toEqual([]);
  });

  test('does not leave the food to a snake that is stuck', () => {
    const { plan } = firstPlan(
      astar,
      `
      . . . . . . > v B
      . . . . . * . > ^
      > > > A . C < < <
      . . . . . . . . .`,
    );
    expect(plan.reason.kind).not.toBe('outrun');
  });

  test('waits by the step that does not split the open cells round it', () => {
    const byWall = `
      . . . . . . . . . . .
      . . > > A . . . . . .
      . . ^ . . . . > > > B
      . . . . . . . . . . *
      . . . . . . . > > > C`;
    const inTheOpen = `. . . . . . . . . . .${byWall}`;
    const purpose = 'following its tail';
    expect(firstPlan(astar, byWall).plan).toMatchObject({ move: 'R', purpose });
    expect(firstPlan(astar, inTheOpen).plan).toMatchObject({ move: 'U', purpose });
  });

  test('waits stretched out, and not coiled', () => {
    const { plan } = firstPlan(
      astar,
      `
      . . . . . . . . . > > > B
      . . . . . . . . . . . . *
      . . v . . . . . . > > > C
      . . > > A . . . . . . . .
      . . . . . . . . . . . . .`,
    );
    expect(plan).toMatchObject({ move: 'R', purpose: 'following its tail' });
  });

  test("keeps clear of a neighbour's way back, though the neighbour has another", () => {
    const drawing = `
      . . . . . .
      . > > > A .
      . . B . . .
      * . ^ . . .
      . . ^ < . .`;
    const purpose = 'following its tail';
    expect(firstPlan(astar, drawing).plan).toMatchObject({ move: 'U', purpose });
    const { world } = drawnColony(drawing);
    const check = new TailCheck(world, new PathFinder(world.board.grid));
    const down = check.lookAhead(world.snakes[0], [world.board.grid.cellAt(4, 2)]);
    expect(down).toMatchObject({ cutOff: [], diverted: [{ neighbour: 1 }] });
  });

  test("refuses a route that takes a neighbour's only way back", () => {
    const { plan, world } = firstPlan(
      astar,
      `
      > > > B . .
      * . . . . .
      . A < < < .
      . . . . . .`,
    );
    expect(plan.reason).toMatchObject({ objection: { kind: 'cuts off', neighbour: 1 } });
    expect(written(world, plan.reason.objection.wayBack)).toMatch(/^3,0 3,1 2,1 1,1 .* 0,0$/);
  });

  test('with no safe move, cuts off only itself, and not a neighbour too', () => {
    const { plan } = firstPlan(
      astar,
      `
      . A . . * .
      B ^ C < < <
      ^ ^ < . . .
      ^ < . . . .`,
    );
    expect(plan).toMatchObject({ move: 'L', purpose: 'doing least harm', wayBack: [] });
  });

  test('takes any route once no one has eaten for width plus height ticks', () => {
    const { world } = drawnColony(cornerTrap);
    const after = (tick: number) => astar({ ...world, tick }).plan(world.snakes[0]);
    expect(after(13)).toMatchObject({ move: 'R', reason: { kind: 'refused' } });
    expect(after(14)).toMatchObject({ move: 'L', reason: { kind: 'famine', hunger: 14 } });
  });

  test('has no memory: a new AI plans every turn alike', () => {
    forEveryPlan(astar, (plan, world, snake) => expect(astar(world).plan(snake)).toEqual(plan));
  });

  test.each(TAIL_RULES)('fills more of the board than shortest, with tail rule %s', (tail) => {
    const covered = (createAi: AiFactory) =>
      [1, 2, 3, 4, 5, 6, 7, 8]
        .map((seed) => ({ size: { width: 12, height: 12 }, tail, seed, snakes: 1 }))
        .reduce(
          (sum, setup) => sum + playOut(ColonyGame.start(setup, createAi)).world.board.covered,
          0,
        );
    expect(covered(astar)).toBeGreaterThan(1.05 * covered(shortest));
  });

  test('leaves the food to two nearer snakes even in a famine', () => {
    const { world } = drawnColony(`
      . . . . > > > B .
      > > > A . . . . *
      . . . . > > > C .`);
    const steering = astar({ ...world, tick: 99 });
    const reasons = world.snakes.map((snake) => steering.plan(snake).reason.kind);
    expect(reasons).toEqual(['outrun', 'famine', 'famine']);
  });
});

describe("astar's check", () => {
  function checkOn(drawing: string) {
    const { world, plan } = firstPlan(astar, drawing);
    return {
      route: written(world, plan.reason.route),
      objection: plan.reason.objection?.kind,
      ghosts: plan.reason.ghosts.map(({ body, wayBack, pocket }) => ({
        body: written(world, body),
        wayBack: written(world, wayBack),
        pocket: written(world, pocket),
      })),
    };
  }

  test('refuses the corner trap, and the snake comes round and eats safely', () => {
    expect(checkOn(cornerTrap)).toEqual({
      route: '0,0',
      objection: 'no way back',
      ghosts: [{ body: '0,0 1,0 1,1 0,1 0,2 0,3', wayBack: '', pocket: '' }],
    });
    const game = new ColonyGame(drawnColony(cornerTrap), astar);
    while (game.world.snakes[0].meals === 0 && !game.isOver) game.advance();
    expect(game.world.snakes[0].meals).toBe(1);
    expect(game.world.board.canMove(game.world.snakes[0])).toBe(true);
  });

  test('shows the pocket that the head would be shut in, nearest cell first', () => {
    expect(
      checkOn(`
      . . * A < < < .
      > > > B . . . .`).ghosts,
    ).toEqual([{ body: '2,0 3,0 4,0 5,0 6,0', wayBack: '', pocket: '1,0 0,0' }]);
  });

  test('shows no pocket if it is a large one', () => {
    const { plan } = firstPlan(astar, `>>>A*${'.'.repeat(60)}`);
    expect(plan.reason.ghosts).toMatchObject([{ wayBack: [] }]);
    expect(plan.reason.ghosts[0].pocket).toBeUndefined();
  });

  test('shows both halves of a division, though only the newborn is shut in', () => {
    expect(
      checkOn(`
      > > > > v . .
      B < < < v . .
      . . . . A * .
      . . . . . . .`),
    ).toMatchObject({
      objection: 'no way back',
      ghosts: [
        { body: '5,2 4,2 4,1 4,0', wayBack: '5,2 5,1 4,1 4,0' },
        { body: '0,0 1,0 2,0 3,0', wayBack: '' },
      ],
    });
  });

  test('is made of every route found outside a famine, and its ghosts bear it out', () => {
    const seen = new Set<string | undefined>();
    forEveryPlan(astar, ({ reason, purpose, explored }, { food, board }) => {
      expect('ghosts' in reason).toBe(explored.at(-1) === food && reason.kind !== 'famine');
      if (!('ghosts' in reason)) return;
      const objection = 'objection' in reason ? reason.objection.kind : undefined;
      seen.add(objection);
      expect(purpose === 'hunting').toBe(objection === undefined);
      expect(reason.ghosts[0].body[0]).toBe(food);
      const free = reason.ghosts.filter(({ wayBack }) => wayBack.length > 0);
      expect(free.length < reason.ghosts.length).toBe(objection === 'no way back');
      for (const { body, wayBack } of free) {
        expect([wayBack[0], wayBack.at(-1)]).toEqual([body[0], body.at(-1)]);
        expect(wayBack.length - 1).toBeLessThanOrEqual(8);
        expect(
          wayBack.slice(1).every((cell, at) => board.grid.distance(cell, wayBack[at]) === 1),
        ).toBe(true);
      }
    });
    expect(seen).toEqual(new Set([undefined, 'no way back', 'cuts off']));
  });
});
