import type { ColonySnake, World } from '../../colony/world';
import { NO_CELL } from '../../grid';
import { roomiest } from '../most-room';
import type { SearchObserver } from '../path-finder';
import { type Plan, type Strategy, type StrategyFactory, STUCK_PLAN } from '../strategy';
import { Errands } from './errands';
import { hunger, RESORTS } from './hunger';
import { type Lane, Lanes } from './lanes';
import { LoopFinder } from './loop-finder';
import { packMemory, unpackMemory } from './memory';
import { Nest } from './nest';
import { Pilot } from './pilot';
import { rangingSteps, spotToClear } from './ranging';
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

    const canMove = this.world.board.canMove(snake);
    if (!canMove && this.lanes.isAtRest(snake.id)) return AT_REST;
    const lane = this.walkableLane(snake);
    if (!canMove) return STUCK_PLAN;

    return (
      this.stayHome(snake, lane) ??
      this.runErrand(snake, lane, observer) ??
      this.range(snake) ??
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
    if (lane.cells.length > 0 && this.world.board.mayEnter(snake, lane.cells[0])) return lane;
    this.pilot.release(snake.id);
    return undefined;
  }

  /** A snake keeps to its room, unless food in its way would make it too long for it. */
  private stayHome(snake: ColonySnake, lane?: Lane): Plan | undefined {
    const home = this.nest.homeOf(snake.id);
    if (!home || !lane) return undefined;
    if (snake.length < home.ring.length || !lane.cells.includes(this.world.food)) {
      return this.pilot.follow(snake, lane, 'nesting');
    }
    this.nest.moveOut(snake.id);
    return undefined;
  }

  private runErrand(snake: ColonySnake, lane?: Lane, observer?: SearchObserver): Plan | undefined {
    const hunts = this.roles.racers.includes(snake) || lane?.cells.includes(this.world.food);
    const hunt = hunts ? this.errands.hunt(snake, observer) : undefined;
    if (hunt) return hunt;
    const home = this.roles.callFor(snake);
    return home && this.errands.goHome(snake, home);
  }

  private range(snake: ColonySnake): Plan | undefined {
    const spot = spotToClear(this.world, this.roles, snake);
    for (const step of rangingSteps(this.world, this.lanes, snake, spot)) {
      const plan = this.pilot.step(snake, [step], spot === NO_CELL ? 'ranging' : 'giving way');
      if (plan) return plan;
    }
    return undefined;
  }

  /** With no new loop to be had, the old one still holds, as far as the food if that fell on it. */
  private followTail(snake: ColonySnake, lane?: Lane): Plan | undefined {
    if (!lane || lane.cells[0] === this.world.food) return undefined;
    return this.pilot.follow(snake, lane, 'following its tail');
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
