import { describe, expect, test } from 'vitest';
import { type OwnAi, fullAiOf } from '../../../src/logic/ai/own-ai';
import { shortest } from '../../../src/logic/ai/shortest';
import { ColonyGame } from '../../../src/logic/colony/game';
import { explainMove } from '../../../src/playback/colony/explain';
import { firstPlan, written } from '../../support/colonies';
import { drawnColony } from '../../support/drawn-board';

const OPEN = `
  . . . . . . .
  > > > A . . *
  . . . . . . .`;

const planOf = (move: OwnAi['move'], drawing = OPEN) => firstPlan(fullAiOf({ move }), drawing);

describe('an own AI', () => {
  test('may answer with one cell, which is then its route', () => {
    const { world, plan } = planOf(({ head }, { board }) => board.grid.step(head, 'U'));
    expect(plan).toMatchObject({ move: 'U', purpose: 'none', explored: [] });
    expect(written(world, plan.route)).toBe('3,0');
    expect(explainMove(0, plan).text).toBe('Snake 1 went up, as its AI chose.');
  });

  test('is hunting when its route ends on the food, and shows its search', () => {
    const { world, plan } = planOf((_, __, routeToFood) => routeToFood() ?? []);
    expect(plan).toMatchObject({ move: 'R', purpose: 'hunting' });
    expect(written(world, plan.route)).toBe('4,1 5,1 6,1');
    expect(plan.explored).toEqual(firstPlan(shortest, OPEN).plan.explored);
    expect(explainMove(0, plan).text).toContain('went right on its way to the food');
  });

  test('lets an observer see one search, however often it asks for the route', () => {
    const { world } = drawnColony(OPEN);
    const move: OwnAi['move'] = (_, __, routeToFood) => (routeToFood() && routeToFood()) ?? [];
    let searches = 0;
    const observer = { started: () => searches++, opened() {}, expanded() {} };
    fullAiOf({ move })(world).plan(world.snakes[0], observer);
    expect(searches).toBe(1);
  });

  test('has its route drawn only as far as the cells are joined', () => {
    const { world, plan } = planOf(({ head }, { food }) => [head + 1, food]);
    expect([written(world, plan.route), plan.purpose]).toEqual(['4,1', 'none']);
  });

  test('is not asked about a snake that cannot move', () => {
    const { plan } = planOf(() => expect.unreachable(), '* > > > A');
    expect(plan.reason.kind).toBe('stuck');
  });

  test.each<[string, OwnAi['move']]>([
    ['cannot move L, into its own body at 2,1', (snake) => snake.at(1)],
    ['its AI chose the cell at 6,1', (_, { food }) => food],
    ['its AI chose the number NaN', () => NaN],
    ['its AI chose nothing', () => []],
    ['its AI chose nothing', () => undefined as never],
    ['its AI chose "R"', () => 'R' as never],
  ])('is stopped by the foul: %s', (cause, move) => {
    const game = new ColonyGame(drawnColony(OPEN), fullAiOf({ move }));
    game.advance();
    expect(game.foul).toMatchObject({ tick: 1, snake: 0, message: expect.stringContaining(cause) });
  });
});
