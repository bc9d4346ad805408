import { type Cell, NO_CELL, type Point } from '../core/grid';
import type { Settings } from '../settings';
import type { ColonyGame } from './game';

const FORMAT = 1;
const STUCK = '.';

/**
 * Plays a game from tick 0 to its end and yields its trace as lines of JSON: a header, one line a
 * tick and the ending. A tick is played only when its line is asked for, and nothing is kept.
 */
export function* traceOf(
  game: ColonyGame,
  { seed, ai }: Pick<Settings, 'seed' | 'ai'>,
): Generator<string> {
  const { board, snakes, food } = game.world;
  const { grid } = board;
  const pointsOf = (cells: Cell[]): Point[] => cells.map((cell) => grid.pointOf(cell));

  yield JSON.stringify({
    format: FORMAT,
    width: grid.width,
    height: grid.height,
    tail: board.tailRule,
    seed,
    ai,
    snakes: snakes.map((snake) => pointsOf(snake.cells())),
    food: grid.pointOf(food),
  });
  while (!game.isOver) {
    game.advance();
    let moves = '';
    const placed: Cell[] = [];
    for (const { plan, event } of game.turns) {
      moves += plan.move ?? STUCK;
      if ('nextFood' in event && event.nextFood !== NO_CELL) placed.push(event.nextFood);
    }
    yield JSON.stringify(placed.length > 0 ? { moves, food: pointsOf(placed) } : { moves });
  }
  yield JSON.stringify({ ending: game.ending });
}
