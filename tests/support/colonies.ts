import fc from 'fast-check';
import type { AiFactory } from '../../src/logic/ai/ai';
import { greedy } from '../../src/logic/ai/greedy';
import type { Plan } from '../../src/logic/ai/plan';
import { ColonyGame } from '../../src/logic/colony/game';
import { positionOf } from '../../src/logic/colony/position';
import { mostStartingSnakes } from '../../src/logic/colony/start';
import type { World } from '../../src/logic/colony/world';
import { TAIL_RULES, type TailRule } from '../../src/logic/core/board';
import { drawnColony } from './drawn-board';

/** Any small colony: thin or square, lonely or half covered, under either tail rule. */
export const smallSetup = fc
  .record({ width: fc.integer({ min: 1, max: 9 }), height: fc.integer({ min: 1, max: 9 }) })
  .filter(({ width, height }) => width * height >= 5)
  .chain((size) =>
    fc.record({
      size: fc.constant(size),
      tail: fc.constantFrom(...TAIL_RULES),
      seed: fc.nat(),
      snakes: fc.integer({ min: 1, max: mostStartingSnakes(size) }),
    }),
  );

/** A small board as it lies after some play. */
export const playedSetup = fc.tuple(smallSetup, fc.nat(40)).map(([setup, ticks]) => ({
  ...setup,
  board: positionOf(playOut(ColonyGame.start(setup, greedy, ticks)).world),
}));

/**
 * Plays a game to its end. An AI's foul fails the test, as a game turns into a foul whatever its
 * AI throws, even a failed assertion. A recording's foul is left for the test to look at.
 */
export function playOut(game: ColonyGame) {
  while (!game.isOver) game.advance();
  const isPlayedByAi = game.constructor === ColonyGame;
  if (game.foul && isPlayedByAi) throw new Error(game.foul.message);
  return game;
}

/** Cells in the `x,y x,y` notation of the rules. */
export const written = ({ board }: World, cells: readonly number[] = []) =>
  cells.map((cell) => board.grid.pointOf(cell).join()).join(' ');

/** What an AI plans for snake A of a drawn board. */
export function firstPlan(createAi: AiFactory, drawing: string, tail?: TailRule) {
  const { world } = drawnColony(drawing, tail);
  const steering = createAi(world);
  steering.beginTick?.();
  return { world, plan: steering.plan(world.snakes[0]) };
}

/** The ghosts of a plan's check, if it made one. */
export const ghostsOf = ({ reason }: Plan) => ('ghosts' in reason ? reason.ghosts : []);
