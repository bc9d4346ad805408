import type { World } from '../../colony/world';
import type { Cell } from '../../grid';
import type { Snake } from '../../snake';
import { PathFinder, type SearchObserver } from '../path-finder';
import type { Plan, Reason } from '../strategy';
import { passableFor } from '../tail-reach';
import { findApproach } from './approach';
import { coilIn, fits } from './coil';
import { hunger, RESORTS } from './hunger';
import type { Lane } from './lane';
import { amend } from './lane-plan';
import { type Lanes, NOBODY } from './lanes';
import type { LoopFinder } from './loop-finder';
import { safeMeal } from './meal';
import type { Home, Nest } from './nest';
import type { Pilot } from './pilot';
import { whim } from './ranging';

/** Within this many moves of its goal, a snake tries to hold the whole way there. */
const BOOKING_RANGE = 6;
/** Lanes further than this many moves away will have changed by the time a snake gets there. */
const LANE_HORIZON = 3;
/** Extra moves that a snake will spend to arrive in the right posture. Hunger adds to the first. */
const DETOUR = { meal: 2, hungriest: 12, room: 6 };
const HUNGER_PER_DETOUR_MOVE = 4;
/** A snake this close to a room that it cannot enter wanders, to try again from elsewhere. */
const DOORSTEP = 2;
/** Expansions that A* may spend: some to get round things, and some for each move of distance. */
const EFFORT = { fixed: 200, perMove: 8 };

/** The two reasons to go somewhere, the food and a room: A* from afar, then a lane all the way in. */
export class Errands {
  private readonly world: World;
  private readonly lanes: Lanes;
  private readonly loops: LoopFinder;
  private readonly nest: Nest;
  private readonly pilot: Pilot;
  private readonly finder: PathFinder;

  constructor(world: World, lanes: Lanes, loops: LoopFinder, nest: Nest, pilot: Pilot) {
    this.world = world;
    this.lanes = lanes;
    this.loops = loops;
    this.nest = nest;
    this.pilot = pilot;
    this.finder = new PathFinder(world.board.grid);
  }

  /** A move toward the food, unless another snake has booked it or no move toward it is safe. */
  hunt(snake: Snake, observer?: SearchObserver): Plan | undefined {
    const holder = this.lanes.holder(this.world.food);
    if (holder !== NOBODY && holder !== snake.id) return undefined;
    const route = this.routeTo(snake, this.world.food, observer);
    const plan = this.chase(snake, route);
    return plan && amend(plan, { explored: this.finder.explored() });
  }

  /** A move toward a room, which becomes the snake's own once it holds a lane into it. */
  goHome(snake: Snake, { room, ring }: Home): Plan | undefined {
    const { world, lanes } = this;
    if (!fits(world, snake, ring)) return undefined;
    const coil = coilIn(world, lanes, snake, ring);
    const distance = coil.distanceFrom(snake.head);
    if (distance <= BOOKING_RANGE && ring.every((cell) => lanes.isOpenTo(snake.id, cell))) {
      const lane = findApproach(world, lanes, snake, coil, DETOUR.room);
      if (lane) {
        this.nest.moveIn(snake.id, room);
        return this.pilot.follow(snake, lane, 'nesting');
      }
    }
    if (distance <= DOORSTEP) return undefined;
    const door = ring.find((cell) => world.board.grid.distance(snake.head, cell) === distance);
    const route =
      door !== undefined && lanes.isOpenTo(snake.id, door) ? this.routeTo(snake, door) : undefined;
    return route && this.stepAlong(snake, route, 'nesting');
  }

  private chase(snake: Snake, route: Cell[] | undefined): Plan | undefined {
    const { world, pilot } = this;
    const isNear = route !== undefined && route.length <= BOOKING_RANGE;
    const lane = this.book(snake, isNear ? route : undefined);
    if (lane) return pilot.follow(snake, lane, 'hunting');
    if (!route) return undefined;
    if (route.length === 1 && hunger(world) > RESORTS.gamble)
      return pilot.plunge(snake, world.food, 'hunting');
    const stepsBack =
      isNear && hunger(world) > RESORTS.stepBack && whim(snake.id, world.tick >> 2) < 0.5;
    return stepsBack ? undefined : this.stepAlong(snake, route, 'hunting');
  }

  /** A lane over the food: along the A* route if that is safe, else as booked before, else a detour. */
  private book(snake: Snake, route: Cell[] | undefined): Lane | undefined {
    const { world, lanes } = this;
    const held = lanes.of(snake.id);
    const booked = held?.meal ? held : undefined;
    if (!route || (booked && booked.routeLength - booked.next < route.length)) return booked;
    const meal = safeMeal(world, this.loops, snake);
    const isOpen = route.every((cell) => lanes.isOpenTo(snake.id, cell));
    const direct = isOpen ? meal.laneFor(route, [...snake.cells().reverse(), ...route]) : undefined;
    const detour = DETOUR.meal + Math.floor(hunger(world) / HUNGER_PER_DETOUR_MOVE);
    return (
      direct ??
      booked ??
      findApproach(world, lanes, snake, meal, Math.min(detour, DETOUR.hungriest))
    );
  }

  /** Holds only the first step of a long route, since the board will have changed before the last. */
  private stepAlong(snake: Snake, route: Cell[], reason: Reason): Plan | undefined {
    const plan = this.pilot.venture(snake, [route[0]], reason);
    return plan && amend(plan, { route });
  }

  private routeTo(snake: Snake, goal: Cell, observer?: SearchObserver): Cell[] | undefined {
    const { board } = this.world;
    const isClear = passableFor(board, snake, snake.cells());
    const limit = EFFORT.fixed + EFFORT.perMove * board.grid.distance(snake.head, goal);
    return this.finder.find(
      snake.head,
      goal,
      (cell, moves) =>
        isClear(cell, moves) &&
        (this.lanes.isOpenTo(snake.id, cell) ||
          (moves > LANE_HORIZON && !this.nest.contains(cell))),
      { limit, observer },
    );
  }
}
