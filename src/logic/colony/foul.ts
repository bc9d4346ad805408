import type { Cell } from '../core/grid';

/** A broken rule, or an error in an AI, and where it happened. */
export interface Foul {
  readonly tick: number;
  /** The id of the snake whose turn it was. */
  readonly snake?: number;
  /** The cell that it tried to enter, which may be on the rim, or that of a misplaced food. */
  readonly cell?: Cell;
  /** One sentence with the tick, the snake, counted from 1, and the cause. */
  readonly message: string;
}

/**
 * The error that is thrown for an illegal move or food. The colony is as it was before that turn.
 */
export class BrokenRule extends Error {
  override readonly name = 'BrokenRule';
  readonly foul: Foul;

  /** Words the foul. `deed` follows the snake's name, or the tick if no snake is to blame. */
  constructor(where: Omit<Foul, 'message'>, deed: string) {
    const culprit = where.snake === undefined ? '' : `snake ${where.snake + 1} (the oldest is 1) `;
    super(`Tick ${where.tick}: ${culprit}${deed}.`);
    this.foul = { ...where, message: this.message };
  }
}

/** The foul for whatever was thrown in a snake's turn: a {@link BrokenRule}, or its AI's error. */
export function foulOf(thrown: unknown, tick: number, snake: number): Foul {
  if (thrown instanceof BrokenRule) return thrown.foul;
  const cause = String(thrown).replace(/\.$/, '');
  return new BrokenRule({ tick, snake }, `got no move, as its AI threw ${cause}`).foul;
}
