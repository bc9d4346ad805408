import { DIVISION_SIZE } from '../../logic/colony/world';
import { type Cell, type Grid, NO_CELL } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import type { Marks, Region } from '../snapshot';
import { type TickState, walkToFood } from './tick-state';

/** A field that is at least this share of the board both ways is not worth closing in on. */
const NEARLY_WHOLE = 0.86;
/** A route across more cells than this would leave its snake too small to read. */
const WIDEST_FOCUS = 40;
/** The camera keeps close to hunts that last this many seconds, and cannot follow the briefest. */
const HUNT_SECONDS = { close: 4.5, briefest: 1.5 };

/**
 * The smallest block that holds the field, which is every cell outside the nest. It takes in the
 * food and the followed snake too. There is none while it would be nearly the whole board.
 */
export function fieldOf(state: TickState, followed: number | undefined): Region | undefined {
  const { grid, moods } = state;
  // The nest has to cover a whole side before the field can shrink.
  if (moods.asleep * DIVISION_SIZE < (1 - NEARLY_WHOLE) * grid.area) return undefined;
  const ends = rowEndsOutsideNest(state);
  if (ends.length === 0) return undefined;
  const { width, height } = blockOf(grid, ends);
  if (Math.min(width / grid.width, height / grid.height) >= NEARLY_WHOLE) return undefined;
  return blockOf(grid, [...ends, ...foodAndFollowed(state, followed)]);
}

/**
 * The hunt: a block that holds the hunters, the food and the followed snake. The sooner one meal
 * follows another, the more of the board it takes in, so that the camera need not dart about. There
 * is none once it would be the whole board.
 */
export function huntOf(
  state: TickState,
  followed: number | undefined,
  speed: number,
): Region | undefined {
  const { grid, snakes, plans } = state;
  const seconds = walkToFood(state) / speed;
  const { close, briefest } = HUNT_SECONDS;
  const closeness = clamp((seconds - briefest) / (close - briefest), 0, 1);
  if (closeness === 0) return undefined;

  const hunters = snakes.filter(({ id }) => plans.at(id)?.purpose === 'hunting');
  // Before the first tick no snake has a plan, and any may come to hunt.
  const framed = hunters.length > 0 ? hunters : snakes;
  const cells = [...framed.flatMap((snake) => snake.cells), ...foodAndFollowed(state, followed)];
  const { x, y, width, height } = blockOf(grid, cells);
  return {
    x: closeness * x,
    y: closeness * y,
    width: closeness * width + (1 - closeness) * grid.width,
    height: closeness * height + (1 - closeness) * grid.height,
  };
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

/** The first and the last cell of each row that no sleeper lies on or circles through. */
function rowEndsOutsideNest({ grid, snakes, plans }: TickState): Cell[] {
  const isNest = new Uint8Array(grid.span);
  for (const { id, cells, mood } of snakes) {
    if (mood !== 'asleep') continue;
    for (const cell of cells) isNest[cell] = 1;
    for (const cell of plans[id].reserved) isNest[cell] = 1;
  }
  const ends: Cell[] = [];
  for (let y = 0; y < grid.height; y++) {
    const start = grid.cellAt(0, y);
    const row = isNest.subarray(start, start + grid.width);
    if (row.includes(0)) ends.push(start + row.indexOf(0), start + row.lastIndexOf(0));
  }
  return ends;
}

function foodAndFollowed({ snakes, food }: TickState, followed: number | undefined): Cell[] {
  const body = followed === undefined ? [] : (snakes.at(followed)?.cells ?? []);
  return food === NO_CELL ? [...body] : [food, ...body];
}

/** The smallest block that holds some cells, of which there may be very many. */
function blockOf(grid: Grid, cells: readonly Cell[]): Region {
  let left = grid.width;
  let top = grid.height;
  let right = 0;
  let bottom = 0;
  for (const cell of cells) {
    const [x, y] = grid.pointOf(cell);
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right + 1 - left, height: bottom + 1 - top };
}
