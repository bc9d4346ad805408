// Each decision of `astar` written down as a plan, with the evidence that the page says and draws.
// Nothing here chooses a move.

import { hunger, type World } from '../colony/world';
import type { Cell } from '../core/grid';
import type { ReadonlySnake } from '../core/snake';
import { flood } from './space';
import {
  type Check,
  type Ghost,
  noWayBack,
  objected,
  type Plan,
  planAlong,
  POCKET_CELLS,
  type Reason,
} from './plan';
import { hasWayBack, isSafe, LONGEST_WAY_BACK, otherHalf, type Outlook } from './tail-check';
import { passableFor } from './tail-reach';

/** The snake takes `step`, and leaves the food to the snakes whose ids are in `nearer`. */
export function outrunPlan(world: World, step: Outlook, nearer: readonly number[]): Plan {
  return stepPlan(world, step, { kind: 'outrun', nearer });
}

/** The snake takes `step`, as A* found no route to the food. */
export function noRoutePlan(world: World, step: Outlook, explored: readonly Cell[]): Plan {
  return { ...stepPlan(world, step, { kind: 'no route' }), explored };
}

/** The snake takes its route to the food with no check, as no snake has eaten for too long. */
export function faminePlan(
  world: World,
  snake: ReadonlySnake,
  route: readonly Cell[],
  explored: readonly Cell[],
): Plan {
  const reason: Reason = { kind: 'famine', hunger: hunger(world) };
  return { ...planAlong(world, snake, route, 'hunting', reason), explored };
}

/** The snake takes its route to the food, which cuts no snake off. */
export function safePlan(world: World, meal: Outlook, explored: readonly Cell[]): Plan {
  const { snake, route, ghosts } = meal;
  const reason: Reason = { kind: 'safe', route, after: 'meal', ghosts };
  const { wayBack } = ghosts[0];
  return { ...planAlong(world, snake, route, 'hunting', reason), wayBack, explored };
}

/** The snake takes `step`, as its route to the food would cut some snake off. */
export function refusedPlan(
  world: World,
  step: Outlook,
  meal: Outlook,
  explored: readonly Cell[],
): Plan {
  const within = LONGEST_WAY_BACK;
  const ghosts = meal.ghosts.map((ghost) => withPocket(world, meal, ghost));
  const check: Check = { route: meal.route, after: 'meal', ghosts };
  const objection = noWayBack(ghosts, within) ?? { kind: 'cuts off', ...meal.cutOff[0], within };
  return { ...stepPlan(world, step, objected(check, objection, step.route[0])), explored };
}

function stepPlan(world: World, step: Outlook, reason: Reason): Plan {
  const { snake, route } = step;
  const { wayBack } = step.ghosts[0];
  if (isSafe(step)) {
    return { ...planAlong(world, snake, route, 'following its tail', reason), wayBack };
  }
  const unsafe = world.board.exits(snake);
  return { ...planAlong(world, snake, route, 'doing least harm', reason), wayBack, unsafe };
}

/** Adds to a ghost with no way back the few cells that its head is shut in, if it is. */
function withPocket({ board }: World, { snake, ghosts }: Outlook, ghost: Ghost): Ghost {
  if (hasWayBack(ghost)) return ghost;
  const bodies = ghosts.map(({ body }) => body);
  const passable = passableFor(board, snake, ghost.body, otherHalf(bodies, ghost.body));
  const region = flood(board.grid, ghost.body[0], (cell) => passable(cell, 0), POCKET_CELLS);
  return region.size < POCKET_CELLS ? { ...ghost, pocket: [...region].slice(1) } : ghost;
}
