import type { ReadonlyBoard } from '../core/board';
import { bodiesAfterMeal } from '../colony/world';
import type { Cell } from '../core/grid';
import type { ReadonlySnake } from '../core/snake';
import { flood } from './most-room';
import type { Passable, PathFinder } from './path-finder';
import { type Ghost, NO_CELLS, POCKET_CELLS } from './strategy';

/** The fewest moves after which a snake of this length may enter the same cell again. */
export function shortestLoop({ tailRule }: ReadonlyBoard, length: number): number {
  return tailRule === 'solid' ? length + 1 : length;
}

/** Where a snake lying on `body` may go: empty cells, and its own once its tail has left them. */
export function passableFor(
  board: ReadonlyBoard,
  snake: ReadonlySnake,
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
  after(snake: ReadonlySnake, route: readonly Cell[], food: Cell): Cell[] | undefined {
    const [front, rear] = bodiesAfter(snake, route, food);
    if (rear && !this.wayToTail(snake, rear, front)) return undefined;
    return this.wayToTail(snake, front, rear);
  }

  /** The check of {@link after} with its evidence: each body that it tries, and how that fares. */
  ghostsAfter(snake: ReadonlySnake, route: readonly Cell[], food: Cell): Ghost[] {
    const [front, rear] = bodiesAfter(snake, route, food);
    const parent = this.ghost(snake, front, rear);
    return rear ? [parent, this.ghost(snake, rear, front)] : [parent];
  }

  private ghost(snake: ReadonlySnake, body: Cell[], sibling?: Cell[]): Ghost {
    const wayBack = this.wayToTail(snake, body, sibling);
    if (wayBack) return { body, wayBack, pocket: NO_CELLS };
    const passable = passableFor(this.board, snake, body, sibling);
    const [, ...pocket] = flood(
      this.board.grid,
      body[0],
      (cell) => passable(cell, 0),
      POCKET_CELLS,
    );
    return { body, wayBack: NO_CELLS, pocket };
  }

  private wayToTail(snake: ReadonlySnake, body: Cell[], sibling?: Cell[]): Cell[] | undefined {
    const passable = passableFor(this.board, snake, body, sibling);
    const way = this.finder.find(body[0], body[body.length - 1], passable, TAIL_SEARCH);
    return way && [body[0], ...way];
  }
}

/** How a snake lies at the end of a route, head first: one body, or two if a meal divides it. */
export function bodiesAfter(snake: ReadonlySnake, route: readonly Cell[], food: Cell): Cell[][] {
  const eats = route[route.length - 1] === food;
  const moves = eats ? route.length - 1 : route.length;
  const body: Cell[] = [];
  for (let behind = 0; behind < snake.length; behind++) {
    body.push(behind < moves ? route[moves - 1 - behind] : snake.at(behind - moves));
  }
  return eats ? bodiesAfterMeal(body, food) : [body];
}
