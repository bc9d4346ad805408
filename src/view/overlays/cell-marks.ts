import type { Cell } from '../../logic/core/grid';
import type { Marks } from '../../playback/snapshot';
import { PALETTE } from '../paint/palette';
import { type Sprite, spriteOf } from '../paint/sprites';

/** How a mark that covers whole cells looks, and where it goes. It lies under the snakes. */
interface CellMark {
  /** What the legend says of it. */
  readonly meaning: string;
  /** The name of the file in `assets/sprites` that is stamped on each cell of a near board. */
  readonly art: string;
  readonly colour: number;
  readonly alpha: number;
  /** The cells that have this mark. */
  cellsOf(marks: Marks): readonly Cell[] | undefined;
}

/**
 * Every such mark, bottom first. An entry here is drawn at every zoom, and explained
 * in the legend.
 */
const MARKS: readonly CellMark[] = [
  {
    meaning: 'Reserved',
    art: 'hatch',
    colour: PALETTE.tailRoute,
    alpha: 0.3,
    cellsOf: (marks) => marks.reserved,
  },
  {
    meaning: 'Reserved by others',
    art: 'hatch',
    colour: PALETTE.reservedByOthers,
    alpha: 0.5,
    cellsOf: (marks) => marks.reservedByOthers,
  },
];

/** The marks that cover whole cells, each with its sprite. */
export const CELL_MARKS: readonly (CellMark & { sprite: Sprite })[] = MARKS.map((mark) => ({
  ...mark,
  sprite: spriteOf(mark.art, mark.colour),
}));
