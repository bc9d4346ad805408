import type { World } from '../../colony/world';
import { type Cell, NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { type Lane, type Lanes, newLane } from './lanes';
import type { Loops } from './loops';
import { LEG, LEG_LOOP_CELLS, LOOP_CELLS, POINTS, SIGHT } from './tuning';

/**
 * What a snake does with no errand. Heading for the longest clear view spreads the colony over the
 * field, so that someone is near wherever the next food falls.
 */
export class Roam {
  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly loops: Loops,
  ) {}

  /** The best straight leg with a loop at its end. If `spot` is a cell, it tries to clear that. */
  leg(snake: ReadonlySnake, spot: Cell): Lane | undefined {
    const reason = spot === NO_CELL ? 'ranging' : 'giving way';
    for (const step of this.stepsBestFirst(snake, spot)) {
      for (const leg = this.runFrom(snake, step); leg.length > 0; leg.pop()) {
        const mostCells = leg.length > 1 ? LEG_LOOP_CELLS : LOOP_CELLS;
        const wayBack = this.loops.afterWalk(snake, leg, mostCells);
        if (wayBack.length > 0) return newLane(reason, leg, wayBack);
      }
    }
    return undefined;
  }

  private stepsBestFirst(snake: ReadonlySnake, spot: Cell): Cell[] {
    const { board, tick, food } = this.world;
    const { grid } = board;
    const { head, id } = snake;
    const steps: Cell[] = [];
    const scores: number[] = [];
    for (const offset of grid.offsets) {
      const step = head + offset;
      if (step === food || !board.mayEnter(snake, step) || !this.lanes.isOpenTo(id, step)) continue;
      let view = 1;
      while (view < SIGHT && this.lanes.isOpenTo(id, step + offset * view)) view++;
      let score = view + POINTS.whim * whim(step, tick);
      if (head - offset === snake.at(1)) score += POINTS.straight;
      const leaves = spot !== NO_CELL && grid.distance(step, spot) > grid.distance(head, spot);
      if (leaves) score += POINTS.leaving;

      let at = steps.length;
      for (; at > 0 && scores[at - 1] < score; at--) {
        steps[at] = steps[at - 1];
        scores[at] = scores[at - 1];
      }
      steps[at] = step;
      scores[at] = score;
    }
    return steps;
  }

  /** A straight run that begins with `step`, as far as it is open. */
  private runFrom(snake: ReadonlySnake, step: Cell): Cell[] {
    const { board, food } = this.world;
    const offset = step - snake.head;
    const leg = [step];
    for (let cell = step + offset; leg.length < LEG; cell += offset) {
      if (cell === food || !board.isEmpty(cell) || !this.lanes.isOpenTo(snake.id, cell)) break;
      leg.push(cell);
    }
    return leg;
  }
}

/** A number from 0 to 1 that looks random, yet needs no state and no share in the food's numbers. */
function whim(cell: Cell, tick: number): number {
  let bits = Math.imul(cell + 1, 0x9e3779b1) ^ Math.imul(tick + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return (Math.imul(bits ^ (bits >>> 12), 0x297a2d39) >>> 8) / 2 ** 24;
}
