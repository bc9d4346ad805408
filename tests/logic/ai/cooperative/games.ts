import fc from 'fast-check';
import { cooperative } from '../../../../src/logic/ai/cooperative/cooperative';
import { STRATEGIES } from '../../../../src/logic/ai/strategies';
import type { Plan, StrategyFactory } from '../../../../src/logic/ai/strategy';
import { ColonyGame } from '../../../../src/logic/colony/game';
import { positionOf } from '../../../../src/logic/colony/position';
import type { ColonySetup } from '../../../../src/logic/colony/rules';
import type { ColonySnake, World } from '../../../../src/logic/colony/world';
import type { TailRule } from '../../../../src/logic/core/board';
import type { Cell } from '../../../../src/logic/core/grid';
import { playOut, smallSetup } from '../../../support/colonies';
import { drawnColony } from '../../../support/drawn-board';

/** A small colony at its start, or as another AI has left it: any sizes, any fill, any tangle. */
export const anySetup = fc
  .tuple(smallSetup, fc.constantFrom(0, 0, 30, 150), fc.constantFrom('greedy', 'astar'))
  .map(([setup, ticks, ai]): ColonySetup => {
    const { world } = playOut(ColonyGame.start(setup, STRATEGIES[ai], ticks));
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
  const watched: StrategyFactory = (world) => {
    const strategy = cooperative(world);
    return {
      beginTick: () => strategy.beginTick?.(),
      plan(snake) {
        const expanded: Cell[] = [];
        const plan = strategy.plan(snake, { opened() {}, expanded: (cell) => expanded.push(cell) });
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

/** The errand of each snake's last turn or, where it had none, its reason. */
export const reasons = ({ turns }: ColonyGame) =>
  turns.map(({ plan }) => (plan.errand === 'none' ? plan.reason.kind : plan.errand));
