import type { World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { shortestLoop } from '../tail-reach';
import type { Lane } from './lane';
import type { Lanes } from './lanes';
import { DETOUR } from './tuning';

/**
 * Tries a snake's open routes to a goal, shortest first, until one makes a lane. A* cannot do this,
 * as it keeps one route to each cell, and here it matters how the body lies on arrival.
 *
 * @param goal The last cells of the route, in order: the food, or a room.
 * @param laneOf Makes a lane of a route, or refuses it.
 */
export function approach(
  world: World,
  lanes: Lanes,
  snake: ReadonlySnake,
  goal: readonly Cell[],
  laneOf: (route: Cell[]) => Lane | undefined,
): Lane | undefined {
  const { board, food } = world;
  const { grid } = board;
  /** The body from tail to head, followed by the route being tried. */
  const trail = snake.cells().reverse();
  const lap = shortestLoop(board, snake.length);
  let visitsLeft = DETOUR.visits;

  function isStillCovered(cell: Cell): boolean {
    // Only the cells 1, 3, 5… behind the head can be beside it.
    for (let behind = 1; behind < lap - 1; behind += 2) {
      if (trail[trail.length - 1 - behind] === cell) return true;
    }
    return false;
  }

  function walk(movesLeft: number): Lane | undefined {
    const head = trail[trail.length - 1];
    if (movesLeft === 0) return laneOf(trail.slice(snake.length));
    if (head === food) return undefined;
    const movesToGoal = Math.max(0, movesLeft - goal.length);
    // Aim at the goal's first cell until it is entered, and then at each of the others in turn.
    const aim = goal[Math.max(0, goal.length - movesLeft)];
    for (const offset of grid.offsets) {
      const next = head + offset;
      if (!lanes.isOpenTo(snake.id, next) || grid.distance(next, aim) > movesToGoal) continue;
      if (isStillCovered(next) || visitsLeft === 0) continue;
      visitsLeft--;
      trail.push(next);
      const lane = walk(movesLeft - 1);
      trail.pop();
      if (lane) return lane;
    }
    return undefined;
  }

  const fewestMoves = grid.distance(snake.head, goal[0]) + goal.length - 1;
  for (let extraMoves = 0; extraMoves <= DETOUR.moves; extraMoves += 2) {
    const lane = walk(fewestMoves + extraMoves);
    if (lane) return lane;
  }
  return undefined;
}
