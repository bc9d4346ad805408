import type { World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { emptyRegion } from '../space';
import type { Nest } from './nest';
import { WAKING_RANGE } from './tuning';

/**
 * Wakes the circling sleeper that is nearest to the food through empty cells, if there is one. That
 * opens a pocket which snakes have sealed by accident. With a solid tail no sleeper circles.
 */
export function wakeNearFood(world: World, nest: Nest): void {
  const { board, snakes } = world;

  function sleepersBeside(cells: readonly Cell[]): ReadonlySnake[] {
    return cells
      .flatMap((cell) => board.grid.neighbours(cell))
      .flatMap((cell) => snakes[board.occupant(cell)] ?? [])
      .filter((snake) => nest.has(snake));
  }

  /** Wakes a sleeper, and any neighbour that lay still only because this one blocked its head. */
  function wake(sleeper: ReadonlySnake): void {
    nest.release(sleeper);
    for (const other of sleepersBeside(sleeper.cells())) {
      const isFreed = board.grid.neighbours(other.head).some((cell) => nest.field.has(cell));
      if (isFreed && nest.has(other) && !nest.canCircle(other)) wake(other);
    }
  }

  const nearFood = sleepersBeside([...emptyRegion(board, world.food, WAKING_RANGE)]);
  const nearest = nearFood.find((snake) => nest.canCircle(snake));
  if (nearest) wake(nearest);
}
