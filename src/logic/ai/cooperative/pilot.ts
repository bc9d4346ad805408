import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { type Plan, type Reason, STUCK_PLAN } from '../strategy';
import type { Means } from './errand';
import type { Lane } from './lane';
import { LanePlan } from './lane-plan';
import { NOBODY } from './lanes';

/** The ways to make a move. Each updates the register of lanes and writes the plan. */
export class Pilot {
  private readonly means: Omit<Means, 'pilot'>;

  constructor(means: Omit<Means, 'pilot'>) {
    this.means = means;
  }

  /**
   * Sets out on a route that does not eat, only if it is open and a loop can be held at its end.
   * `intent` is the whole way that the snake has in mind, where that is longer.
   */
  venture(
    snake: ReadonlySnake,
    route: readonly Cell[],
    reason: Reason,
    intent?: readonly Cell[],
  ): Plan | undefined {
    const { world, lanes, loops } = this.means;
    for (const cell of route) {
      if (cell === world.food || !lanes.isOpenTo(snake.id, cell)) return undefined;
    }
    const lane = loops.afterRoute(snake, route);
    return lane && this.follow(snake, lane, reason, intent);
  }

  /** Ventures only the first step of a long route, since the board will change before the last. */
  stepAlong(snake: ReadonlySnake, route: readonly Cell[], reason: Reason): Plan | undefined {
    return this.venture(snake, [route[0]], reason, route);
  }

  /** Holds a lane and makes its next move. */
  follow(snake: ReadonlySnake, lane: Lane, reason: Reason, intent?: readonly Cell[]): Plan {
    const { world, lanes, navigator } = this.means;
    const cell = lane.cells[lane.next];
    lanes.advance(snake.id, lane);
    if (cell === world.food && lane.meal?.newborn) {
      lanes.hold(world.snakes.length, lane.meal.newborn);
    }
    const move = world.board.grid.directionTo(snake.head, cell);
    return new LanePlan(move, reason, navigator.takeExplored(), lane, intent);
  }

  /** Moves with no promise of a way on. Whoever held the cell loses its lane too. */
  plunge(snake: ReadonlySnake, cell: Cell, reason: Reason): Plan {
    const { world, lanes, navigator } = this.means;
    const holder = lanes.holder(cell);
    if (holder !== NOBODY) this.release(holder);
    this.release(snake.id);
    const move = world.board.grid.directionTo(snake.head, cell);
    return { ...STUCK_PLAN, move, reason, route: [cell], explored: navigator.takeExplored() };
  }

  /** Takes away a snake's lane and room. */
  release(id: number): void {
    this.means.lanes.hold(id, undefined);
    this.means.nest.moveOut(id);
  }
}
