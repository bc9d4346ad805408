import type { ColonyGame } from '../game';
import { positionOf } from '../position';
import { foodsPlacedIn, NO_MOVE, TRACE_FORMAT, type TraceHeader } from './format';

/**
 * Plays a game from tick 0 to its end and yields its trace as lines of JSON: a header, one line a
 * tick and the ending. A tick is played only when its line is asked for, and nothing is kept.
 * If a foul stops the game, the trace ends before that tick, with no ending.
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
    if (game.foul) return;
    onTick?.();
    const moves = game.turns.map(({ plan }) => plan.move ?? NO_MOVE).join('');
    const placed = foodsPlacedIn(game.turns).map((cell) => grid.pointOf(cell));
    yield JSON.stringify(placed.length > 0 ? { moves, food: placed } : { moves });
  }
  yield JSON.stringify({ ending: game.ending });
}
