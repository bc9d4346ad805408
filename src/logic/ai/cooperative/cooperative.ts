import type { World } from '../../colony/world';
import { NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import type { SearchObserver } from '../path-finder';
import { type Plan, type Strategy, type StrategyFactory, STUCK_PLAN } from '../strategy';
import { type Means, meansFor } from './errand';
import { goHome } from './homing';
import { hunt } from './hunting';
import { type Lane, nextCell } from './lane';
import { seekRoom } from './last-resort';
import { packMemory, unpackMemory } from './memory';
import { range } from './ranging';
import { Roles } from './roles';

/** A* with tail reachability and right of way, which fills the board. See `docs/ai.md`. */
export const cooperative: StrategyFactory = (world, memory) => new Cooperative(world, memory);

const AT_REST: Plan = { ...STUCK_PLAN, reason: 'nesting' };

class Cooperative implements Strategy {
  private readonly means: Means;
  private readonly roles: Roles;

  constructor(world: World, memory?: Int32Array) {
    this.means = meansFor(world);
    const { lanes, nest } = this.means;
    this.roles = new Roles(world, lanes, nest);
    if (memory) unpackMemory(memory, lanes, nest);
  }

  beginTick(): void {
    this.roles.assign();
  }

  plan(snake: ReadonlySnake, observer?: SearchObserver): Plan {
    const { world, lanes, pilot } = this.means;
    this.roles.update();

    const lane = this.walkableLane(snake);
    if (!lane) {
      const canMove = world.board.canMove(snake);
      if (!canMove && lanes.isAtRest(snake.id)) return AT_REST;
      pilot.release(snake.id);
      if (!canMove) return STUCK_PLAN;
    }

    return (
      this.stayHome(snake, lane) ??
      this.runErrand(snake, observer) ??
      this.finishLeg(snake, lane) ??
      range(this.means, this.roles, snake) ??
      this.followTail(snake, lane) ??
      seekRoom(this.means, snake)
    );
  }

  save(): Int32Array {
    const { world, lanes, nest } = this.means;
    return packMemory(world.snakes.length, lanes, nest);
  }

  /** The snake's lane, unless it has ended or a meal has left the snake's tail across it. */
  private walkableLane(snake: ReadonlySnake): Lane | undefined {
    const { world, lanes } = this.means;
    const lane = lanes.of(snake.id);
    const cell = lane && nextCell(lane);
    return cell !== undefined && world.board.mayEnter(snake, cell) ? lane : undefined;
  }

  /** A snake keeps to its room, unless food in its way would make it too long for it. */
  private stayHome(snake: ReadonlySnake, lane?: Lane): Plan | undefined {
    const { nest, pilot } = this.means;
    const home = nest.homeOf(snake.id);
    if (!home || !lane) return undefined;
    const outgrowsIt = snake.length >= home.ring.length && this.holdsFood(snake);
    if (!outgrowsIt) return pilot.follow(snake, lane, 'nesting');
    nest.moveOut(snake.id);
    return undefined;
  }

  private runErrand(snake: ReadonlySnake, observer?: SearchObserver): Plan | undefined {
    const hunts = this.roles.racers.includes(snake) || this.holdsFood(snake);
    if (hunts) return hunt(this.means, snake, observer);
    const room = this.roles.callFor(snake);
    return room && goHome(this.means, snake, room, observer);
  }

  private finishLeg(snake: ReadonlySnake, lane?: Lane): Plan | undefined {
    if (!lane || lane.next >= lane.routeLength || this.holdsFood(snake)) return undefined;
    return this.means.pilot.follow(snake, lane, 'ranging');
  }

  /** With no new loop to be had, the old one still holds, as far as the food if that fell on it. */
  private followTail(snake: ReadonlySnake, lane?: Lane): Plan | undefined {
    if (!lane || nextCell(lane) === this.means.world.food) return undefined;
    return this.means.pilot.follow(snake, lane, 'following its tail');
  }

  private holdsFood(snake: ReadonlySnake): boolean {
    const { world, lanes } = this.means;
    return world.food !== NO_CELL && lanes.holder(world.food) === snake.id;
  }
}
