import type { World } from '../../colony/world';
import type { Cell } from '../../grid';
import type { Snake } from '../../snake';
import { type Plan, type Reason, STUCK_PLAN } from '../strategy';
import type { Lane } from './lane';
import { amend, LanePlan } from './lane-plan';
import { type Lanes, NOBODY } from './lanes';
import type { LoopFinder } from './loop-finder';
import type { Nest } from './nest';

/** The ways to make a move. Each updates the register of lanes and writes the plan. */
export class Pilot {
  private readonly world: World;
  private readonly lanes: Lanes;
  private readonly loops: LoopFinder;
  private readonly nest: Nest;

  constructor(world: World, lanes: Lanes, loops: LoopFinder, nest: Nest) {
    this.world = world;
    this.lanes = lanes;
    this.loops = loops;
    this.nest = nest;
  }

  /** Sets out on a route that does not eat, only if it is open and a loop can be held at its end. */
  venture(snake: Snake, route: readonly Cell[], reason: Reason): Plan | undefined {
    for (const cell of route) {
      if (cell === this.world.food || !this.lanes.isOpenTo(snake.id, cell)) return undefined;
    }
    const lane = this.loops.afterRoute(snake, route);
    return lane && this.follow(snake, lane, reason);
  }

  /** Ventures only the first step of a long route, since the board will change before the last. */
  stepAlong(snake: Snake, route: readonly Cell[], reason: Reason): Plan | undefined {
    const plan = this.venture(snake, [route[0]], reason);
    return plan && amend(plan, { route });
  }

  /** Holds a lane and makes its next move. */
  follow(snake: Snake, lane: Lane, reason: Reason): Plan {
    const { board, food, snakes } = this.world;
    const cell = lane.cells[lane.next];
    this.lanes.advance(snake.id, lane);
    if (cell === food && lane.meal?.newborn) this.lanes.hold(snakes.length, lane.meal.newborn);
    return new LanePlan(board.grid.directionTo(snake.head, cell), reason, lane);
  }

  /** Moves with no promise of a way on. Whoever held the cell loses its lane too. */
  plunge(snake: Snake, cell: Cell, reason: Reason): Plan {
    const holder = this.lanes.holder(cell);
    if (holder !== NOBODY) this.release(holder);
    this.release(snake.id);
    const move = this.world.board.grid.directionTo(snake.head, cell);
    return { ...STUCK_PLAN, move, reason, route: [cell] };
  }

  /** Takes away a snake's lane and room. */
  release(id: number): void {
    this.lanes.hold(id, undefined);
    this.nest.moveOut(id);
  }
}
