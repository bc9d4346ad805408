import type { Point } from '../core/grid';
import { below, type Random } from '../core/random';
import { nthCell } from './start';
import type { World } from './world';

/**
 * Says where the next food falls, and gives the supply of those after it. It is asked just before
 * a meal, while the old food still lies there. A supply never changes, so checkpoints can share it.
 */
export type FoodSupply = (world: World) => { readonly point?: Point; readonly rest: FoodSupply };

/** Food that falls uniformly on the empty cells. */
export function randomFood(stream: Random): FoodSupply {
  return ({ board, food }) => {
    const { grid } = board;
    const random = stream.clone();
    // Drawing until one fits needs no list of empty cells, whose order a checkpoint would have to
    // keep.
    for (;;) {
      const cell = nthCell(grid, below(random, grid.area));
      if (!board.isEmpty(cell) || cell === food) continue;
      return { point: grid.pointOf(cell), rest: randomFood(random) };
    }
  };
}
