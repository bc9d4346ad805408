import { hunger, type World } from '../../colony/world';
import { type Cell, type Direction, NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { roomiest } from '../most-room';
import type { SearchObserver } from '../path-finder';
import {
  NO_CELLS,
  type Plan,
  type Reason,
  type Strategy,
  type StrategyFactory,
  STUCK_PLAN,
  type Verdict,
} from '../strategy';
import { Endgame } from './endgame';
import { Hunt, type Pursuit } from './hunt';
import { type Lane, Lanes, newLane, NOBODY, onward } from './lanes';
import { Loops } from './loops';
import { packMemory, unpackMemory } from './memory';
import { Nest } from './nest';
import { Roam } from './roam';
import { Rooms } from './rooms';
import { Routes } from './routes';
import { CLEARANCE, FAST, PATIENCE } from './tuning';

/** A* with tail reachability and right of way, which fills the board. See `docs/ai.md`. */
export const cooperative: StrategyFactory = (world, memory) => new Cooperative(world, memory);

/** The `cooperative` strategy, which gives each snake the first lane that it can hold. */
class Cooperative implements Strategy {
  private readonly lanes: Lanes;
  private readonly nest: Nest;
  private readonly hunt: Hunt;
  private readonly rooms: Rooms;
  private readonly roam: Roam;
  private readonly endgame: Endgame;
  /** Ticks that the colony means to leave between meals, so as to eat no faster than it nests. */
  private fast = 0;

  constructor(
    private readonly world: World,
    memory?: Int32Array,
  ) {
    const lanes = (this.lanes = new Lanes(world));
    const nest = (this.nest = new Nest(world));
    const loops = new Loops(world, lanes);
    const routes = new Routes(world, lanes);
    this.hunt = new Hunt(world, lanes, loops, routes);
    this.roam = new Roam(world, lanes, loops);
    this.rooms = new Rooms(world, lanes, this.roam, routes, nest.field);
    this.endgame = new Endgame(world, lanes, loops, routes, nest);
    if (memory) unpackMemory(memory, world, lanes, nest, this.endgame);
    else nest.recognise();
  }

  beginTick(): void {
    const { world, nest } = this;
    this.settle();
    const { width, height } = world.board.grid;
    const crowding = Math.max(0, nest.surplus / nest.field.area - FAST.slack);
    this.fast = Math.round(crowding * (FAST.fixed + FAST.perCell * Math.max(width, height)));
    const isStarving = this.waited >= PATIENCE;
    const wakes = isStarving && hunger(world) % PATIENCE === 0 && this.endgame.script.length === 0;
    if (wakes) nest.wakeNearFood();

    const awake = nest.awake();
    const atLarge = this.rooms.call(awake, isStarving ? 0 : nest.surplus);
    if (atLarge.length === awake.length) this.fast = 0;
    const fasts = this.waited < 0 && this.fast > 0;
    this.hunt.open(fasts ? [] : atLarge, isStarving);
  }

  plan(snake: ReadonlySnake, observer?: SearchObserver): Plan {
    const asleep = this.nest.planFor(snake);
    if (asleep) return asleep;
    if (!this.world.board.canMove(snake)) return STUCK_PLAN;
    return this.endgame.planFor(snake, this.waited, observer) ?? this.takeLane(snake, observer);
  }

  save(): Int32Array {
    return packMemory(this.world, this.lanes, this.nest, this.endgame);
  }

  /** Ticks for which the colony has wanted a meal. */
  private get waited(): number {
    return hunger(this.world) - this.fast;
  }

  /** Ends the lanes that have no loop once they are walked, and lets the nest take whom it can. */
  private settle(): void {
    const { lanes, nest } = this;
    const laneless: ReadonlySnake[] = [];
    for (const snake of nest.awake()) {
      const lane = lanes.of(snake.id);
      if (lane && lane.route.length + lane.wayBack.length > 0) continue;
      lanes.hold(snake.id, undefined);
      if (lane?.reason === 'nesting' && nest.isCoiled(snake)) nest.admit(snake);
      else laneless.push(snake);
    }
    if (laneless.length > 0) nest.admitStuck(laneless);
  }

  private takeLane(snake: ReadonlySnake, observer?: SearchObserver): Plan {
    const { world, lanes, hunt } = this;
    let pursuit = hunt.includes(snake) ? hunt.pursue(snake, observer) : undefined;
    let lane = (pursuit ? pursuit.lane : this.rooms.laneFor(snake)) ?? this.carryOn(snake);
    if (!lane && !pursuit && lanes.holdsFood(snake.id)) {
      // It was not to eat, but it cannot get round the food.
      pursuit = hunt.pursue(snake, observer);
      lane = pursuit.lane;
    }
    lane ??= this.seekRoom(snake);
    lanes.advance(snake.id, lane);
    return new LanePlan(world.board.grid.directionTo(snake.head, lane.route[0]), lane, pursuit);
  }

  /** The rest of its route unless food fell on its lane, else a new leg, else the old lane after all. */
  private carryOn(snake: ReadonlySnake): Lane | undefined {
    const { food } = this.world;
    const held = this.lanes.of(snake.id);
    if (held && held.route.length > 0 && !this.lanes.holdsFood(snake.id)) return held;
    const spot = this.spotToClear(snake);
    const lane =
      this.roam.leg(snake, spot === NO_CELL ? 'ranging' : 'giving way', spot) ??
      (held && onward(held));
    return lane?.route[0] === food ? undefined : lane;
  }

  /** The cell near a snake's head that another snake needs, or `NO_CELL`. */
  private spotToClear(snake: ReadonlySnake): Cell {
    const { board, food } = this.world;
    const isByFood = food !== NO_CELL && board.grid.distance(snake.head, food) <= CLEARANCE.food;
    return isByFood ? food : this.rooms.cornerNear(snake);
  }

  /** With no loop to be had, the move with most room. If that must be in a lane, the lane is lost. */
  private seekRoom(snake: ReadonlySnake): Lane {
    const { board } = this.world;
    const exits = board.exits(snake);
    const open = exits.filter((cell) => this.lanes.isOpenTo(snake.id, cell));
    const exit = roomiest(board, open.length > 0 ? open : exits);
    const holder = this.lanes.holder(exit);
    if (holder !== NOBODY) this.lanes.hold(holder, undefined);
    return newLane('seeking room', [exit]);
  }
}

/** The plan to make a lane's next move. It spells out its parts only if a viewer asks for them. */
class LanePlan implements Plan {
  constructor(
    readonly move: Direction,
    private readonly lane: Lane,
    private readonly pursuit: Pursuit | undefined,
  ) {}

  get reason(): Reason {
    return this.lane.reason;
  }

  get route(): readonly Cell[] {
    const { reason, route, wayBack } = this.lane;
    // A route of one cell would show a snake that is still on its way as asleep.
    if (reason === 'nesting' && route.length === 1) return [...route, ...wayBack.slice(1, 2)];
    return this.pursuit?.intent ?? route;
  }

  get tailRoute(): readonly Cell[] {
    return this.lane.wayBack;
  }

  get held(): readonly Cell[] {
    const { route, wayBack, newbornWay } = this.lane;
    return [...new Set([...route.slice(1), ...wayBack, ...newbornWay])];
  }

  get explored(): readonly Cell[] {
    return this.pursuit?.survey.explored ?? NO_CELLS;
  }

  get avoided(): readonly Cell[] | undefined {
    return this.pursuit?.survey.avoided;
  }

  get verdict(): Verdict | undefined {
    return this.pursuit?.verdict;
  }
}
