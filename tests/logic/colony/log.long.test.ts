import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AI_NAMES, AIS } from '../../../src/logic/ai/ai-list';
import { ColonyGame } from '../../../src/logic/colony/game';
import { readLog } from '../../../src/logic/colony/log/read';
import { recordingKind } from '../../../src/logic/colony/recording';
import type { ColonySetup } from '../../../src/logic/colony/rules';
import { NO_CELL, type Point, printSize } from '../../../src/logic/core/grid';
import { below, seeded } from '../../../src/logic/core/random';
import { chunksOf } from '../../support/chunks';
import { smallSetup } from '../../support/colonies';

const read = (text: string) => readLog(chunksOf(text));

type State = { food?: Point; snakes: { body: Point[] }[] };

function statesOf(setup: ColonySetup, ai: (typeof AI_NAMES)[number], ticks: number) {
  const game = ColonyGame.start(setup, AIS[ai], ticks);
  const { grid } = game.world.board;
  const stateOf = ({ food, snakes } = game.world) => ({
    food: food === NO_CELL ? undefined : grid.pointOf(food),
    snakes: snakes.map((snake) => {
      const { id, parent, bornAt, meals } = snake;
      return { id, parent, bornAt, meals, body: snake.cells().map((cell) => grid.pointOf(cell)) };
    }),
  });
  const states = [stateOf()];
  while (!game.isOver) {
    game.advance();
    states.push(stateOf());
  }
  return states;
}

function printed({ size }: ColonySetup, states: State[]) {
  const lines = states.map(({ food, snakes }) =>
    [food ?? '-', ...snakes.map(({ body }) => body.join(' '))].join(' | '),
  );
  return `${[printSize(size), ...lines].join('\n')}\n`;
}

describe('a legal game', () => {
  const anyGame = fc.tuple(smallSetup, fc.constantFrom(...AI_NAMES));

  test('of any AI of ours has no foul, and reads back with every id, parent and meal', async () => {
    await fc.assert(
      fc.asyncProperty(anyGame, async ([setup, ai]) => {
        const states = statesOf(setup, ai, 200);
        const text = printed(setup, states);
        const { ticks, stateAt, findings } = await read(text);
        expect(Array.from({ length: ticks + 1 }, (_, tick) => stateAt(tick))).toEqual(states);
        expect(findings.fouls).toEqual([]);
        expect(recordingKind(text)).toBe('log');
        expect(findings.notes.join()).not.toMatch(/waits|order|reaches 8/);
      }),
      { seed: 1, numRuns: 80 },
    );
  });

  test('has none when it is shuffled, waits and divides late', async () => {
    await fc.assert(
      fc.asyncProperty(anyGame, async ([setup, ai]) => {
        const random = seeded(setup.seed);
        const states = statesOf(setup, ai, 200).flatMap(({ food, snakes }, tick) => {
          const newborns = snakes.filter(({ bornAt }) => tick > 0 && bornAt === tick);
          const undivided = snakes
            .filter((snake) => !newborns.includes(snake))
            .map(({ id, body }) => {
              const rear = newborns.find(({ parent }) => parent === id)?.body ?? [];
              return { body: [...body, ...rear.toReversed()] };
            });
          // With no wait, the division comes in the same tick as the next moves of both halves.
          const ticks = [undivided, undivided, snakes].slice(0, 1 + below(random, 3));
          return ticks.map((list) => ({
            food,
            snakes: list
              .map(({ body }) => ({ body, rank: below(random, 100) }))
              .sort((a, b) => a.rank - b.rank),
          }));
        });
        expect((await read(printed(setup, states))).findings.fouls).toEqual([]);
      }),
      { seed: 2, numRuns: 80 },
    );
  });

  test('has a foul in the very tick in which any one snake is spoilt', async () => {
    const spoilers: ((body: Point[]) => Point[][])[] = [
      () => [],
      (body) => [body, body],
      (body) => [body.slice(0, 3)],
      (body) => [[body[2], ...body.slice(1)]],
      (body) => [[body[0], body[2], body[1], ...body.slice(3)]],
      (body) => [body.map(([x, y]) => [x, y - 20])],
    ];
    await fc.assert(
      fc.asyncProperty(
        anyGame,
        fc.constantFrom(...spoilers),
        fc.nat(),
        async ([setup, ai], spoil, pick) => {
          const states: State[] = statesOf(setup, ai, 60);
          const tick = 1 + (pick % (states.length - 1));
          const { snakes } = states[tick];
          const index = pick % snakes.length;
          snakes.splice(index, 1, ...spoil(snakes[index].body).map((body) => ({ body })));
          fc.pre(snakes.length > 0);
          expect((await read(printed(setup, states))).findings.fouls[0].tick).toBe(tick);
        },
      ),
      { seed: 3, numRuns: 150 },
    );
  });
});
