import type { World } from '../../colony/world';
import type { Cell } from '../../grid';
import type { Snake } from '../../snake';
import { NO_CELLS, type Plan, type Reason } from '../strategy';
import { type Lane, type Lanes, NO_LOOP, NOBODY } from './lanes';
import type { LoopFinder } from './loop-finder';
import type { Nest } from './nest';

/** The three ways to make a move. Each updates the register of lanes and writes the plan. */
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

  /** Takes the first step of a route, only if a new loop can be held from there. It never eats. */
  step(snake: Snake, route: readonly Cell[], reason: Reason): Plan | undefined {
    const cell = route[0];
    if (cell === this.world.food || !this.lanes.isOpenTo(snake.id, cell)) return undefined;
    const lane = this.loops.afterStep(snake, cell);
    if (!lane) return undefined;
    this.lanes.hold(snake.id, lane);
    return this.describe(snake, reason, route, lane, cell, 0);
  }

  /** Holds a lane and makes its next move. */
  follow(snake: Snake, lane: Lane, reason: Reason): Plan {
    const { cells, loopFrom, meal } = lane;
    const rest = this.lanes.advance(snake.id, lane);
    if (meal?.moves === 1 && meal.newborn) this.lanes.hold(this.world.snakes.length, meal.newborn);
    const moves = meal?.moves ?? (loopFrom === NO_LOOP ? cells.length : Math.max(1, loopFrom));
    return this.describe(snake, reason, cells.slice(0, moves), rest, cells[moves - 1], moves - 1);
  }

  /** Moves with no promise of a way on. Whoever held the cell loses its lane too. */
  plunge(snake: Snake, cell: Cell, reason: Reason): Plan {
    const holder = this.lanes.holder(cell);
    if (holder !== NOBODY) this.release(holder);
    this.release(snake.id);
    const move = this.world.board.grid.directionTo(snake.head, cell);
    return { move, reason, route: [cell], tailRoute: NO_CELLS, held: NO_CELLS, explored: NO_CELLS };
  }

  /** Takes away a snake's lane and room. */
  release(id: number): void {
    this.lanes.hold(id, undefined);
    this.nest.moveOut(id);
  }

  /** `lane` is held after the move, and its way to the tail leaves `from` at index `onward`. */
  private describe(
    snake: Snake,
    reason: Reason,
    route: readonly Cell[],
    lane: Lane,
    from: Cell,
    onward: number,
  ): Plan {
    const { board, food } = this.world;
    const { cells, loopFrom, meal } = lane;
    const next = route[0];
    const freed = next === food ? next : snake.tail;

    const held: Cell[] = [];
    for (const cell of meal?.newborn ? [...cells, ...meal.newborn.cells] : cells) {
      if (cell !== next && (board.isEmpty(cell) || cell === freed) && !held.includes(cell))
        held.push(cell);
    }

    let tailRoute = NO_CELLS;
    if (loopFrom !== NO_LOOP) {
      const way = [from];
      for (let at = onward; ; at++) {
        const cell = cells[at < cells.length ? at : loopFrom];
        const isOnTrail = !held.includes(cell) || cells.indexOf(cell) < at;
        way.push(cell);
        if (isOnTrail) break;
      }
      tailRoute = way;
    }
    const move = board.grid.directionTo(snake.head, next);
    return { move, reason, route, tailRoute, held, explored: NO_CELLS };
  }
}
