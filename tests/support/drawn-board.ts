import { parseDrawing, printDrawing } from '../../src/logic/colony/drawing';
import { positionOf } from '../../src/logic/colony/position';
import { Colony } from '../../src/logic/colony/rules';
import type { World } from '../../src/logic/colony/world';
import type { TailRule } from '../../src/logic/core/board';

/** The rows of a drawing, without its white space. */
export const rowsOf = (drawing: string) =>
  drawing
    .trim()
    .split('\n')
    .map((row) => row.replaceAll(/\s/g, ''));

/** A colony that starts from a drawing. */
export function drawnColony(drawing: string, tail: TailRule = 'vacates', seed = 1) {
  const board = parseDrawing(drawing);
  return Colony.start({ board, size: board.size, snakes: board.snakes.length, tail, seed });
}

/** The rows of a world as {@link drawnColony} reads them. `marked` empty cells show as `o`. */
export function draw(world: World, marked: readonly number[] = []) {
  const { grid } = world.board;
  return rowsOf(printDrawing(positionOf(world))).map((row, y) =>
    row.replaceAll('.', (empty, x) => (marked.includes(grid.cellAt(x, y)) ? 'o' : empty)),
  );
}
