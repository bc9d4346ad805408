import { DIVISION_SIZE } from '../../logic/colony/world';
import type { Cell, Grid } from '../../logic/core/grid';
import type { Marks, Region } from '../snapshot';
import type { TickState } from './tick-state';

/** A field that is at least this share of the board both ways is not worth closing in on. */
const NEARLY_WHOLE = 0.86;

/** A route across more cells than this would leave its snake too small to read. */
const WIDEST_FOCUS = 40;

/**
 * What the automatic camera frames: the smallest block that holds every cell outside the nest, the
 * food and the followed snake. There is none while the field is nearly the whole board.
 */
export function fieldOf(state: TickState, followed = Infinity): Region | undefined {
  const { grid, snakes, plans, moods, food } = state;
  // The nest has to cover a whole side before the field can shrink.
  if (moods.asleep * DIVISION_SIZE < (1 - NEARLY_WHOLE) * grid.area) return undefined;
  const isNest = new Uint8Array(grid.span);
  for (const { id, cells, mood } of snakes) {
    if (mood === 'asleep') for (const cell of [...cells, ...plans[id].held]) isNest[cell] = 1;
  }
  const ends: Cell[] = [];
  for (let y = 0; y < grid.height; y++) {
    const start = grid.cellAt(0, y);
    const row = isNest.subarray(start, start + grid.width);
    if (row.includes(0)) ends.push(start + row.indexOf(0), start + row.lastIndexOf(0));
  }
  if (ends.length === 0) return undefined;
  const { width, height } = blockOf(grid, ends);
  if (Math.min(width / grid.width, height / grid.height) >= NEARLY_WHOLE) return undefined;
  return blockOf(grid, [...ends, food, ...(snakes.at(followed)?.cells ?? [])]);
}

/** The block that holds the snakes named in a sentence, and all that it says of their route. */
export function focusOf({ grid, snakes }: TickState, marks: Marks): Region {
  const { named = [], path = [], refused = [], cut = [], ghosts = [] } = marks;
  const bodies = named.flatMap((id) => snakes[id].cells);
  const fates = ghosts.flatMap(({ body, pocket = [], wayBack = [] }) =>
    body.concat(pocket, wayBack),
  );
  const whole = blockOf(grid, [...bodies, ...path, ...refused, ...cut, ...fates]);
  return Math.max(whole.width, whole.height) > WIDEST_FOCUS ? blockOf(grid, bodies) : whole;
}

function blockOf(grid: Grid, cells: readonly Cell[]): Region {
  const [xs, ys] = [cells.map((cell) => grid.xOf(cell)), cells.map((cell) => grid.yOf(cell))];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
}
