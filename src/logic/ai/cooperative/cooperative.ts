import type { ColonySnake, World } from '../../colony/world';
import { NO_CELL } from '../../grid';
import { roomiest } from '../most-room';
import type { SearchObserver } from '../path-finder';
import { type Plan, type Strategy, type StrategyFactory, STUCK_PLAN } from '../strategy';
import { Errands } from './errands';
import { hunger, RESORTS } from './hunger';
import { type Lane, nextCell } from './lane';
import { Lanes } from './lanes';
import { LoopFinder } from './loop-finder';
import { packMemory, unpackMemory } from './memory';
import { Nest } from './nest';
import { Pilot } from './pilot';
import { legFrom, rangingSteps, spotToClear } from './ranging';
import { Roles } from './roles';

/** A* with tail reachability and right of way, which fills the board. See `docs/ai.md`. */
export const cooperative: StrategyFactory = (world, memory) => new Cooperative(world, memory);

const AT_REST: Plan = { ...STUCK_PLAN, reason: 'nesting' };

class Cooperative implements Strategy {
  private readonly world: World;
  private readonly lanes: Lanes;
  private readonly nest: Nest;
  private readonly roles: Roles;
  private readonly pilot: Pilot;
  private readonly errands: Errands;

  constructor(world: World, memory?: Int32Array) {
    this.world = world;
    this.lanes = new Lanes(world.board);
    this.nest = new Nest(world, this.lanes);
    this.roles = new Roles(world, this.lanes, this.nest);
    const loops = new LoopFinder(world, this.lanes);
    this.pilot = new Pilot(world, this.lanes, loops, this.nest);
    this.errands = new Errands(world, this.lanes, loops, this.nest, this.pilot);
    if (memory) unpackMemory(memory, this.lanes, this.nest);
  }

  plan(snake: ColonySnake, observer?: SearchObserver): Plan {
    if (snake.id === 0) this.roles.assign();
    else this.roles.update();

    const { board } = this.world;
    if (this.lanes.isAtRest(snake.id) && !board.canMove(snake)) return AT_REST;
    const lane = this.walkableLane(snake);
    if (!lane && !board.canMove(snake)) return STUCK_PLAN;

    return (
      this.stayHome(snake, lane) ??
      this.runErrand(snake, observer) ??
      this.range(snake, lane) ??
      this.followTail(snake, lane) ??
      this.seekRoom(snake)
    );
  }

  save(): Int32Array {
    return packMemory(this.world.snakes.length, this.lanes, this.nest);
  }

  /** The snake's lane, given up if a meal on the way has left its own tail in front of it. */
  private walkableLane(snake: ColonySnake): Lane | undefined {
    const lane = this.lanes.of(snake.id);
    if (!lane) return undefined;
    const cell = nextCell(lane);
    if (cell !== undefined && this.world.board.mayEnter(snake, cell)) return lane;
    this.pilot.release(snake.id);
    return undefined;
  }

  /** A snake keeps to its room, unless food in its way would make it too long for it. */
  private stayHome(snake: ColonySnake, lane?: Lane): Plan | undefined {
    const home = this.nest.homeOf(snake.id);
    if (!home || !lane) return undefined;
    if (snake.length < home.ring.length || !this.holdsFood(snake)) {
      return this.pilot.follow(snake, lane, 'nesting');
    }
    this.nest.moveOut(snake.id);
    return undefined;
  }

  private runErrand(snake: ColonySnake, observer?: SearchObserver): Plan | undefined {
    const hunts = this.roles.racers.includes(snake) || this.holdsFood(snake);
    const hunt = hunts ? this.errands.hunt(snake, observer) : undefined;
    if (hunt) return hunt;
    const home = this.roles.callFor(snake);
    return home && this.errands.goHome(snake, home);
  }

  /** Finishes the leg that the snake is on, or picks the next. */
  private range(snake: ColonySnake, lane?: Lane): Plan | undefined {
    const { world, lanes, pilot } = this;
    const isOnLeg = lane && lane.next < lane.routeLength && !this.holdsFood(snake);
    if (isOnLeg) return pilot.follow(snake, lane, 'ranging');
    const spot = spotToClear(world, this.roles, snake);
    const reason = spot === NO_CELL ? 'ranging' : 'giving way';
    for (const step of rangingSteps(world, lanes, snake, spot)) {
      for (const leg = legFrom(world, lanes, snake, step); leg.length > 0; leg.pop()) {
        const plan = pilot.venture(snake, leg, reason);
        if (plan) return plan;
      }
    }
    return undefined;
  }

  /** With no new loop to be had, the old one still holds, as far as the food if that fell on it. */
  private followTail(snake: ColonySnake, lane?: Lane): Plan | undefined {
    if (!lane || nextCell(lane) === this.world.food) return undefined;
    return this.pilot.follow(snake, lane, 'following its tail');
  }

  private holdsFood(snake: ColonySnake): boolean {
    return this.world.food !== NO_CELL && this.lanes.holder(this.world.food) === snake.id;
  }

  /** The promise is broken. Does the least harm: off the nest, off other lanes, toward most room. */
  private seekRoom(snake: ColonySnake): Plan {
    const { board, food } = this.world;
    let exits = board.exits(snake);
    const prefer = (isBetter: (cell: number) => boolean): void => {
      if (exits.some(isBetter)) exits = exits.filter(isBetter);
    };
    if (hunger(this.world) > RESORTS.gamble) prefer((cell) => cell === food);
    prefer((cell) => !this.nest.contains(cell));
    prefer((cell) => this.lanes.isOpenTo(snake.id, cell));
    return this.pilot.plunge(snake, roomiest(board, exits), 'seeking room');
  }
}
