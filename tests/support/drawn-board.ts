import type { TailRule } from '../../src/logic/core/board';
import { LivingSnake, packSnakes } from '../../src/logic/colony/living-snake';
import { Colony } from '../../src/logic/colony/rules';
import { type World } from '../../src/logic/colony/world';
import { DIRECTIONS, Grid, NO_CELL } from '../../src/logic/core/grid';
import { Random } from '../../src/logic/core/random';

const ARROWS = '^>v<';

/** The rows of a drawing, without its white space. */
export const rowsOf = (drawing: string) =>
  drawing
    .trim()
    .split('\n')
    .map((row) => row.replaceAll(/\s/g, ''));

/**
 * A colony from a drawing. Capitals are heads, in turn order; each arrow is a segment that points
 * toward its head; `*` is the food, which falls at random if none is drawn; `.` is empty.
 */
export function drawnColony(drawing: string, tail: TailRule = 'vacates', seed = 1) {
  const rows = rowsOf(drawing);
  const grid = new Grid({ width: rows[0].length, height: rows.length });
  const marks = new Map(
    rows.flatMap((row, y) => [...row].map((mark, x) => [grid.cellAt(x, y), mark] as const)),
  );
  const bodyFrom = (cell: number): number[] => {
    const behind = grid
      .neighbours(cell)
      .find((next) => marks.get(next) === arrowFor(grid, next, cell));
    return behind === undefined ? [cell] : [cell, ...bodyFrom(behind)];
  };
  const snakes = [...marks]
    .filter(([, mark]) => /[A-Z]/.test(mark))
    .sort(([, a], [, b]) => a.localeCompare(b))
    .map(([head], id) => new LivingSnake(id, bodyFrom(head)));
  return new Colony({
    size: grid,
    tail,
    snakes: packSnakes(snakes),
    food: [...marks].find(([, mark]) => mark === '*')?.[0] ?? NO_CELL,
    tick: 0,
    lastMeal: 0,
    random: Random.fromSeed(seed).save(),
  });
}

/** The rows of a world as {@link drawnColony} reads them. `marked` empty cells show as `o`. */
export function draw({ board, snakes, food }: World, marked: readonly number[] = []) {
  const { grid } = board;
  const marks = new Map(marked.map((cell) => [cell, 'o'])).set(food, '*');
  for (const snake of snakes) {
    snake.cells().forEach((cell, index) => {
      const head = String.fromCharCode(65 + (snake.id % 26));
      marks.set(cell, index === 0 ? head : arrowFor(grid, cell, snake.at(index - 1)));
    });
  }
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => marks.get(grid.cellAt(x, y)) ?? '.').join(''),
  );
}

function arrowFor(grid: Grid, from: number, to: number) {
  return ARROWS[DIRECTIONS.indexOf(grid.directionTo(from, to))];
}
