import type { Cell } from '../../logic/core/grid';
import type { Marks } from '../../playback/snapshot';
import { PALETTE } from '../paint/palette';
import { type Sprite, SPRITES } from '../paint/sprites';

/** A mark that covers whole cells, under the snakes. */
export interface CellMark {
  /** What the legend says of it. */
  readonly meaning: string;
  /** It is stamped on each cell of a near board. */
  readonly sprite: Sprite;
  /** It fills each cell of a far board. */
  readonly colour: number;
  readonly alpha: number;
  cellsOf(marks: Marks): readonly Cell[] | undefined;
}

/** Every such mark, bottom first. An entry here is drawn at every zoom, and explained in the legend. */
export const CELL_MARKS: readonly CellMark[] = [
  {
    meaning: 'Reserved',
    sprite: SPRITES.reserved,
    colour: PALETTE.tailRoute,
    alpha: 0.3,
    cellsOf: (marks) => marks.reserved,
  },
  {
    meaning: 'Reserved by others',
    sprite: SPRITES.lane,
    colour: PALETTE.lane,
    alpha: 0.5,
    cellsOf: (marks) => marks.lanes,
  },
];
