import { NO_CELL, type Point } from '../../core/grid';
import type { ColonyGame } from '../game';
import { positionOf } from '../position';
import { NO_MOVE, TRACE_FORMAT, type TraceHeader } from './format';

/**
 * Plays a game from tick 0 to its end and yields its trace as lines of JSON: a header, one line a
 * tick and the ending. A tick is played only when its line is asked for, and nothing is kept.
 */
export function* traceOf(
  game: ColonyGame,
  { seed, ai }: Pick<TraceHeader, 'seed' | 'ai'>,
  onTick?: () => void,
): Generator<string> {
  const { grid, tailRule: tail } = game.world.board;
  const { size, snakes, food } = positionOf(game.world);
  yield JSON.stringify({ format: TRACE_FORMAT, ...size, tail, seed, ai, snakes, food });
  while (!game.isOver) {
    game.advance();
    onTick?.();
    let moves = '';
    const placed: Point[] = [];
    for (const { plan, event } of game.turns) {
      moves += plan.move ?? NO_MOVE;
      if ('nextFood' in event && event.nextFood !== NO_CELL) {
        placed.push(grid.pointOf(event.nextFood));
      }
    }
    yield JSON.stringify(placed.length > 0 ? { moves, food: placed } : { moves });
  }
  yield JSON.stringify({ ending: game.ending });
}
