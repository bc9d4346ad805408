import fc from 'fast-check';
import { expect } from 'vitest';
import { cooperative } from '../../../../src/logic/ai/cooperative/cooperative';
import { Field } from '../../../../src/logic/ai/cooperative/field';
import { AIS } from '../../../../src/logic/ai/ai-list';
import type { AiFactory } from '../../../../src/logic/ai/ai';
import type { Plan } from '../../../../src/logic/ai/plan';
import { ColonyGame } from '../../../../src/logic/colony/game';
import { positionOf } from '../../../../src/logic/colony/position';
import type { ColonySetup } from '../../../../src/logic/colony/rules';
import type { ColonySnake, World } from '../../../../src/logic/colony/world';
import type { TailRule } from '../../../../src/logic/core/board';
import { type Cell, Grid } from '../../../../src/logic/core/grid';
import { playOut, smallSetup } from '../../../support/colonies';
import { draw, drawnColony, rowsOf } from '../../../support/drawn-board';

/** The setup of a game from one snake, unless `more` says otherwise. */
export function setupOf(width: number, height: number, more?: Partial<ColonySetup>): ColonySetup {
  return { size: { width, height }, tail: 'vacates', seed: 1, snakes: 1, ...more };
}

/** A small colony at its start, or as another AI has left it: any sizes, any fill, any tangle. */
export const anySetup = fc
  .tuple(smallSetup, fc.constantFrom(0, 0, 30, 150), fc.constantFrom('greedy', 'astar'))
  .map(([setup, ticks, ai]): ColonySetup => {
    const { world } = playOut(ColonyGame.start(setup, AIS[ai], ticks));
    return world.board.isFull ? setup : { ...setup, board: positionOf(world) };
  });

/** A plan with what it was made for. `expanded` is what the observer saw. */
export interface WatchedTurn {
  readonly world: World;
  readonly snake: ColonySnake;
  readonly plan: Plan;
  readonly expanded: readonly Cell[];
}

/** Plays a game, and shows each plan to `watch` before its move is made. */
export function playWatched(setup: ColonySetup, ticks: number, watch: (turn: WatchedTurn) => void) {
  const watched: AiFactory = (world) => {
    const steering = cooperative(world);
    return {
      beginTick: () => steering.beginTick?.(),
      plan(snake) {
        const expanded: Cell[] = [];
        const plan = steering.plan(snake, { opened() {}, expanded: (cell) => expanded.push(cell) });
        watch({ world, snake, plan, expanded });
        return plan;
      },
    };
  };
  return playOut(ColonyGame.start(setup, watched, ticks));
}

/** A drawn board after so many ticks of `cooperative`. */
export function played(drawing: string, ticks: number, tail?: TailRule, seed?: number) {
  return playOut(new ColonyGame(drawnColony(drawing, tail, seed), cooperative, ticks));
}

/** The purpose of each snake's last turn or, where it had none, its reason. */
export const reasons = ({ turns }: ColonyGame) =>
  turns.map(({ plan }) => (plan.purpose === 'none' ? plan.reason.kind : plan.purpose));

/** What each snake meant to do in the last tick, as plain data. */
export const plansOf = ({ turns }: ColonyGame) =>
  turns.map(({ plan }) => [plan.move, plan.purpose, plan.reason.kind, plan.route, plan.room]);

/** Saves a game at a tick, and expects the restored copy to play the next 30 as the game does. */
export function expectSameAfterRestore(setup: ColonySetup, tick: number) {
  const game = ColonyGame.start(setup, cooperative, tick + 30);
  while (game.tick < tick && !game.isOver) game.advance();
  const restored = game.checkpoint().restore();
  while (!game.isOver) {
    game.advance();
    restored.advance();
    expect([draw(restored.world), plansOf(restored)]).toEqual([draw(game.world), plansOf(game)]);
  }
  expect(game.foul).toBeUndefined();
}

/** A field from a drawing in which `#` is nest, and a way to list the cells that have any mark. */
export function drawnField(drawing: string) {
  const rows = rowsOf(drawing);
  const grid = new Grid({ width: rows[0].length, height: rows.length });
  const marked = (wanted: string) =>
    grid.cells().filter((cell) => rows[grid.yOf(cell)][grid.xOf(cell)] === wanted);
  const field = new Field(grid);
  field.remove(marked('#'));
  return { field, marked };
}
