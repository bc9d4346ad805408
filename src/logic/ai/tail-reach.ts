import type { ReadonlyBoard } from '../core/board';
import { bodiesAfterMeal } from '../colony/world';
import type { Cell } from '../core/grid';
import type { Snake } from '../core/snake';
import type { Passable, PathFinder } from './path-finder';
import { NO_CELLS } from './strategy';

/** The fewest moves after which a snake of this length may enter the same cell again. */
export function shortestLoop({ tailRule }: ReadonlyBoard, length: number): number {
  return tailRule === 'solid' ? length + 1 : length;
}

/** Where a snake lying on `body` may go: empty cells, and its own once its tail has left them. */
export function passableFor(
  board: ReadonlyBoard,
  snake: Snake,
  body: readonly Cell[],
  sibling: readonly Cell[] = NO_CELLS,
): Passable {
  const cleared = shortestLoop(board, body.length);
  return (cell, moves) => {
    if (!board.isEmpty(cell) && board.occupant(cell) !== snake.id) return false;
    const index = body.indexOf(cell);
    return index >= 0 ? moves >= cleared - index : !sibling.includes(cell);
  };
}

/** A way back to a tail is short or not worth having, so its search stops here. */
const TAIL_SEARCH = { limit: 200 };

/** Answers "could this snake still reach its tail?" with the other snakes standing still. */
export class TailReach {
  private readonly board: ReadonlyBoard;
  private readonly finder: PathFinder;

  constructor(board: ReadonlyBoard, finder: PathFinder) {
    this.board = board;
    this.finder = finder;
  }

  /**
   * The way from head to tail once the snake has walked `route`, or `undefined` if there is none.
   * If the route ends on `food` the snake has grown, and after a division both halves need a way.
   */
  after(snake: Snake, route: readonly Cell[], food: Cell): Cell[] | undefined {
    const trail = [...route.slice(-snake.length - 1).reverse(), ...snake.cells()];
    if (trail[0] !== food) return this.wayToTail(snake, trail.slice(0, snake.length));
    const [front, rear] = bodiesAfterMeal(trail.slice(1, snake.length + 1), food);
    if (rear && !this.wayToTail(snake, rear, front)) return undefined;
    return this.wayToTail(snake, front, rear);
  }

  private wayToTail(snake: Snake, body: Cell[], sibling?: Cell[]): Cell[] | undefined {
    const passable = passableFor(this.board, snake, body, sibling);
    const way = this.finder.find(body[0], body[body.length - 1], passable, TAIL_SEARCH);
    return way && [body[0], ...way];
  }
}
