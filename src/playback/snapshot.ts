import type { Ghost } from '../logic/ai/plan';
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
  /** Whether it has no estimate, so that a cell has only its `g` to show. */
  readonly isBlind: boolean;
}

/** Neighbouring cells in walking order, starting with the one that it leads from. */
export type Trail = readonly Cell[];

/** A body as it would lie after a route, and what is known of its way back. */
export type GhostMark = Pick<Ghost, 'body'> & Partial<Ghost>;

/** A foul or a fatal move, at a cell on the board or its rim. */
export interface Crash {
  /** The head that made the move, if one did. */
  readonly from?: Cell;
  readonly cell: Cell;
}

/** What one snake plans to do from where it lies. */
export interface PlannedPath {
  /** The id of the snake. */
  readonly snake: number;
  /** The cell that its head has just left, from which the line starts while the snake slides. */
  readonly neck: Cell;
  /** From its head onward. It has the head alone if the snake planned no further than its step. */
  readonly cells: Trail;
  /** `leading` is the shortest of the routes that are `hunting` the food. */
  readonly role: 'leading' | 'hunting' | 'waiting';
  /**
   * Whether its last cell holds the food or the snake's own tail, which its arrow
   * must not hide.
   */
  readonly stopsShort: boolean;
  /** The cells in which it will lie down, if it is on its way to the nest. */
  readonly room?: readonly Cell[];
}

/** Everything drawn over a board. */
export interface Marks {
  /** The plans of the snakes that are awake. */
  readonly plans?: readonly PlannedPath[];
  /** The one route that is being explained, or the moves to come in the Replay. */
  readonly path?: Trail;
  /** The step that a snake is about to take, on the board as it saw it. */
  readonly move?: Trail;
  /** Ways by which snakes can get back to their tails. */
  readonly waysBack?: readonly Trail[];
  /** Cells that no other snake may enter. */
  readonly reserved?: readonly Cell[];
  /** Cells that others have reserved, while one snake is followed. */
  readonly reservedByOthers?: readonly Cell[];
  /** The cells that A* expanded, in order. */
  readonly explored?: readonly Cell[];
  readonly search?: SearchState;
  /** A route that failed the check. */
  readonly refused?: Trail;
  /** The cells of it that others have reserved. */
  readonly blocked?: readonly Cell[];
  /** The neighbour's way back that it would cut. */
  readonly cut?: Trail;
  /** Every cell that a snake could enter, when none is safe. */
  readonly unsafe?: readonly Cell[];
  readonly ghosts?: readonly GhostMark[];
  /** The ids of the snakes that a sentence names. */
  readonly named?: readonly number[];
  /** The empty cells round the food of a lost game. */
  readonly pocket?: readonly Cell[];
  /** Where the last meal of a lost game was eaten. */
  readonly lastMeal?: Cell;
  readonly crashes?: readonly Crash[];
  readonly coordinates?: boolean;
}

/**
 * A board in view, as plain data that never changes. It is what the view draws, and what a click,
 * a drag or a copy acts on. While a followed snake is paused, it is the board as that snake saw it.
 */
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
  /**
   * What the viewer has just asked to see, for a camera to close in on if it is too
   * small to read.
   */
  readonly focus?: Region;
}

/** A rectangle: of cells on a board, or of pixels on the canvas. */
export interface Region extends Size {
  readonly x: number;
  readonly y: number;
}

/** A few words for the viewer: a caption, the reason for a move, or an ending. */
export interface Message {
  readonly title?: string;
  readonly text?: string;
  readonly tone?: 'triumph' | 'alarm';
}
