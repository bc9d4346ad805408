import { hunger, type World } from '../../colony/world';
import type { Cell, Direction } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { roomiest } from '../most-room';
import type { SearchObserver } from '../path-finder';
import {
  type Errand,
  ERRANDS,
  NO_CELLS,
  type Plan,
  type Reason,
  type Strategy,
  type StrategyFactory,
  STUCK_PLAN,
} from '../strategy';
import { Endgame } from './endgame';
import { Hunt, type Pursuit } from './hunt';
import { type Lane, Lanes, movesIn, newLane, NOBODY, onward, routeLeft } from './lanes';
import { Loops } from './loops';
import { Nest } from './nest';
import { Roam } from './roam';
import { Rooms } from './rooms';
import { CROWDED, ENDGAME_CELLS, FAST, PATIENCE } from './tuning';

/** A* with tail reachability and right of way, which fills the board. See `docs/ai.md`. */
export const cooperative: StrategyFactory = (world, memory) => new Cooperative(world, memory);

/** What a saved snake has in place of its lane's errand. */
const ASLEEP = -1;
const LANELESS = -2;
const NOT_RACING: Reason = { kind: 'not racing' };

/** The `cooperative` strategy, which gives each snake the first lane that it can hold. */
class Cooperative implements Strategy {
  private readonly lanes: Lanes;
  private readonly nest: Nest;
  private readonly hunt: Hunt;
  private readonly roam: Roam;
  private readonly rooms: Rooms;
  private readonly endgame: Endgame;

  constructor(
    private readonly world: World,
    memory?: Int32Array,
  ) {
    const lanes = (this.lanes = new Lanes(world));
    const loops = new Loops(world, lanes);
    this.nest = new Nest(world, lanes);
    this.hunt = new Hunt(world, lanes, loops);
    this.roam = new Roam(world, lanes, loops);
    this.rooms = new Rooms(world, lanes, this.roam, this.nest.field);
    this.endgame = new Endgame(world, lanes, this.nest);
    if (memory) this.restore(memory);
    else this.nest.recognise();
  }

  beginTick(): void {
    const { world, nest } = this;
    nest.settle();
    const { area } = nest.field;
    nest.field.isCrowded = area > ENDGAME_CELLS && nest.surplus > CROWDED * area;
    // The colony fasts for longer the more crowded it is, so as to eat no faster than it nests.
    const { width, height } = world.board.grid;
    const crowding = Math.max(0, nest.surplus / area - FAST.slack);
    const fast = Math.round(crowding * (FAST.fixed + FAST.perCell * Math.max(width, height)));
    const waited = hunger(world) - fast;
    const isImpatient = waited >= PATIENCE;
    const wakes = isImpatient && hunger(world) % PATIENCE === 0 && this.endgame.script.length === 0;
    if (wakes) nest.wakeNearFood();

    const awake = nest.awake();
    const atLarge = this.rooms.call(awake, isImpatient ? 0 : nest.surplus);
    const fasts = waited < 0 && atLarge.length < awake.length;
    this.hunt.open(fasts ? [] : atLarge, isImpatient);
  }

  plan(snake: ReadonlySnake, observer?: SearchObserver): Plan {
    const asleep = this.nest.planFor(snake);
    if (asleep) return asleep;
    if (!this.lanes.of(snake.id) && !this.world.board.canMove(snake)) return STUCK_PLAN;
    return this.endgame.planFor(snake) ?? this.takeLane(snake, observer);
  }

  /** All that the colony remembers between ticks, as one flat array. Each list follows its length. */
  save(): Int32Array {
    const packed = [this.endgame.script.length, ...this.endgame.script.flat()];
    for (const { id } of this.world.snakes) {
      const lane = this.lanes.of(id);
      packed.push(lane ? ERRANDS.indexOf(lane.errand) : this.nest.has(id) ? ASLEEP : LANELESS);
      for (const cells of lane ? [routeLeft(lane), lane.wayBack, lane.newbornWay] : []) {
        packed.push(cells.length, ...cells);
      }
    }
    return new Int32Array(packed);
  }

  private restore(packed: Int32Array): void {
    let at = 0;
    const next = (): number => packed[at++];
    const list = <Item>(read: () => Item): Item[] => Array.from({ length: next() }, read);
    this.endgame.script = list(() => [next(), next()]);
    for (const snake of this.world.snakes) {
      const state = next();
      if (state === ASLEEP) this.nest.admit(snake);
      else if (state !== LANELESS) {
        this.lanes.hold(snake.id, newLane(ERRANDS[state], list(next), list(next), list(next)));
      }
    }
  }

  private takeLane(snake: ReadonlySnake, observer?: SearchObserver): Plan {
    const { world, lanes, hunt } = this;
    const pursuit = hunt.includes(snake) ? hunt.pursue(snake, observer) : undefined;
    const wanted = pursuit ? pursuit.lane : this.rooms.laneFor(snake);
    const safe = wanted ?? this.carryOn(snake);
    const lane = safe ?? this.seekRoom(snake);
    const step = lane.route[lane.walked];
    const reason = pursuit?.reasonFor(step) ?? NOT_RACING;
    // Roaming never tries the food's cell, so beside the food not every move has been checked.
    const exits = safe ? undefined : world.board.exits(snake);
    const unsafe = exits?.includes(world.food) ? undefined : exits;
    const move = world.board.grid.directionTo(snake.head, step);
    const plan = new LanePlan(move, reason, unsafe, lane, lane.walked, pursuit);
    lanes.advance(snake.id, lane);
    return plan;
  }

  /** The rest of its route unless food fell on its lane, else a new leg, else the old lane after all. */
  private carryOn(snake: ReadonlySnake): Lane | undefined {
    const held = this.lanes.of(snake.id);
    if (held && movesIn(held) > 0 && !this.lanes.holdsFood(snake.id)) return held;
    const lane = this.roam.leg(snake) ?? (held && onward(held));
    return lane?.route.includes(this.world.food, lane.walked) ? undefined : lane;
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
    readonly reason: Reason,
    readonly unsafe: readonly Cell[] | undefined,
    private readonly lane: Lane,
    private readonly walked: number,
    private readonly pursuit: Pursuit | undefined,
  ) {}

  get errand(): Errand {
    return this.lane.errand;
  }

  get route(): readonly Cell[] {
    return this.pursuit?.intent ?? this.lane.route.slice(this.walked);
  }

  get wayBack(): readonly Cell[] {
    return this.lane.wayBack;
  }

  get held(): readonly Cell[] {
    const { route, wayBack, newbornWay } = this.lane;
    return [...new Set([...route.slice(this.walked + 1), ...wayBack, ...newbornWay])];
  }

  get explored(): readonly Cell[] {
    return this.pursuit?.survey.explored ?? NO_CELLS;
  }

  get avoided(): readonly Cell[] | undefined {
    return this.pursuit?.survey.avoided;
  }
}
