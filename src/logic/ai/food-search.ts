import type { World } from '../colony/world';
import { NO_CELL } from '../core/grid';
import type { ReadonlySnake } from '../core/snake';
import type { PathFinder, Search, SearchObserver } from './path-finder';
import { NO_CELLS } from './plan';
import { passableFor } from './tail-reach';

/** Expansions that a search may spend for each cell of the board's width and height. */
const SEARCH_EFFORT = 50;
/** Expansions that all snakes share in a tick. Plans keep them, so this bounds memory too. */
const EXPANSIONS_PER_TICK = 4_000_000;

const NO_SEARCH: Search = { route: undefined, explored: NO_CELLS };

/**
 * Runs A* from a snake's head to the food, as if the other snakes stood still. It gives up early
 * in a very large colony, where only the snakes near the food then find a route.
 */
export function searchForFood(
  { board, food, snakes }: World,
  finder: PathFinder,
  snake: ReadonlySnake,
  observer?: SearchObserver,
): Search {
  if (food === NO_CELL) return NO_SEARCH;
  const share = Math.floor(EXPANSIONS_PER_TICK / snakes.length);
  const limit = Math.min(share, SEARCH_EFFORT * (board.grid.width + board.grid.height));
  const passable = passableFor(board, snake, snake.cells());
  return finder.search(snake.head, food, passable, { limit, observer });
}
