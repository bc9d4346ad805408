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
import { Hunt } from './hunt';
import { type Lane, Lanes, newLane, NOBODY, onward } from './lanes';
import { Loops } from './loops';
import { packMemory, unpackMemory } from './memory';
import { Nest } from './nest';
import { Roam } from './roam';
import { Rooms } from './rooms';
import { type Errand, Routes } from './routes';
import { CLEARANCE, FAST, PATIENCE } from './tuning';

/** A* with tail reachability and right of way, which fills the board. See `docs/ai.md`. */
export const cooperative: StrategyFactory = (world, memory) => new Cooperative(world, memory);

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
    this.rooms = new Rooms(world, lanes, loops, routes, nest.field);
    this.roam = new Roam(world, lanes, loops);
    this.endgame = new Endgame(world, lanes, loops, routes, nest);
    if (memory) unpackMemory(memory, world, lanes, nest, this.endgame);
    else nest.recognise();
  }

  beginTick(): void {
    const { world, lanes, nest } = this;
    this.settle();
    this.fast = Math.max(0, Math.round(FAST.ticks * (nest.surplus / nest.field.area - FAST.slack)));
    const isStarving = this.waited >= PATIENCE;
    const wakes = isStarving && hunger(world) % PATIENCE === 0 && this.endgame.script.length === 0;
    if (wakes) nest.wakeNearFood();

    const awake = nest.awake();
    const atLarge = this.rooms.call(awake, isStarving ? 0 : nest.surplus);
    const fasts = this.waited < 0 && atLarge.length < awake.length;
    const mobile = atLarge.filter((snake) => lanes.of(snake.id) || world.board.canMove(snake));
    this.hunt.open(fasts ? [] : mobile, isStarving);
  }

  plan(snake: ReadonlySnake, observer?: SearchObserver): Plan {
    return (
      this.nest.planFor(snake) ??
      (this.world.board.canMove(snake) ? undefined : STUCK_PLAN) ??
      this.endgame.planFor(snake, this.waited, observer) ??
      this.takeLane(snake, observer)
    );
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
    const { world, lanes, hunt, rooms } = this;
    const errand = hunt.includes(snake)
      ? hunt.pursue(snake, observer)
      : rooms.pursue(snake, observer);
    const lane = errand?.lane ?? this.carryOn(snake) ?? this.seekRoom(snake);
    lanes.advance(snake.id, lane);
    return new LanePlan(world.board.grid.directionTo(snake.head, lane.route[0]), lane, errand);
  }

  /** The rest of its route unless food fell on its lane, else a new leg, else the old lane after all. */
  private carryOn(snake: ReadonlySnake): Lane | undefined {
    const { food } = this.world;
    const held = this.lanes.of(snake.id);
    const isClear = food === NO_CELL || this.lanes.holder(food) !== snake.id;
    if (held && held.route.length > 0 && isClear) return held;
    const lane = this.roam.leg(snake, this.spotToClear(snake)) ?? (held && onward(held));
    return lane?.route[0] === food ? undefined : lane;
  }

  /** The cell near a snake's head that an errand needs, or `NO_CELL`. */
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
    private readonly errand: Errand | undefined,
  ) {}

  get reason(): Reason {
    return this.lane.reason;
  }

  get route(): readonly Cell[] {
    return this.errand?.intent ?? this.lane.route;
  }

  get tailRoute(): readonly Cell[] {
    return this.lane.wayBack;
  }

  get held(): readonly Cell[] {
    const { route, wayBack, newbornWay } = this.lane;
    return [...new Set([...route.slice(1), ...wayBack, ...newbornWay])];
  }

  get explored(): readonly Cell[] {
    return this.errand?.survey?.explored ?? NO_CELLS;
  }

  get avoided(): readonly Cell[] | undefined {
    return this.errand?.survey?.avoided;
  }

  get verdict(): Verdict | undefined {
    return this.errand?.verdict;
  }
}
