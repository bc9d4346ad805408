import { describe, expect, test } from 'vitest';
import { cooperative } from '../../../../src/logic/ai/cooperative/cooperative';
import { hunt } from '../../../../src/logic/ai/cooperative/hunting';
import { pickRacers } from '../../../../src/logic/ai/cooperative/race';
import { ColonyGame } from '../../../../src/logic/colony/game';
import { written } from '../../../support/colonies';
import { drawnMeans } from './drawn-means';
import { drawnColony } from '../../../support/drawn-board';

describe('a meal', () => {
  test('from afar, a hunter holds one step and its loop; near by, the whole route', () => {
    const far = drawnMeans(`
      > > > A . . . . . . . *
      . . . . . . . . . . . .`);
    expect(hunt(far, far.a)?.held).not.toContain(far.world.food);
    const near = drawnMeans(`
      > > > A . . . * . . . .
      . . . . . . . . . . . .`);
    expect(hunt(near, near.a)?.held).toContain(near.world.food);
  });

  test('is left when it would end in a trap', () => {
    // Straight on, the grown snake's own body would shut its head into the corner.
    const means = drawnMeans(`
      * A < . .
      > > ^ . .
      ^ . . . .
      . . . . .`);
    expect(hunt(means, means.a)).toBeUndefined();
  });

  test('is reached by a detour when only that leaves the newborn a loop', () => {
    const means = drawnMeans(`
      > > > > > > A * .
      B < . . . . . . .
      > ^ . . . . . . .`);
    const route = hunt(means, means.a)?.route ?? [];
    expect([route.length, route.at(-1)]).toEqual([3, means.world.food]);
  });

  test('that divides holds two loops that share no cell', () => {
    const means = drawnMeans(`
      > > > > > > A *
      . . . . . . . .`);
    const { world, lanes, a } = means;
    hunt(means, a);
    expect(written(world, lanes.of(0)?.cells.slice(1))).toBe('7,1 6,1 6,0 7,0');
    expect(written(world, lanes.of(1)?.cells)).toBe('0,1 1,1 1,0 0,0');
  });
});

describe('the race', () => {
  const field = `
    > > > A . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . > > > B . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . * .
    . . . . . . . . . . . . . . . .
    . . . . > > > C . . . . . . . .`;

  test('is between the nearest snakes', () => {
    const { world } = drawnMeans(field);
    expect(pickRacers(world, world.snakes).map(({ id }) => id)).toEqual([1, 2]);
  });

  test('leaves the others ranging', () => {
    const game = new ColonyGame(drawnColony(field), cooperative);
    game.advance();
    expect(game.turns.map(({ plan }) => plan.reason)).toEqual(['ranging', 'hunting', 'hunting']);
  });

  test('is over once one has booked the food, and a bystander gives way', () => {
    const drawing = `
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      . . . . . . . . . . . .
      > > > A . * . B < < < .
      . . . . . . . . . . . .
      . . . . . . . . . . . .`;
    const game = new ColonyGame(drawnColony(drawing), cooperative);
    game.advance();
    expect(game.turns.map(({ plan }) => plan.reason)).toEqual(['hunting', 'giving way']);
  });
});
