import { NO_CELLS, type Plan, STUCK_PLAN } from '../../ai/plan';
import type { Direction } from '../../core/grid';
import { counted } from '../../core/numbers';
import type { Budget, Checkpoint } from '../../core/timeline';
import type { FoodSupply } from '../food';
import { BrokenRule } from '../foul';
import { ColonyGame } from '../game';
import { Colony } from '../rules';
import type { ColonySnake, World } from '../world';
import {
  foodsPlacedIn,
  NO_MOVE,
  type TraceEntry,
  type TraceHeader,
  type TraceTick,
} from './format';

/** Gives a trace's entry for a tick. A game asks only for the tick in play and the one after it. */
type EntryAt = (tick: number) => TraceEntry;

/** A trace as a game at tick 0. It never throws: a broken rule ends it with a `foul`. */
export function recordedGame({ start, tail }: TraceHeader, entryAt: EntryAt): ColonyGame {
  return new RecordedGame(Colony.from(start, tail, recordedFood(entryAt)), entryAt);
}

/**
 * A game that takes its moves and food from a trace, and checks the ending that the
 * trace states.
 */
class RecordedGame extends ColonyGame {
  constructor(
    colony: Colony,
    private readonly entryAt: EntryAt,
  ) {
    super(colony, (world) => ({
      beginTick: () => checkMoveCount(world, lineInPlay(world, entryAt)),
      plan: (snake) => recordedPlan(world, snake, lineInPlay(world, entryAt)),
    }));
    this.checkEnding();
  }

  /** Plays the trace's next tick. A broken rule ends the game, and is not thrown. */
  override advance(spent?: Budget): boolean {
    try {
      if (!super.advance(spent)) return false;
      this.checkSpareFood();
      this.checkEnding();
    } catch (error) {
      if (!(error instanceof BrokenRule)) throw error;
      this.endWith(error.foul);
    }
    return true;
  }

  /** Saves the game, which goes on from the same trace when it is restored. */
  override checkpoint(): Checkpoint<ColonyGame> {
    const { tick, entryAt } = this;
    const state = this.colony.save();
    const restore = (): ColonyGame => new RecordedGame(new Colony(state), entryAt);
    return { tick, bytes: state.snakes.byteLength, restore };
  }

  private checkSpareFood(): void {
    const { tick, turns, world } = this;
    const spare = (this.entryAt(tick) as TraceTick).food.at(foodsPlacedIn(turns).length);
    if (!spare) return;
    const { grid } = world.board;
    const cell = grid.contains(...spare) ? grid.cellAt(...spare) : undefined;
    const why = world.board.isFull ? 'the board is full' : 'the last one has not been eaten';
    throw new BrokenRule({ tick, cell }, `a food is placed at ${spare}, but ${why}`);
  }

  private checkEnding(): void {
    const { tick, ending } = this;
    const next = this.entryAt(tick + 1);
    const actual = ending ?? 'limit';
    const foul = (deed: string): void => this.endWith(new BrokenRule({ tick }, deed).foul);
    if ('moves' in next) {
      if (ending) foul(`the game ends as ${ending}, but the trace goes on to tick ${tick + 1}`);
    } else if ((next.ending ?? actual) === actual) this.endWith(actual);
    else foul(`the trace ends as ${next.ending}, but the rules say ${actual}`);
  }
}

/** There is one, or the game would have ended. */
function lineInPlay({ tick }: World, entryAt: EntryAt): TraceTick {
  return entryAt(tick + 1) as TraceTick;
}

function checkMoveCount({ tick, snakes }: World, { moves }: TraceTick): void {
  if (moves.length === snakes.length) return;
  const counts = `${counted(moves.length, 'move')} for ${counted(snakes.length, 'snake')}`;
  const deed = `the trace has ${counts}, but each that begins a tick has one`;
  throw new BrokenRule({ tick: tick + 1 }, deed);
}

function recordedPlan({ board }: World, { id, head }: ColonySnake, { moves }: TraceTick): Plan {
  const move = moves[id] === NO_MOVE ? undefined : (moves[id] as Direction);
  const route = move ? [board.grid.step(head, move)] : NO_CELLS;
  return { ...STUCK_PLAN, move, route, reason: { kind: 'recorded' } };
}

/** The foods of a trace, after `served` of them have fallen while the world's tick was `since`. */
function recordedFood(entryAt: EntryAt, since = 0, served = 0): FoodSupply {
  return (world) => {
    const index = world.tick === since ? served : 0;
    const point = lineInPlay(world, entryAt).food.at(index);
    return { point, rest: recordedFood(entryAt, world.tick, index + 1) };
  };
}
