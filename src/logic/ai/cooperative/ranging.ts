import type { World } from '../../colony/world';
import { type Cell, NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import type { Plan } from '../strategy';
import type { Means } from './errand';
import type { Lanes } from './lanes';
import type { Roles } from './roles';
import { whim } from './whim';

/** How many cells ahead a ranging snake looks. Each open one is a point for that direction. */
const SIGHT = 5;
/** Moves that it holds at a time. Longer legs need fewer searches, but get in the hunters' way. */
const LEG = 4;
/** Points for going straight on, for leaving a spot that another snake needs, and at most for whim. */
const POINTS = { straight: 1, leaving: 3, whim: 3 };
/** A snake gives way within this many moves of food that is raced for, or a room that is called. */
const CLEARANCE = { food: 2, room: 1 };

/** Sets a snake with no errand on a new leg, the best one with a loop at its end. */
export function range(
  { world, lanes, pilot }: Means,
  roles: Roles,
  snake: ReadonlySnake,
): Plan | undefined {
  const spot = spotToClear(world, lanes, roles, snake);
  const reason = spot === NO_CELL ? 'ranging' : 'giving way';
  for (const step of rankSteps(world, lanes, snake, spot)) {
    for (const leg = legFrom(world, lanes, snake, step); leg.length > 0; leg.pop()) {
      const plan = pilot.venture(snake, leg, reason);
      if (plan) return plan;
    }
  }
  return undefined;
}

/** The cell near a snake's head that another snake's errand needs, or `NO_CELL`. */
function spotToClear(
  { board, food }: World,
  lanes: Lanes,
  roles: Roles,
  snake: ReadonlySnake,
): Cell {
  const { grid } = board;
  for (const { snake: called, room } of roles.calls) {
    const isInTheWay = called !== snake && room.distanceFrom(snake.head) <= CLEARANCE.room;
    if (isInTheWay) return room.doorFor(snake.head);
  }
  const { racers } = roles;
  if (racers.length === 0 || grid.distance(snake.head, food) > CLEARANCE.food) return NO_CELL;
  const isBooked = lanes.of(lanes.holder(food))?.meal;
  return isBooked || !racers.includes(snake) ? food : NO_CELL;
}

/**
 * The open steps, best first. Heading for the longest clear view spreads
 * the colony over the field, so that someone is near wherever the next food falls.
 */
function rankSteps({ board, tick }: World, lanes: Lanes, snake: ReadonlySnake, spot: Cell): Cell[] {
  const { grid } = board;
  const { head, id } = snake;
  const steps: Cell[] = [];
  const scores: number[] = [];
  for (let side = 0; side < 4; side++) {
    const offset = grid.offsets[side];
    const step = head + offset;
    if (!board.mayEnter(snake, step) || !lanes.isOpenTo(id, step)) continue;
    let view = 1;
    while (view < SIGHT && lanes.isOpenTo(id, step + offset * view)) view++;
    let score = view + POINTS.whim * whim(step, tick);
    if (head - offset === snake.at(1)) score += POINTS.straight;
    const leaves = spot !== NO_CELL && grid.distance(step, spot) > grid.distance(head, spot);
    if (leaves) score += POINTS.leaving;

    let at = steps.length;
    for (; at > 0 && scores[at - 1] < score; at--) {
      steps[at] = steps[at - 1];
      scores[at] = scores[at - 1];
    }
    steps[at] = step;
    scores[at] = score;
  }
  return steps;
}

/** A straight run that begins with `step`, as far as it is open. */
function legFrom({ board }: World, lanes: Lanes, snake: ReadonlySnake, step: Cell): Cell[] {
  const offset = step - snake.head;
  const leg = [step];
  for (let cell = step + offset; leg.length < LEG; cell += offset) {
    if (!board.isEmpty(cell) || !lanes.isOpenTo(snake.id, cell)) break;
    leg.push(cell);
  }
  return leg;
}
