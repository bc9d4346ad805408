import type { World } from '../../colony/world';
import { type Cell, NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { type Lane, type Lanes, newLane } from './lanes';
import type { Loops } from './loops';
import { LEG, POINTS } from './tuning';

/**
 * Moving in straight legs, with no A*. Heading for the longest clear view spreads the colony
 * over the field, so that someone is near wherever the next food falls.
 */
export class Roam {
  /** For each direction, its points and how far it is open. */
  private readonly scores = new Float64Array(4);
  private readonly views = new Int32Array(4);

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly loops: Loops,
  ) {}

  /** The best leg with a loop at its end: toward the `door` of a room, if the snake is called to one. */
  leg(snake: ReadonlySnake, door = NO_CELL): Lane | undefined {
    const { views, loops } = this;
    const { grid } = this.world.board;
    const errand = door === NO_CELL ? 'ranging' : 'nesting';
    const sides = this.look(snake, door);
    for (const side of sides) {
      for (let moves = views[side]; moves > 0; moves--) {
        const wayBack = loops.hairpin(snake, side, moves);
        if (wayBack.length === 0) continue;
        const leg = new Array<Cell>(moves);
        for (let at = 0; at < moves; at++) leg[at] = snake.head + (at + 1) * grid.offsets[side];
        return newLane(errand, leg, wayBack);
      }
    }
    for (const side of sides) {
      const step = [snake.head + grid.offsets[side]];
      const [wayBack] = loops.after(snake, step);
      if (wayBack.length > 0) return newLane(errand, step, wayBack);
    }
    return undefined;
  }

  /** The directions that are open, best first. */
  private look(snake: ReadonlySnake, door: Cell): number[] {
    const { scores } = this;
    const { board, tick } = this.world;
    const { grid } = board;
    const { head, id } = snake;
    const sides: number[] = [];
    for (let side = 0; side < 4; side++) {
      const offset = grid.offsets[side];
      let view = 0;
      for (let cell = head + offset; view < LEG; cell += offset, view++) {
        if (!board.mayEnter(snake, cell) || !this.lanes.isClearFor(id, cell)) break;
      }
      if (view === 0) continue;
      const straight = head - offset === snake.at(1) ? POINTS.straight : 0;
      const gain =
        door === NO_CELL ? 0 : grid.distance(head, door) - grid.distance(head + offset, door);
      const points = view + straight + POINTS.room * gain + POINTS.whim * whim(head + offset, tick);
      let rank = sides.length;
      for (; rank > 0 && scores[sides[rank - 1]] < points; rank--) sides[rank] = sides[rank - 1];
      sides[rank] = side;
      scores[side] = points;
      this.views[side] = view;
    }
    return sides;
  }
}

/** A number from 0 to 1 that looks random, yet keeps no state and leaves the food's seed alone. */
function whim(cell: Cell, tick: number): number {
  let bits = Math.imul(cell + 1, 0x9e3779b1) ^ Math.imul(tick + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return (Math.imul(bits ^ (bits >>> 12), 0x297a2d39) >>> 8) / 2 ** 24;
}
