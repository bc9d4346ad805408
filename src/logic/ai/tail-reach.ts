import { bodiesAfterMeal, type World } from '../colony/world';
import type { ReadonlyBoard } from '../core/board';
import type { Cell } from '../core/grid';
import type { ReadonlySnake } from '../core/snake';
import { flood } from './most-room';
import type { Passable, PathFinder } from './path-finder';
import { type Ghost, NO_CELLS, POCKET_CELLS } from './strategy';

/** The fewest moves after which a snake of this length may enter the same cell again. */
export function shortestLoop({ tailRule }: ReadonlyBoard, length: number): number {
  return tailRule === 'solid' ? length + 1 : length;
}

/** Where a snake lying on `body` may go: empty cells not `taken`, and its own once it has left. */
export function passableFor(
  board: ReadonlyBoard,
  snake: ReadonlySnake,
  body: readonly Cell[],
  taken: readonly Cell[] = NO_CELLS,
): Passable {
  const cleared = shortestLoop(board, body.length);
  return (cell, moves) => {
    if (!board.isEmpty(cell) && board.occupant(cell) !== snake.id) return false;
    const index = body.indexOf(cell);
    return index >= 0 ? moves >= cleared - index : !taken.includes(cell);
  };
}

/** The most moves in a way back. A straight snake of size 7 needs 8; a long way is soon cut. */
export const LONGEST_WAY_BACK = 8;

/** Answers "could this snake still reach its tail?" with the other snakes standing still. */
export class TailReach {
  /** What to add to a cell to reach the eight that touch it by a side or a corner, clockwise. */
  readonly around: readonly number[];

  constructor(
    private readonly world: World,
    private readonly finder: PathFinder,
  ) {
    const { offsets } = world.board.grid;
    this.around = offsets.flatMap((offset, side) => [offset, offset + offsets[(side + 1) % 4]]);
  }

  /** From the head of `body` to its tail, with both, and through none of the `taken` cells. */
  wayBack(snake: ReadonlySnake, body = snake.cells(), taken = NO_CELLS): Cell[] | undefined {
    const way = this.finder.find(...this.query(snake, body, taken));
    return way && [body[0], ...way];
  }

  /** A way back for each body that the step leaves, if all have one. It builds no evidence. */
  waysAfter(snake: ReadonlySnake, step: Cell): Cell[][] | undefined {
    const bodies = bodiesAfter(snake, [step], this.world.food);
    const ways = bodies.map((body, half) => this.wayBack(snake, body, bodies[1 - half]));
    return ways.every((way) => way !== undefined) ? ways : undefined;
  }

  /** The snake as it would lie at the end of `path`: two ghosts if a meal there divides it. */
  ghostsAfter(snake: ReadonlySnake, path: readonly Cell[]): Ghost[] {
    const { board, food } = this.world;
    return bodiesAfter(snake, path, food).map((body, half, halves) => {
      const sibling = halves[1 - half];
      const { route, explored: searched } = this.finder.search(...this.query(snake, body, sibling));
      if (route) return { body, wayBack: [body[0], ...route], searched };
      const passable = passableFor(board, snake, body, sibling);
      const region = flood(board.grid, body[0], (cell) => passable(cell, 0), POCKET_CELLS);
      const pocket = region.size < POCKET_CELLS ? [...region].slice(1) : undefined;
      return { body, wayBack: NO_CELLS, searched, pocket };
    });
  }

  /** The other snakes that can move and that touch one of the empty `cells`. */
  neighbours(snake: ReadonlySnake, cells: readonly Cell[]): ReadonlySnake[] {
    const { board, snakes } = this.world;
    const ids: number[] = [];
    for (const cell of cells) {
      if (!board.isEmpty(cell)) continue;
      for (const offset of this.around) {
        const id = board.occupant(cell + offset);
        if (id >= 0 && id !== snake.id && !ids.includes(id)) ids.push(id);
      }
    }
    return ids.map((id) => snakes[id]).filter((other) => board.canMove(other));
  }

  private query(snake: ReadonlySnake, body: Cell[], taken = NO_CELLS): [Cell, Cell, Passable] {
    const { board } = this.world;
    const tail = body[body.length - 1];
    const isFree = passableFor(board, snake, body, taken);
    const passable: Passable = (cell, moves) =>
      isFree(cell, moves) && moves + board.grid.distance(cell, tail) <= LONGEST_WAY_BACK;
    return [body[0], tail, passable];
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
