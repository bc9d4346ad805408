import { printLink } from './link';
import type { ColonyState, PageState, Query, ReplayState } from './state';

/** One step of the browser's history. */
export interface Entry {
  /** The parameters of its URL. */
  readonly query: Query;
  /** The whole state, which has more than a URL should hold. A link from elsewhere has none. */
  readonly state?: PageState;
  /** The texts that were too long to keep, by the names of their settings. */
  readonly lost?: readonly string[];
}

/** Browsers refuse to keep many more characters than this with a step of their history. */
const LONGEST_KEPT = 2 ** 20;

/** The step of history that keeps a state as it is now. */
export function entryOf(live: PageState): Entry {
  const { chosen, colony, replay, lesson } = live;
  const losesBoard = isTooLong(chosen.board);
  const losesPuzzle = isTooLong(replay.text);
  const state: PageState = {
    ...live,
    chosen: losesBoard ? { ...chosen, board: undefined } : chosen,
    colony: frozen(colony),
    replay: frozen(losesPuzzle ? { ...replay, text: undefined } : replay),
    lesson: lesson && { ...lesson, colony: frozen(lesson.colony) },
  };
  // What is served is read again, and so is not lost.
  const lost: string[] = [];
  if (losesBoard && !colony.servedAs) lost.push('board');
  if (losesPuzzle && !replay.servedAs) lost.push('puzzle');
  return { query: printLink(live), state, lost };
}

function isTooLong(text = ''): boolean {
  return text.length > LONGEST_KEPT;
}

/** A copy whose place stays as it is while the game plays on. */
function frozen<Game extends ColonyState | ReplayState>(game: Game): Game {
  return { ...game, place: { ...game.place } };
}
