import type { Plan } from '../ai/strategy';
import type { Cell, Grid } from '../core/grid';

/** One snake as it lies at the end of a tick. */
export interface Figure {
  readonly id: number;
  /** Head first. */
  readonly cells: readonly Cell[];
  /** Where its last segment came from: that same cell after growth, `NO_CELL` if nothing moved. */
  readonly trailing: Cell;
  readonly isStuck: boolean;
  /** The plan that brought it here. The first cell of the route is the step already taken. */
  readonly plan?: Plan;
}

/** Something that happened in a tick and deserves an effect. */
export interface Highlight {
  readonly type: 'ate' | 'divided' | 'filled';
  readonly cell: Cell;
}

/** A board at the end of a tick, as data that never changes. It is all that the view draws from. */
export interface Picture {
  readonly grid: Grid;
  readonly tick: number;
  /** By id. */
  readonly figures: readonly Figure[];
  /** `NO_CELL` when there is none. */
  readonly food: Cell;
  /** The snake whose route and search stand out, unless another is followed. */
  readonly lead?: Figure;
  readonly highlights: readonly Highlight[];
  /** The cells that a recorded snake is about to enter, starting with its head. */
  readonly upcoming?: readonly Cell[];
  /** The cell, on the board or its rim, that a fatal move ran into. */
  readonly crash?: Cell;
}
