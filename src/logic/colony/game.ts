import type { SearchObserver } from '../ai/path-finder';
import type { Plan, Strategy, StrategyFactory } from '../ai/strategy';
import { type Budget, type Checkpoint, type Simulation, UNLIMITED } from '../core/timeline';
import type { Foul } from './foul';
import { Colony, type ColonySetup, type Ending, type TurnEvent } from './rules';
import type { World } from './world';

/** What a snake meant to do in a tick, and what came of it. */
export interface Turn {
  readonly plan: Plan;
  readonly event: TurnEvent;
}

/** Reading a clock costs about as much as a cheap turn, so the budget is not asked after each. */
const TURNS_PER_BUDGET_CHECK = 8;

/** A colony played by a strategy. */
export class ColonyGame implements Simulation<ColonyGame> {
  private readonly strategy: Strategy;
  private readonly lastTurns: Turn[] = [];
  private nextTurn = 0;
  private turnsThisTick = 0;
  private outcome: Ending | Foul | undefined;

  /** `memory` is what the strategy saved, when the colony is a restored one. */
  constructor(
    protected readonly colony: Colony,
    private readonly createStrategy: StrategyFactory,
    private readonly tickLimit = Infinity,
    memory?: Int32Array,
  ) {
    this.strategy = createStrategy(colony.world, memory);
    if (this.world.board.isFull) this.outcome = 'full';
    else if (this.tick >= tickLimit) this.outcome = 'limit';
  }

  /** A game at tick 0. */
  static start(setup: ColonySetup, strategy: StrategyFactory, tickLimit?: number): ColonyGame {
    return new ColonyGame(Colony.start(setup), strategy, tickLimit);
  }

  get world(): World {
    return this.colony.world;
  }

  get tick(): number {
    return this.world.tick;
  }

  /** The turns of the last tick, by snake id. Its newborns have none. The next tick reuses the array. */
  get turns(): readonly Turn[] {
    return this.lastTurns;
  }

  /** `undefined` while the game lasts, and after a foul. */
  get ending(): Ending | undefined {
    return typeof this.outcome === 'string' ? this.outcome : undefined;
  }

  /** The broken rule that stopped a recorded game. Its tick is the game's last. */
  get foul(): Foul | undefined {
    return typeof this.outcome === 'object' ? this.outcome : undefined;
  }

  get isOver(): boolean {
    return this.outcome !== undefined;
  }

  get isMidTick(): boolean {
    return this.nextTurn > 0;
  }

  /** How much of the present tick has been played, from 0 to 1. */
  get progress(): number {
    return this.nextTurn / this.world.snakes.length;
  }

  advance(spent: Budget = UNLIMITED): boolean {
    if (!this.isMidTick) this.turnsThisTick = this.world.snakes.length;
    if (!this.playTurnsBefore(this.turnsThisTick, spent)) return false;
    this.nextTurn = 0;
    this.outcome = this.colony.endTick(this.tickLimit);
    return true;
  }

  /** Works toward a snake's turn in a tick that lies ahead, and returns whether that is next. */
  advanceToTurn(tick: number, id: number, spent: Budget): boolean {
    while (this.tick < tick - 1) if (!this.advance(spent) || spent()) return false;
    return this.playTurnsBefore(id, spent);
  }

  /** Has the next snake decide. With no move to follow, that spends the game: observe a copy. */
  planNextTurn(observer?: SearchObserver): Plan {
    if (this.nextTurn === 0) this.strategy.beginTick?.();
    return this.strategy.plan(this.world.snakes[this.nextTurn], observer);
  }

  checkpoint(): Checkpoint<ColonyGame> {
    const { tick, createStrategy, tickLimit } = this;
    const state = this.colony.save();
    const memory = this.strategy.save?.();
    return {
      tick,
      bytes: state.snakes.byteLength + (memory?.byteLength ?? 0),
      restore: () => new ColonyGame(new Colony(state), createStrategy, tickLimit, memory),
    };
  }

  /** Stops the game. A foul in mid-tick closes that tick with the turns played so far. */
  protected endWith(outcome: Ending | Foul): void {
    this.outcome = outcome;
    if (typeof outcome === 'string' || outcome.tick === this.tick) return;
    this.lastTurns.length = this.nextTurn;
    this.nextTurn = 0;
    this.colony.endTick();
  }

  private playTurnsBefore(end: number, spent: Budget): boolean {
    while (this.nextTurn < end) {
      this.playTurn();
      const mayPause = this.nextTurn % TURNS_PER_BUDGET_CHECK === 0;
      if (mayPause && this.nextTurn < end && spent()) return false;
    }
    return true;
  }

  private playTurn(): void {
    const snake = this.world.snakes[this.nextTurn];
    const plan = this.planNextTurn();
    const event = this.colony.playTurn(snake, plan.move);
    this.lastTurns[this.nextTurn++] = { plan, event };
  }
}
