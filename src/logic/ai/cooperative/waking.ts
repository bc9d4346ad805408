import type { World } from '../../colony/world';
import type { ReadonlySnake } from '../../core/snake';
import { emptyRegion } from '../most-room';
import { hasLoop } from './lane';
import { type Lanes, NOBODY } from './lanes';
import type { Nest } from './nest';

/** How far from the food, in empty cells searched, a snake may be woken to fetch it. */
const POCKET_SIZE = 50;

/** Returns to the field the circling snake that is nearest to the food through empty cells. */
export function wakeNearFood({ board, food }: World, lanes: Lanes, nest: Nest): void {
  const sleeper = [...emptyRegion(board, food, POCKET_SIZE)]
    .flatMap((cell) => board.grid.neighbours(cell))
    .map((cell) => board.occupant(cell))
    .find((id) => isCircling(lanes, nest, id));
  if (sleeper !== undefined) nest.moveOut(sleeper);
}

/** Returns to the field each circling snake that shuts in a stuck one and has a way out itself. */
export function wakeAround(
  { board, snakes }: World,
  lanes: Lanes,
  nest: Nest,
  stuck: ReadonlySnake,
): void {
  for (const cell of board.grid.neighbours(stuck.head)) {
    const id = board.occupant(cell);
    if (!isCircling(lanes, nest, id)) continue;
    if (board.exits(snakes[id]).some((exit) => lanes.holder(exit) === NOBODY)) nest.moveOut(id);
  }
}

/** Only a snake with a loop can leave its room and still hold a lane. */
function isCircling(lanes: Lanes, nest: Nest, id: number): boolean {
  const lane = lanes.of(id);
  return lane !== undefined && hasLoop(lane) && nest.homeOf(id) !== undefined;
}
