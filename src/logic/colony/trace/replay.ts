import { NO_CELLS, type Plan, STUCK_PLAN } from '../../ai/strategy';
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

/** A trace's entry for a tick. A game asks only for the tick in play and the one after it. */
type Script = (tick: number) => TraceEntry;

/** A script as a game at tick 0. It never throws: a broken rule ends it with a `foul`. */
export function recordedGame({ start, tail }: TraceHeader, script: Script): ColonyGame {
  return new RecordedGame(Colony.from(start, tail, recordedFood(script)), script);
}

/** A game whose moves and food are read from a script, which is also held to its ending. */
class RecordedGame extends ColonyGame {
  constructor(
    colony: Colony,
    private readonly script: Script,
  ) {
    super(colony, (world) => ({
      beginTick: () => checkMoveCount(world, lineInPlay(world, script)),
      plan: (snake) => recordedPlan(world, snake, lineInPlay(world, script)),
    }));
    this.checkEnding();
  }

  /** Plays the script's next tick. A broken rule ends the game, and is not thrown. */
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

  /** Saves the game, which goes on from the same script when it is restored. */
  override checkpoint(): Checkpoint<ColonyGame> {
    const { tick, script } = this;
    const state = this.colony.save();
    const restore = (): ColonyGame => new RecordedGame(new Colony(state), script);
    return { tick, bytes: state.snakes.byteLength, restore };
  }

  private checkSpareFood(): void {
    const { tick, turns, world } = this;
    const spare = (this.script(tick) as TraceTick).food.at(foodsPlacedIn(turns).length);
    if (!spare) return;
    const { grid } = world.board;
    const cell = grid.contains(...spare) ? grid.cellAt(...spare) : undefined;
    const why = world.board.isFull ? 'the board is full' : 'the last one has not been eaten';
    throw new BrokenRule({ tick, cell }, `a food is placed at ${spare}, but ${why}`);
  }

  private checkEnding(): void {
    const { tick, ending } = this;
    const next = this.script(tick + 1);
    const actual = ending ?? 'limit';
    const foul = (deed: string): void => this.endWith(new BrokenRule({ tick }, deed).foul);
    if ('moves' in next) {
      if (ending) foul(`the game ends as ${ending}, but the trace goes on to tick ${tick + 1}`);
    } else if ((next.ending ?? actual) === actual) this.endWith(actual);
    else foul(`the trace ends as ${next.ending}, but the rules say ${actual}`);
  }
}

/** There is one, or the game would have ended. */
function lineInPlay({ tick }: World, script: Script): TraceTick {
  return script(tick + 1) as TraceTick;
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

/** The foods of a script, after `served` of them have fallen while the world's tick was `since`. */
function recordedFood(script: Script, since = 0, served = 0): FoodSupply {
  return (world) => {
    const index = world.tick === since ? served : 0;
    const point = lineInPlay(world, script).food.at(index);
    return { point, rest: recordedFood(script, world.tick, index + 1) };
  };
}
