import type { World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { shortestLoop } from '../tail-reach';
import type { Lane } from './lane';
import type { Lanes } from './lanes';

/** Somewhere to go that is only worth reaching in the right posture. */
export interface Destination {
  /** A lower bound on the moves from a cell; 0 on arrival. */
  distanceFrom(cell: Cell): number;
  /** The lane for walking `route`, which leaves the snake's track as `track`, if that ends well. */
  laneFor(route: readonly Cell[], track: readonly Cell[]): Lane | undefined;
}

/** Steps that one search may try. */
const MOST_STEPS = 1500;

/**
 * Finds the shortest way through open cells, at most `detour` moves longer than the direct one, that
 * the destination accepts. Plain A* cannot: here it matters how the body lies on arrival.
 */
export function findApproach(
  { board, food }: World,
  lanes: Lanes,
  snake: ReadonlySnake,
  destination: Destination,
  detour: number,
): Lane | undefined {
  const track = snake.cells().reverse();
  const lap = shortestLoop(board, snake.length);
  let stepsLeft = MOST_STEPS;

  function walk(movesLeft: number): Lane | undefined {
    const head = track[track.length - 1];
    if (movesLeft === 0) return destination.laneFor(track.slice(snake.length), track);
    if (head === food) return undefined;
    for (const offset of board.grid.offsets) {
      const next = head + offset;
      if (!lanes.isOpenTo(snake.id, next) || track.includes(next, 1 - lap)) continue;
      if (destination.distanceFrom(next) >= movesLeft || stepsLeft-- <= 0) continue;
      track.push(next);
      const lane = walk(movesLeft - 1);
      track.pop();
      if (lane) return lane;
    }
    return undefined;
  }

  const direct = Math.max(1, destination.distanceFrom(snake.head));
  for (let moves = direct; moves <= direct + detour; moves++) {
    const lane = walk(moves);
    if (lane) return lane;
  }
  return undefined;
}
