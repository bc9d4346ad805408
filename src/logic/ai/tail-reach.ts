import { bodiesAfterMeal, type World } from '../colony/world';
import type { ReadonlyBoard } from '../core/board';
import type { Cell } from '../core/grid';
import type { ReadonlySnake } from '../core/snake';
import { flood } from './most-room';
import type { Passable, PathFinder } from './path-finder';
import { type Ghost, NO_CELLS, type Objection, POCKET_CELLS } from './strategy';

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
  /** What to add to a cell to reach the eight that touch it, by a side or a corner. */
  private readonly around: readonly number[];

  constructor(
    private readonly world: World,
    private readonly finder: PathFinder,
  ) {
    const { offsets } = world.board.grid;
    this.around = offsets.flatMap((offset, side) => [offset, offset + offsets[(side + 1) % 4]]);
  }

  /** The snake as it would lie at the end of `route`: two ghosts if a meal there divides it. */
  ghostsAfter(snake: ReadonlySnake, route: readonly Cell[]): Ghost[] {
    const [front, rear] = bodiesAfter(snake, route, this.world.food);
    const parent = this.ghost(snake, front, rear);
    return rear ? [parent, this.ghost(snake, rear, front)] : [parent];
  }

  /** A snake that touches one of the empty `cells`, and would have no way back without them. */
  cutBy(snake: ReadonlySnake, cells: readonly Cell[]): Objection | undefined {
    const { board, snakes } = this.world;
    const asked = [snake.id];
    for (const cell of cells) {
      if (!board.isEmpty(cell)) continue;
      for (const offset of this.around) {
        const id = board.occupant(cell + offset);
        if (id < 0 || asked.includes(id)) continue;
        asked.push(id);
        const neighbour = snakes[id];
        if (!board.canMove(neighbour)) continue;
        const body = neighbour.cells();
        const wayBack = this.wayToTail(neighbour, body);
        if (!wayBack?.some((step) => cells.includes(step))) continue;
        if (this.wayToTail(neighbour, body, cells)) continue;
        return { kind: 'cuts off', neighbour: id, wayBack, within: LONGEST_WAY_BACK };
      }
    }
    return undefined;
  }

  private ghost(snake: ReadonlySnake, body: Cell[], sibling?: Cell[]): Ghost {
    const { route, explored: searched } = this.finder.search(...this.query(snake, body, sibling));
    if (route) return { body, wayBack: [body[0], ...route], searched };
    const { board } = this.world;
    const passable = passableFor(board, snake, body, sibling);
    const region = flood(board.grid, body[0], (cell) => passable(cell, 0), POCKET_CELLS);
    const pocket = region.size < POCKET_CELLS ? [...region].slice(1) : undefined;
    return { body, wayBack: NO_CELLS, searched, pocket };
  }

  private wayToTail(
    snake: ReadonlySnake,
    body: Cell[],
    taken?: readonly Cell[],
  ): Cell[] | undefined {
    const way = this.finder.find(...this.query(snake, body, taken));
    return way && [body[0], ...way];
  }

  private query(
    snake: ReadonlySnake,
    body: Cell[],
    taken?: readonly Cell[],
  ): [Cell, Cell, Passable] {
    const { board } = this.world;
    const tail = body[body.length - 1];
    const isFree = passableFor(board, snake, body, taken);
    const isShort = (cell: Cell, moves: number): boolean =>
      moves + board.grid.distance(cell, tail) <= LONGEST_WAY_BACK;
    return [body[0], tail, (cell, moves) => isFree(cell, moves) && isShort(cell, moves)];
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
