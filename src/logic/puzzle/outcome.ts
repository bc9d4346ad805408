import type { Point } from '../core/grid';
import type { PuzzleGame } from './game';
import { type PuzzleEnding, Replay } from './replay';

/** A whole game, in figures. */
export interface Outcome {
  readonly score: number;
  /** Successful moves. */
  readonly moves: number;
  /** The number of each move that ate a fruit, in order. */
  readonly meals: readonly number[];
  /** The snake's length at the end. */
  readonly length: number;
  readonly ending: PuzzleEnding;
  /** The last tick: the fatal move, or else the last one in the list. */
  readonly lastMove: number;
  /** Moves in the list after the fatal one. */
  readonly ignored: number;
  /** The cell that the fatal move tried to enter, which for a wall is off the board. */
  readonly crash: Point | undefined;
}

/** Plays a game to its end at once, in time linear in its moves. */
export function outcomeOf(game: PuzzleGame): Outcome {
  const replay = new Replay(game);
  const meals: number[] = [];
  while (replay.ending === undefined) {
    replay.advance();
    if (replay.eaten > meals.length) meals.push(replay.tick);
  }
  const { lastEvent, board } = replay;
  return {
    score: replay.score,
    moves: replay.successfulMoves,
    meals,
    length: replay.snake.length,
    ending: replay.ending,
    lastMove: replay.tick,
    ignored: game.moves.length - replay.tick,
    crash: lastEvent?.type === 'crashed' ? board.grid.pointOf(lastEvent.cell) : undefined,
  };
}

/** The same game under the tail rule that it does not use. */
export function withOtherTailRule(game: PuzzleGame): PuzzleGame {
  return { ...game, tail: game.tail === 'vacates' ? 'solid' : 'vacates' };
}
