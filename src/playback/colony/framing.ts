import type { ColonyGame } from '../../logic/colony/game';
import { type Cell, NO_CELL } from '../../logic/core/grid';
import type { Budget } from '../../logic/core/timeline';
import type { Region } from '../snapshot';
import type { Moment } from './moment';

/** The smallest block that holds every cell outside the nest, and those that are `kept` in view. */
export function fieldOf({ grid, figures, plans }: Moment, kept: readonly Cell[]): Region {
  const sleepers = figures.filter(({ mood }) => mood === 'asleep');
  const whole = { x: 0, y: 0, width: grid.width, height: grid.height };
  const isNest = new Uint8Array(grid.span);
  for (const { id, cells } of sleepers) {
    for (const cell of [...cells, ...plans[id].held]) isNest[cell] = 1;
  }
  for (const cell of kept) if (cell !== NO_CELL) isNest[cell] = 0;

  let [left, top, right, bottom] = [grid.width, grid.height, -1, -1];
  for (let y = 0; y < grid.height; y++) {
    const row = isNest.subarray(grid.cellAt(0, y), grid.cellAt(grid.width, y));
    if (!row.includes(0)) continue;
    [left, right] = [Math.min(left, row.indexOf(0)), Math.max(right, row.lastIndexOf(0))];
    [top, bottom] = [Math.min(top, y), y];
  }
  return right < 0 ? whole : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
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
