/**
 * Where the viewer is in a game. It is a part of the page's state. The game's clock and the
 * commands that follow a snake change it directly, so it is always up to date.
 */
export interface Place {
  /** The tick that is on show, or that a seek is heading for. */
  tick: number;
  /** The furthest tick that the viewer has been to. */
  furthest: number;
  isPaused: boolean;
  /** The id of the followed snake, which may not be born yet. */
  followed?: number;
  /** The index of the board that it was picked on. Unset, it is the last board. */
  boardIndex?: number;
  /**
   * Set while the viewer steps through the followed snake's search. Going to another
   * tick ends it.
   */
  search?: OpenSearch;
}

/** How far the viewer has stepped through a snake's search. */
export interface OpenSearch {
  /** Counted from 1. */
  readonly step: number;
  /** Whether it is the real search, or the same one run with no estimate. */
  readonly hasEstimate: boolean;
}

/** The place at which a game begins. */
export function atStart(isPaused = false): Place {
  return { tick: 0, furthest: 0, isPaused };
}
