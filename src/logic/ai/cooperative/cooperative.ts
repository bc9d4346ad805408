import { type ColonySnake, hunger, type World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import type { Budget } from '../../core/timeline';
import { exitWithMostSpace } from '../space';
import type { SearchObserver } from '../path-finder';
import type { Ai, AiFactory } from '../ai';
import { type Plan, STUCK_PLAN } from '../plan';
import { Calls } from './calls';
import { Endgame } from './endgame/endgame';
import { LastRooms } from './endgame/last-rooms';
import { Hunt, type HuntResult } from './hunt';
import { Lane } from './lane';
import { LanePlan } from './lane-plan';
import { Lanes, NOBODY } from './lanes';
import { Loops } from './loops';
import { MemoryReader, MemoryWriter } from './memory';
import { Nest } from './nest';
import { Roam } from './roam';
import { CROWDED, ENDGAME_CELLS, PAUSE, FAMINE_TICKS } from './tuning';
import { wakeNearFood } from './waking';

/** Makes the AI `cooperative`, which `docs/ai.md` explains. */
export const cooperative: AiFactory = (world, memory) =>
  new CooperativeAi(world, memory && new MemoryReader(memory));

/** What the saved memory says of each snake. */
const SAVED = { asleep: 0, withLane: 1, withoutLane: 2 };

/**
 * The AI `cooperative`, whose snakes reserve lanes, go to sleep in a nest, and end with a proof.
 * For each turn it asks its parts in order, until one has a move.
 */
class CooperativeAi implements Ai {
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

  /** Works on the proof that the ending will need, for as long as the budget lasts. */
  prepare(spent: Budget): boolean {
    return this.endgame.prepare(spent);
  }

  /** Settles who sleeps in this tick, who is called to a room, and who may hunt the food. */
  beginTick(): void {
    const { nest } = this;
    if (!this.endgame.isSure) nest.settle();
    const { area } = nest.field;
    const isCrowded = area > ENDGAME_CELLS && nest.surplus > CROWDED * area;
    const ticksSincePause = hunger(this.world) - this.pauseAfterMeal();
    const isFamine = ticksSincePause >= FAMINE_TICKS + this.longerSide;
    if (isFamine) this.wakeSleeper();
    this.endgame.beginTick();

    const awake = nest.awake();
    const uncalled = this.calls.call(awake, isFamine ? 0 : nest.surplus, isCrowded);
    const isPausing = ticksSincePause < 0 && uncalled.length < awake.length;
    this.hunt.open(isPausing ? [] : uncalled, isFamine);
  }

  /** Decides the turn of a snake, which is asleep or awake. */
  plan(snake: ColonySnake, observer?: SearchObserver): Plan {
    return this.nest.has(snake) ? this.nest.planFor(snake) : this.planAwake(snake, observer);
  }

  /** Writes down the endgame's script, who sleeps, and each snake's lane. */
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
      if (saved === SAVED.withLane) this.lanes.reserve(snake.id, Lane.restore(memory));
    }
  }

  /** Wakes a sleeper near the food, at intervals. That is left out if it would spoil a script. */
  private wakeSleeper(): void {
    const { world, endgame } = this;
    if (hunger(world) % FAMINE_TICKS !== 0 || endgame.hasScript || endgame.isSure) return;
    wakeNearFood(world, this.nest);
  }

  /**
   * How many ticks the hunt pauses after a meal, so that snakes are not born faster than they go to
   * sleep. It pauses only while some snake is on its way to a room.
   */
  private pauseAfterMeal(): number {
    const crowding = Math.max(0, this.nest.surplus / this.nest.field.area - PAUSE.slack);
    return Math.round(crowding * (PAUSE.fixed + PAUSE.perCell * this.longerSide));
  }

  private planAwake(snake: ColonySnake, observer?: SearchObserver): Plan {
    const { lanes, hunt, world } = this;
    if (!lanes.of(snake.id) && !world.board.canMove(snake)) return STUCK_PLAN;
    const scripted = this.endgame.planFor(snake);
    if (scripted) return scripted;
    const huntResult = hunt.includes(snake) ? hunt.decide(snake, observer) : undefined;
    const laneToGoal = huntResult ? huntResult.lane : this.calls.laneFor(snake);
    const lane = laneToGoal ?? this.carryOn(snake);
    return lane ? this.take(snake, lane, huntResult) : this.seekSpace(snake, huntResult);
  }

  /**
   * The lane of a snake with nowhere special to go. It walks on along its route, unless that has
   * ended or food has fallen on it. Then it tries a new leg, and failing that keeps its old lane.
   */
  private carryOn(snake: ReadonlySnake): Lane | undefined {
    const current = this.lanes.of(snake.id);
    if (current && current.movesLeft > 0 && !this.lanes.containsFood(snake.id)) return current;
    const leg = this.roam.leg(snake);
    if (leg) return leg;
    const lane = current?.onward();
    return lane?.route.includes(this.world.food, lane.walked) ? undefined : lane;
  }

  /**
   * Plans the move toward the most empty cells, for a snake that has found no lane. If its only
   * moves lead into the lanes of others, it takes one anyway, and that lane is cancelled.
   */
  private seekSpace(snake: ReadonlySnake, huntResult: HuntResult | undefined): Plan {
    const { board, food } = this.world;
    const exits = board.exits(snake);
    const open = exits.filter((cell) => this.lanes.isOpenTo(snake.id, cell));
    const exit = exitWithMostSpace(board, open.length > 0 ? open : exits);
    const owner = this.lanes.owner(exit);
    if (owner !== NOBODY) this.lanes.reserve(owner, undefined);
    // A leg never tries the food's cell, so beside the food not every move has been checked.
    const unsafe = exits.includes(food) ? undefined : exits;
    return this.take(snake, new Lane('seeking space', [exit]), huntResult, unsafe);
  }

  /** Reserves a lane for a snake, and plans the lane's next move. */
  private take(snake: ReadonlySnake, lane: Lane, huntResult?: HuntResult, unsafe?: Cell[]): Plan {
    const move = this.world.board.grid.directionTo(snake.head, lane.nextCell);
    const plan = new LanePlan(move, lane, huntResult, unsafe);
    this.lanes.advance(snake.id, lane);
    return plan;
  }
}
