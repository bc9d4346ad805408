import { AI_NAMES, type AiName, AIS } from '../logic/ai/ai-list';
import { ColonyGame } from '../logic/colony/game';
import type { Position } from '../logic/colony/position';
import type { Ending } from '../logic/colony/rules';
import { type Figures, figuresOf, statusOf } from './colony-report';

/** The seed with which our AIs play beside a log. */
export const RIVAL_SEED = 1;
/** Ours soon have more snakes than a weak program, and so need more turns for the same ticks. */
const TURNS_PER_TURN_OF_LOG = 10;
/** A turn's searches grow with the board, so the most turns are this over its width plus height. */
const MOST_WORK = 10_000_000;

/** How far a log goes: its last tick, and the turns that all its snakes have had by then. */
export interface LogLength {
  readonly tick: number;
  readonly turns: number;
}

/** How far one of our AIs got from the first state of a log. */
export interface Rival extends Figures {
  readonly ai: AiName;
  /** Its cells at the log's last tick, or `null` if it was stopped before that. */
  readonly cellsThen: number | null;
  /** `limit` if it was stopped, and `null` if it made a foul. */
  readonly ending: Ending | null;
}

/**
 * Has each of our AIs play from a log's start. A count of turns stops them, so every
 * run agrees.
 */
export function* playRivals(start: Position, log: LogLength): Generator<Rival> {
  const { width, height } = start.size;
  const turns = Math.min(TURNS_PER_TURN_OF_LOG * log.turns, MOST_WORK / (width + height));
  for (const ai of AI_NAMES) yield playRival(ai, start, turns, log.tick);
}

/** A line that says how far a rival got, and whether its game ended or was stopped. */
export function rivalLine(rival: Rival, area: number, logTicks: number): string {
  const how = rival.ending === 'limit' ? 'stopped' : (rival.ending ?? 'a foul');
  const then = rival.ticks > logTicks ? `; ${rival.cellsThen} at tick ${logTicks}` : '';
  return `  ${rival.ai.padEnd(12)} ${how} at ${statusOf(rival, area)}${then}`;
}

function playRival(ai: AiName, board: Position, turns: number, logTicks: number): Rival {
  const setup = { size: board.size, snakes: board.snakes.length, board };
  const game = ColonyGame.start({ ...setup, seed: RIVAL_SEED, tail: 'vacates' }, AIS[ai]);
  const { world } = game;
  let turnsLeft = turns;
  let cellsThen = world.board.covered;
  while (!game.isOver && world.snakes.length <= turnsLeft) {
    turnsLeft -= world.snakes.length;
    game.advance();
    if (game.tick <= logTicks) cellsThen = world.board.covered;
  }
  const isKnown = game.isOver || game.tick >= logTicks;
  const ending = game.foul ? null : (game.ending ?? 'limit');
  return { ai, ...figuresOf(world), cellsThen: isKnown ? cellsThen : null, ending };
}
