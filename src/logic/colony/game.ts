import type { SearchObserver } from '../ai/path-finder';
import type { Ai, AiFactory } from '../ai/ai';
import { type Plan, STUCK_PLAN } from '../ai/plan';
import { type Budget, type Checkpoint, type Simulation, UNLIMITED } from '../core/timeline';
import { type Foul, foulOf } from './foul';
import { Colony, type ColonySetup, type Ending, type TurnEvent } from './rules';
import type { World } from './world';

/** What a snake meant to do in a tick, and what came of it. */
export interface Turn {
  readonly plan: Plan;
  readonly event: TurnEvent;
}

/** Reading a clock costs about as much as a cheap turn, so the budget is not asked after each. */
const TURNS_PER_BUDGET_CHECK = 8;

/**
 * Plays a colony tick by tick, asking an AI for each move. If the AI throws or makes an illegal
 * move, the game stops with a {@link foul} in place of an ending.
 */
export class ColonyGame implements Simulation<ColonyGame> {
  private readonly ai: Ai;
  private readonly lastTurns: Turn[] = [];
  private nextTurn = 0;
  private turnsThisTick = 0;
  private outcome: Ending | Foul | undefined;

  /**
   * Makes a game that plays on from where a colony stands.
   *
   * @param tickLimit The tick at which the game ends, if it lasts that long.
   * @param memory What the AI saved, when the colony is a restored one.
   */
  constructor(
    protected readonly colony: Colony,
    private readonly createAi: AiFactory,
    private readonly tickLimit = Infinity,
    memory?: Int32Array,
  ) {
    this.ai = startAi(createAi, colony.world, memory);
    if (this.world.board.isFull) this.outcome = 'full';
    else if (this.tick >= tickLimit) this.outcome = 'limit';
  }

  /** A game at tick 0. */
  static start(setup: ColonySetup, createAi: AiFactory, tickLimit?: number): ColonyGame {
    return new ColonyGame(Colony.start(setup), createAi, tickLimit);
  }

  /** The live state of the colony. */
  get world(): World {
    return this.colony.world;
  }

  /** The number of ticks played to their end. */
  get tick(): number {
    return this.world.tick;
  }

  /**
   * The turns of the last tick, by snake id. Its newborns have none. The next tick
   * reuses the array.
   */
  get turns(): readonly Turn[] {
    return this.lastTurns;
  }

  /** How the game ended. It is `undefined` while the game lasts, and after a foul. */
  get ending(): Ending | undefined {
    return typeof this.outcome === 'string' ? this.outcome : undefined;
  }

  /** The broken rule, or the AI's error, that stopped the game. Its tick is the game's last. */
  get foul(): Foul | undefined {
    return typeof this.outcome === 'object' ? this.outcome : undefined;
  }

  /** Whether the game has an ending or a foul. */
  get isOver(): boolean {
    return this.outcome !== undefined;
  }

  /** Whether some snakes have had their turn in this tick, and others not yet. */
  get isMidTick(): boolean {
    return this.nextTurn > 0;
  }

  /** How much of the present tick has been played, from 0 to 1. */
  get progress(): number {
    return this.nextTurn / this.world.snakes.length;
  }

  /**
   * Plays one tick, or the rest of one.
   *
   * @returns False if the budget ran out first. The next call carries on.
   * @throws If a foul had stopped the game before this call, so that no loop waits for ever.
   */
  advance(spent: Budget = UNLIMITED): boolean {
    if (this.foul) throw new Error(`The game has stopped. ${this.foul.message}`);
    if (!this.isMidTick) {
      if (this.ai.prepare?.(spent) === false) return false;
      this.turnsThisTick = this.world.snakes.length;
    }
    if (!this.playTurnsBefore(this.turnsThisTick, spent)) return false;
    if (this.foul) return true;
    this.nextTurn = 0;
    this.outcome = this.colony.endTick(this.tickLimit);
    return true;
  }

  /**
   * Plays on until it is the turn of snake `id` in a later tick, or until a foul.
   *
   * @returns False if the budget ran out first. The next call carries on.
   */
  advanceToTurn(tick: number, id: number, spent: Budget): boolean {
    while (this.tick < tick - 1 && !this.foul) {
      if (!this.advance(spent) || spent()) return false;
    }
    return this.playTurnsBefore(id, spent);
  }

  /**
   * Lets the next snake decide, without making its move. The AI will think that the move was
   * made, so call this only on a copy of the game that is then thrown away.
   *
   * @returns The snake's plan, or after a foul a plan with no move.
   */
  planNextTurn(observer?: SearchObserver): Plan {
    if (this.foul) return STUCK_PLAN;
    try {
      return this.askAi(observer);
    } catch (error) {
      this.blameNextSnake(error);
      return STUCK_PLAN;
    }
  }

  /** Saves the game between two ticks. */
  checkpoint(): Checkpoint<ColonyGame> {
    const { tick, createAi, tickLimit } = this;
    const state = this.colony.save();
    const memory = this.ai.save?.();
    return {
      tick,
      bytes: state.snakes.byteLength + (memory?.byteLength ?? 0),
      restore: () => new ColonyGame(new Colony(state), createAi, tickLimit, memory),
    };
  }

  /**
   * Stops the game, unless a foul has stopped it already. A foul in mid-tick closes that tick with
   * the turns played so far.
   */
  protected endWith(outcome: Ending | Foul): void {
    if (this.foul) return;
    this.outcome = outcome;
    if (typeof outcome === 'string' || outcome.tick === this.tick) return;
    this.lastTurns.length = this.nextTurn;
    this.nextTurn = 0;
    this.colony.endTick();
  }

  private playTurnsBefore(end: number, spent: Budget): boolean {
    while (this.nextTurn < end && !this.foul) {
      this.playTurn();
      const mayPause = this.nextTurn % TURNS_PER_BUDGET_CHECK === 0 && !this.foul;
      if (mayPause && this.nextTurn < end && spent()) return false;
    }
    return true;
  }

  private playTurn(): void {
    try {
      const plan = this.askAi();
      const event = this.colony.playTurn(this.world.snakes[this.nextTurn], plan.move);
      this.lastTurns[this.nextTurn++] = { plan, event };
    } catch (error) {
      this.blameNextSnake(error);
    }
  }

  private askAi(observer?: SearchObserver): Plan {
    if (this.nextTurn === 0) this.ai.beginTick?.();
    return this.ai.plan(this.world.snakes[this.nextTurn], observer);
  }

  private blameNextSnake(error: unknown): void {
    this.endWith(foulOf(error, this.tick + 1, this.nextTurn));
  }
}

/** Makes a game's AI. If that throws, the error is kept for the first turn, as its foul. */
function startAi(create: AiFactory, world: World, memory?: Int32Array): Ai {
  try {
    return create(world, memory);
  } catch (error) {
    return {
      plan() {
        throw error;
      },
    };
  }
}
