import type { ColonyGame } from '../../logic/colony/game';
import { DIVISION_SIZE } from '../../logic/colony/world';
import { type Cell, type Grid, NO_CELL } from '../../logic/core/grid';
import type { Budget } from '../../logic/core/timeline';
import type { Region } from '../snapshot';
import type { Moment } from './moment';

/** A field that is at least this share of the board both ways is not worth closing in on. */
const NEARLY_WHOLE = 0.86;

/** The smallest block that holds every cell outside the nest, unless that is nearly the whole board. */
export function fieldOf({ grid, figures, plans, moods }: Moment): Region | undefined {
  // The nest has to cover a whole side before the field can shrink.
  if (moods.asleep * DIVISION_SIZE < (1 - NEARLY_WHOLE) * grid.area) return undefined;
  const isNest = new Uint8Array(grid.span);
  for (const { id, cells, mood } of figures) {
    if (mood === 'asleep') for (const cell of [...cells, ...plans[id].held]) isNest[cell] = 1;
  }
  const ends: Cell[] = [];
  for (let y = 0; y < grid.height; y++) {
    const start = grid.cellAt(0, y);
    const row = isNest.subarray(start, start + grid.width);
    if (row.includes(0)) ends.push(start + row.indexOf(0), start + row.lastIndexOf(0));
  }
  if (ends.length === 0) return undefined;
  const field = widened(
    { x: grid.xOf(ends[0]), y: grid.yOf(ends[0]), width: 1, height: 1 },
    grid,
    ends,
  );
  return Math.min(field.width / grid.width, field.height / grid.height) < NEARLY_WHOLE
    ? field
    : undefined;
}

/** A block, widened to hold some more cells. */
export function widened(
  { x, y, width, height }: Region,
  grid: Grid,
  cells: readonly Cell[],
): Region {
  let [left, top, right, bottom] = [x, y, x + width, y + height];
  for (const [column, row] of cells
    .filter((cell) => cell !== NO_CELL)
    .map((cell) => grid.pointOf(cell))) {
    [left, right] = [Math.min(left, column), Math.max(right, column + 1)];
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row + 1)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Plays a copy of a game a little ahead, so that the camera is in place when a food falls. */
export class Scout {
  private readonly copy: ColonyGame;
  /** The food after each tick, from the tick `first` on. */
  private readonly foods: Cell[];
  private first: number;

  /** `game` must be between two ticks. */
  constructor(game: ColonyGame) {
    this.copy = game.checkpoint().restore();
    this.foods = [game.world.food];
    this.first = game.tick;
  }

  /** Whether it has seen this tick, and so can look on from it. */
  knows(tick: number): boolean {
    return tick >= this.first && tick <= this.copy.tick;
  }

  /** The foods of the `ticks` that follow a tick that it knows, as far as the budget lets it see. */
  foodsAfter(tick: number, ticks: number, spent: Budget): readonly Cell[] {
    const { copy, foods } = this;
    foods.splice(0, tick - this.first);
    this.first = tick;
    while (copy.tick < tick + ticks && !copy.isOver && !spent() && copy.advance(spent)) {
      foods.push(copy.world.food);
    }
    return foods;
  }
}
