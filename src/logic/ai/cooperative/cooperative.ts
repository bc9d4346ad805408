import { type ColonySnake, hunger, type World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import type { Budget } from '../../core/timeline';
import { roomiest } from '../most-room';
import type { SearchObserver } from '../path-finder';
import { type Plan, type Strategy, type StrategyFactory, STUCK_PLAN } from '../strategy';
import { Calls } from './calls';
import { Endgame } from './endgame/endgame';
import { LastRooms } from './endgame/last-rooms';
import { Hunt, type Pursuit } from './hunt';
import { Lane } from './lane';
import { LanePlan } from './lane-plan';
import { Lanes, NOBODY } from './lanes';
import { Loops } from './loops';
import { MemoryReader, MemoryWriter } from './memory';
import { Nest } from './nest';
import { Roam } from './roam';
import { CROWDED, ENDGAME_CELLS, FAST, PATIENCE } from './tuning';
import { wakeNearFood } from './waking';

/** The AI that fills the board, by having its snakes work together. See `docs/cooperative.md`. */
export const cooperative: StrategyFactory = (world, memory) =>
  new Cooperative(world, memory && new MemoryReader(memory));

/** What the saved memory says of each snake. */
const SAVED = { asleep: 0, withLane: 1, withoutLane: 2 };

/** Decides each turn by asking the parts of the planner in order, until one has a move. */
class Cooperative implements Strategy {
  private readonly lanes: Lanes;
  private readonly nest: Nest;
  private readonly hunt: Hunt;
  private readonly roam: Roam;
  private readonly calls: Calls;
  private readonly endgame: Endgame;
  private readonly longerSide: number;

  constructor(
    private readonly world: World,
    memory: MemoryReader | undefined,
  ) {
    const lanes = new Lanes(world);
    const loops = new Loops(world, lanes);
    const nest = new Nest(world, lanes);
    const lastRooms = new LastRooms(nest.field);
    this.longerSide = Math.max(world.board.grid.width, world.board.grid.height);
    this.lanes = lanes;
    this.nest = nest;
    this.hunt = new Hunt(world, lanes, loops);
    this.roam = new Roam(world, lanes, loops);
    this.calls = new Calls(world, lanes, this.roam, nest.field, lastRooms);
    this.endgame = new Endgame(world, lanes, nest, lastRooms, memory);
    if (memory) this.restoreSnakes(memory);
    else nest.findSleepers();
  }

  prepare(spent: Budget): boolean {
    return this.endgame.prepare(spent);
  }

  /** Settles who sleeps in this tick, who is called to a room, and who may race for the food. */
  beginTick(): void {
    const { nest } = this;
    if (!this.endgame.isSure) nest.settle();
    const { area } = nest.field;
    const isCrowded = area > ENDGAME_CELLS && nest.surplus > CROWDED * area;
    const waited = hunger(this.world) - this.fastingTicks();
    const isImpatient = waited >= PATIENCE + this.longerSide;
    if (isImpatient) this.wakeSleeper();

    const awake = nest.awake();
    const uncalled = this.calls.call(awake, isImpatient ? 0 : nest.surplus, isCrowded);
    const isFasting = waited < 0 && uncalled.length < awake.length;
    this.hunt.open(isFasting ? [] : uncalled, isImpatient);
  }

  plan(snake: ColonySnake, observer?: SearchObserver): Plan {
    return this.nest.has(snake) ? this.nest.planFor(snake) : this.planAwake(snake, observer);
  }

  save(): Int32Array {
    const memory = new MemoryWriter();
    this.endgame.save(memory);
    for (const snake of this.world.snakes) {
      const lane = this.lanes.of(snake.id);
      if (this.nest.has(snake)) memory.write(SAVED.asleep);
      else memory.write(lane ? SAVED.withLane : SAVED.withoutLane);
      lane?.save(memory);
    }
    return memory.finish();
  }

  private restoreSnakes(memory: MemoryReader): void {
    for (const snake of this.world.snakes) {
      const saved = memory.read();
      if (saved === SAVED.asleep) this.nest.admit(snake);
      if (saved === SAVED.withLane) this.lanes.hold(snake.id, Lane.restore(memory));
    }
  }

  /** Now and then wakes a sleeper by the food, unless that would spoil a script. */
  private wakeSleeper(): void {
    const { world, endgame } = this;
    if (hunger(world) % PATIENCE !== 0 || endgame.hasScript || endgame.isSure) return;
    wakeNearFood(world, this.nest);
  }

  /**
   * How long no one races after a meal, so that snakes are born no faster than they fall asleep.
   */
  private fastingTicks(): number {
    const crowding = Math.max(0, this.nest.surplus / this.nest.field.area - FAST.slack);
    return Math.round(crowding * (FAST.fixed + FAST.perCell * this.longerSide));
  }

  private planAwake(snake: ColonySnake, observer?: SearchObserver): Plan {
    const { lanes, hunt, world } = this;
    if (!lanes.of(snake.id) && !world.board.canMove(snake)) return STUCK_PLAN;
    const scripted = this.endgame.planFor(snake);
    if (scripted) return scripted;
    const pursuit = hunt.includes(snake) ? hunt.pursue(snake, observer) : undefined;
    const lane = (pursuit ? pursuit.lane : this.calls.laneFor(snake)) ?? this.carryOn(snake);
    return lane ? this.take(snake, lane, pursuit) : this.seekRoom(snake, pursuit);
  }

  /**
   * The rest of its route unless food fell on its lane, else a new leg, else the old lane after
   * all.
   */
  private carryOn(snake: ReadonlySnake): Lane | undefined {
    const held = this.lanes.of(snake.id);
    if (held && held.movesLeft > 0 && !this.lanes.holdsFood(snake.id)) return held;
    const leg = this.roam.leg(snake);
    if (leg) return leg;
    const lane = held?.onward();
    return lane?.route.includes(this.world.food, lane.walked) ? undefined : lane;
  }

  /**
   * With no loop to be had, the move with most space. If that must be in a lane, the lane is lost.
   */
  private seekRoom(snake: ReadonlySnake, pursuit: Pursuit | undefined): Plan {
    const { board, food } = this.world;
    const exits = board.exits(snake);
    const open = exits.filter((cell) => this.lanes.isOpenTo(snake.id, cell));
    const exit = roomiest(board, open.length > 0 ? open : exits);
    const holder = this.lanes.holder(exit);
    if (holder !== NOBODY) this.lanes.hold(holder, undefined);
    // A leg never tries the food's cell, so beside the food not every move has been checked.
    const unsafe = exits.includes(food) ? undefined : exits;
    return this.take(snake, new Lane('seeking room', [exit]), pursuit, unsafe);
  }

  /** Has a snake hold a lane, and plans the lane's next move. */
  private take(snake: ReadonlySnake, lane: Lane, pursuit?: Pursuit, unsafe?: Cell[]): Plan {
    const move = this.world.board.grid.directionTo(snake.head, lane.nextCell);
    const plan = new LanePlan(move, lane, pursuit, unsafe);
    this.lanes.advance(snake.id, lane);
    return plan;
  }
}
