import type { Cell, Size } from '../logic/core/grid';

/** One snake as it lies at the end of a tick. */
export interface SnakeState {
  readonly id: number;
  /** Head first. */
  readonly cells: readonly Cell[];
  /** Where its last segment came from: that same cell after growth, `NO_CELL` if nothing moved. */
  readonly trailing: Cell;
  readonly mood: 'awake' | 'asleep' | 'stuck';
  /** Whether its next meal will divide it. */
  readonly isRipe: boolean;
}

/** Something that happened in a tick and deserves an effect. */
export interface Highlight {
  readonly type: 'ate' | 'divided' | 'filled';
  /** The id of the snake that ate or was born, whose head is where it happened. */
  readonly snake: number;
}

/** A cell that A* has reached: `g` moves from the head, and an estimated `h` from the goal. */
export interface SearchNode {
  readonly cell: Cell;
  readonly g: number;
  readonly h: number;
}

/** A search after some of its expansions. */
export interface SearchState {
  /** Reached and waiting. */
  readonly open: readonly SearchNode[];
  /** Expanded, in order. */
  readonly closed: readonly SearchNode[];
  /** The best way from the start to the cell last expanded. */
  readonly way: readonly Cell[];
}

/** Neighbouring cells in walking order, starting with the one that it leads from. */
export type Trail = readonly Cell[];

/** A body as it would lie after a route. */
export interface GhostMark {
  readonly body: readonly Cell[];
  /** Empty if it has none. */
  readonly wayBack: Trail;
  /** All the cells that its head could reach, if it would be shut in. */
  readonly pocket?: readonly Cell[];
}

/** A fatal or illegal move, to a cell on the board or its rim. */
export type Crash = { readonly from?: Cell; readonly cell: Cell };

/** Everything drawn over a board. */
export interface Marks {
  /** The way that stands out: the hunter's, the followed snake's, or the moves to come. */
  readonly path?: Trail;
  readonly otherPaths?: readonly Trail[];
  readonly tailRoutes?: readonly Trail[];
  readonly reserved?: readonly Cell[];
  /** Cells that others hold, while one snake is followed. */
  readonly lanes?: readonly Cell[];
  /** In the order of expansion. */
  readonly explored?: readonly Cell[];
  readonly search?: SearchState;
  readonly refused?: Trail;
  readonly ghosts?: readonly GhostMark[];
  /** Where the food lay that the marks are about, if it has been eaten since. */
  readonly eatenFood?: Cell;
  /** The empty cells round the food of a lost game. */
  readonly pocket?: readonly Cell[];
  readonly lastMeal?: Cell;
  readonly crash?: Crash;
  readonly coordinates?: boolean;
}

/** A board at the end of a tick, as plain data that never changes. The view draws nothing else. */
export interface Snapshot {
  readonly size: Size;
  readonly tick: number;
  /** By id. */
  readonly snakes: readonly SnakeState[];
  /** `NO_CELL` when there is none. */
  readonly food: Cell;
  readonly highlights: readonly Highlight[];
  /** The id of the snake that the viewer follows. */
  readonly followed?: number;
  /** The ids of the snakes that stand out, if the others are to be dimmed. */
  readonly spotlit?: readonly number[];
  readonly marks: Marks;
}

/** A block of whole cells. */
export interface Region extends Size {
  readonly x: number;
  readonly y: number;
}

/** A few words for the room: a caption, the reason for a move, or an ending. */
export interface Message {
  readonly title?: string;
  readonly text?: string;
  readonly tone?: 'triumph' | 'alarm';
}
