import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Ghost } from '../../../../src/logic/ai/strategy';
import { shortestLoop } from '../../../../src/logic/ai/tail-reach';
import { bodiesAfterMeal, type World } from '../../../../src/logic/colony/world';
import type { Cell } from '../../../../src/logic/core/grid';
import { anySetup, playWatched, type WatchedTurn } from './games';

/** Whether a ghost can walk its way back, and three laps of the loop that this ends in. */
function goesRound({ board }: World, { body, wayBack }: Ghost) {
  const loop = wayBack.slice(wayBack.indexOf(wayBack[wayBack.length - 1]) + 1);
  const track = [...body.toReversed(), ...wayBack.slice(1), ...loop, ...loop, ...loop];
  const lap = shortestLoop(board, body.length);
  const isLegal = (cell: Cell, at: number) =>
    board.grid.distance(cell, track[at + 1]) === 1 && !track.slice(at + 1, at + lap).includes(cell);
  return wayBack[0] === body[0] && loop.length > 0 && track.slice(0, -1).every(isLegal);
}

/** What a viewer may rely on in a turn, each with whether it holds. */
function claims({ world, snake, plan, expanded }: WatchedTurn): Record<string, boolean> {
  const { board, food } = world;
  const { move, reason, route, verdict, avoided = [] } = plan;
  const step = move && board.grid.step(snake.head, move);
  const always = {
    'the route starts with the move': route[0] === step,
    'the observer sees the search on show': String(expanded) === String(plan.explored),
    'a route to the food has a verdict': expanded.includes(food) === (verdict !== undefined),
    'a hunt ends on the food': reason !== 'hunting' || route.at(-1) === food,
    'avoided cells are empty': avoided.every((cell) => board.isEmpty(cell)),
  };
  if (!verdict) return always;

  const { refusal, ghosts } = verdict;
  const bodyAfter = (moves: readonly Cell[]) =>
    [...moves.toReversed(), ...snake.cells()].slice(0, snake.length);
  const fed = String(bodiesAfterMeal(bodyAfter(verdict.route.slice(0, -1)), food));
  const stepped = String(bodyAfter([verdict.route[0]]));
  const tried = { meal: [fed], step: [stepped], reserved: [''], taken: [fed, stepped] };
  const shutIn = ghosts.filter(({ wayBack }) => wayBack.length === 0);
  const isScripted = plan.held.length === 0;
  return {
    ...always,
    'a route that stands is taken': refusal !== undefined || verdict.route[0] === step,
    'the ghosts lie where the check put them': tried[refusal ?? 'taken'].includes(
      String(ghosts.map(({ body }) => body)),
    ),
    'outside the endgame a ghost is shut in just if the check failed':
      isScripted || shutIn.length > 0 === (refusal === 'meal' || refusal === 'step'),
    'a way back can be walked for ever': ghosts.every(
      (ghost) => shutIn.includes(ghost) || goesRound(world, ghost),
    ),
    'a pocket is small and free': shutIn.every(
      ({ body, pocket }) => pocket.length < 28 && !pocket.some((cell) => body.includes(cell)),
    ),
  };
}

test('every plan tells the truth about its turn', { timeout: 60_000 }, () => {
  const refusals = new Set<string | undefined>();
  fc.assert(
    fc.property(anySetup, (setup) => {
      playWatched(setup, 150, (turn) => {
        if (turn.plan.verdict) refusals.add(turn.plan.verdict.refusal);
        const broken = Object.entries(claims(turn)).filter(([, holds]) => !holds);
        if (broken.length > 0) throw new Error(`Tick ${turn.world.tick}: ${broken.join('; ')}`);
      });
    }),
    { seed: 1, numRuns: 80 },
  );
  expect([...refusals]).toEqual(expect.arrayContaining([undefined, 'meal', 'reserved']));
});
