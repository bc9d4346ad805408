import { bodiesAfterMeal } from '../colony/world';
import type { ReadonlyBoard } from '../core/board';
import type { Cell } from '../core/grid';
import type { ReadonlySnake } from '../core/snake';
import type { Passable } from './path-finder';
import { NO_CELLS } from './plan';

/** The fewest moves after which a snake of this length may enter the same cell again. */
export function shortestLoop({ tailRule }: ReadonlyBoard, length: number): number {
  return tailRule === 'solid' ? length + 1 : length;
}

/**
 * Tells a search where a snake may go: onto empty cells, and onto its own once its tail has left.
 *
 * @param body Where the snake lies as the search begins, which need not be where it lies now.
 * @param taken Empty cells that it must keep out of.
 */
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
