import { describe, expect, test } from 'vitest';
import { greedy } from '../../../src/logic/ai/greedy';
import type { AiFactory } from '../../../src/logic/ai/ai';
import { type Plan, STUCK_PLAN } from '../../../src/logic/ai/plan';
import { ColonyGame } from '../../../src/logic/colony/game';
import { seeded } from '../../../src/logic/core/random';
import { Timeline, UNLIMITED } from '../../../src/logic/core/timeline';
import { playOut } from '../../support/colonies';
import { draw, drawnColony } from '../../support/drawn-board';

test('a newborn first moves in the next tick', () => {
  const game = new ColonyGame(drawnColony('. . > > > > > > A * . .'), greedy);
  game.advance();
  expect(game.turns.map(({ event }) => event.type)).toEqual(['divided']);
  game.advance();
  expect(game.turns.map(({ plan }) => plan.move)).toEqual(['R', 'L']);
});

test("nothing that an AI is given leads to the food's random numbers", () => {
  const reachable = new Set<unknown>();
  ColonyGame.start(
    { size: { width: 5, height: 5 }, tail: 'solid', seed: 123456789, snakes: 1 },
    (world) => {
      reachable.add(world);
      return greedy(world);
    },
  );
  for (const value of reachable) {
    Object.values(value ?? {}).forEach((part) => typeof part !== 'string' && reachable.add(part));
  }
  expect(reachable.size).toBeGreaterThan(10);
  const Stream = seeded(1).constructor;
  const secrets = [...reachable].filter((value) => value instanceof Stream || value === 123456789);
  expect(secrets).toEqual([]);
});

const TWO_RUNNERS = `
  > > > A . . . . . *
  . . . . . . . . . .
  > > > B . . . . . .`;

function raise(thrown: unknown): never {
  throw thrown;
}

/** Moves every snake right, until `misplan` gives the plan of snake B in tick 3. */
function failing(misplan: () => Plan): AiFactory {
  return (world) => ({
    plan: ({ id }) => (world.tick === 2 && id === 1 ? misplan() : { ...STUCK_PLAN, move: 'R' }),
  });
}

describe.each<[string, () => Plan]>([
  ['got no move, as its AI threw RangeError: Too far', () => raise(new RangeError('Too far.'))],
  ['got no move, as its AI threw a string', () => raise('a string')],
  ['cannot move D, into the wall', () => ({ ...STUCK_PLAN, move: 'D' })],
  ['stands still, but it can move, so it must', () => STUCK_PLAN],
])('a game in which a snake %s', (cause, misplan) => {
  const start = () => new ColonyGame(drawnColony(TWO_RUNNERS), failing(misplan));
  const foul = { tick: 3, snake: 1, message: `Tick 3: snake 2 (the oldest is 1) ${cause}.` };

  test('stops with that foul, after the turns before it, and cannot be played on', () => {
    const game = start();
    for (let tick = 1; tick <= 3; tick++) expect(game.advance()).toBe(true);
    expect(() => game.advance()).toThrow(foul.message);
    expect(game).toMatchObject({ foul, tick: 3, isOver: true, ending: undefined });
    expect(game.turns).toHaveLength(1);
    expect(draw(game.world)).toEqual(['...>>>A..*', '..........', '..>>>B....']);
  });

  test('has the same foul after a rewind', () => {
    const timeline = new Timeline(start(), 2);
    timeline.seek(9);
    timeline.seek(1);
    expect(timeline.game.foul).toBeUndefined();
    timeline.seek(9);
    expect(timeline.game.foul).toMatchObject(foul);
  });

  test('can be watched up to that turn, and no further', () => {
    const atFoul = start();
    expect(atFoul.advanceToTurn(3, 1, UNLIMITED)).toBe(true);
    expect(atFoul.planNextTurn().move).not.toBe('R');

    const beyond = start();
    expect(beyond.advanceToTurn(7, 1, UNLIMITED)).toBe(true);
    expect(beyond.planNextTurn()).toBe(STUCK_PLAN);
    expect(beyond.foul).toMatchObject(foul);
  });

  test('fails any test that plays it out', () => {
    expect(() => playOut(start())).toThrow(foul.message);
  });
});

test.each<[string, AiFactory]>([
  ['is made', () => raise(new Error('No.'))],
  ['begins a tick', (world) => ({ ...greedy(world), beginTick: () => raise(new Error('No.')) })],
])('an AI that throws when it %s fouls the first turn, in a copy too', (_, createAi) => {
  const game = new ColonyGame(drawnColony(TWO_RUNNERS), createAi);
  const copy = game.checkpoint().restore();
  game.advance();
  copy.planNextTurn();
  expect(game.foul).toMatchObject({ tick: 1, snake: 0, message: expect.stringMatching(/No\.$/) });
  expect(copy.foul).toEqual(game.foul);
});
