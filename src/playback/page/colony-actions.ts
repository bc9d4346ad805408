import type { AiName } from '../../logic/ai/ai-list';
import { type Position, startFault } from '../../logic/colony/position';
import type { Cell } from '../../logic/core/grid';
import { printSetting } from '../../logic/settings';
import { positionOf } from '../colony/board-in-view';
import { LESSONS, lessonOpening } from '../colony/lessons';
import type { Recording } from '../colony/recording';
import { atStart, type Place } from '../place';
import { choicesIn, resolve, withChoices } from './choices';
import type { Page } from './page';
import {
  type FileSet,
  newColony,
  type PageState,
  type Query,
  seedOf,
  shownColony,
  withColony,
} from './state';

/** Starts a new game with some settings changed. A pause stays. */
export function startGame(page: Page, changes: Query): void {
  const { state, host } = page;
  const { isPaused, followed } = shownColony(state).place;
  const place = { ...atStart(isPaused), followed };
  if ('size' in changes || 'snakes' in changes) return resize(page, changes, atStart(isPaused));
  if (!('tail' in changes)) return restartWith(page, state, changes, place);

  // The rule is also that of any AIs beside recordings, which stay, and that of the Replay.
  const next = withColony(withChoices(state, changes, host.defaults), { place });
  page.restart(next, 'colony', 'replay');
}

/** Plays the next seed. */
export function playNextSeed(page: Page): void {
  const seed = String(seedOf(page.state, page.settingsIn.colony, 1));
  restartWith(page, page.state, { seed }, atStart());
}

/** Follows an ending with the next seed, or with the same recordings again. */
export function autoRestart(page: Page): void {
  const { state, settingsIn, host } = page;
  const next = withColony(state, { place: atStart() });
  // A seed that the URL names must stay the one in play. Any other is kept out of the URL.
  if (choicesIn('colony', state).seed === undefined || settingsIn.colony.seed === 'random') {
    return page.restartByItself(withColony(next, { restarts: shownColony(state).restarts + 1 }));
  }
  const seed = String(seedOf(state, settingsIn.colony, 1));
  page.restartByItself(withChoices(next, { seed }, host.defaults));
}

/** Has these AIs play side by side, or beside the recordings. The viewer's place stays. */
export function playWith(page: Page, ais: readonly AiName[]): void {
  const { state, colony, host, notices } = page;
  const hasRecordings = colony.match.recordings.length > 0;
  if (hasRecordings && ais.length > 0 && colony.match.freeBoards === 0) {
    return notices.tell('Our AIs need a free board, and a legal first state to start from.');
  }
  const changes = hasRecordings ? { rivals: ais.join() || undefined } : lineupOf(ais);
  const place = { ...shownColony(state).place, boardIndex: undefined, search: undefined };
  page.restart(withColony(withChoices(state, changes, host.defaults), { place }), 'colony');
}

/** Starts a game from a drawing that the viewer opened. */
export function openDrawing(page: Page, board: Position): void {
  const { isPaused } = shownColony(page.state).place;
  const own: PageState = { ...page.state, scene: 'colony', lesson: undefined };
  restartWith(page, own, startingFrom(board), atStart(isPaused));
}

/** Starts a game from a board in view, with its food moved to a cell if that is empty. */
export function moveFood(page: Page, board: number, cell: Cell): void {
  const { colony, state, notices } = page;
  const snapshot = colony.snapshots[board];
  if (cell === snapshot.food) return;
  const position = positionOf({ ...snapshot, food: cell });
  const fault = startFault(position);
  if (fault) return notices.tell(fault);

  const changes = { ...startingFrom(position), seed: String(page.seed), tail: colony.match.tail };
  const { followed, boardIndex } = shownColony(state).place;
  restartWith(page, state, changes, { ...atStart(true), followed, boardIndex });
  notices.tell('The food is moved, so a new game starts from this board.');
}

/** Plays logs and traces that the viewer picked. AIs that were side by side play beside them. */
export function openRecordings(page: Page, files: FileSet, recordings: readonly Recording[]): void {
  const { state, host } = page;
  const { rivals = state.chosen.compare } = state.chosen;
  const place = atStart(shownColony(state).place.isPaused);
  const colony = { ...state.colony, files, servedAs: undefined, place };
  const own: PageState = { ...state, scene: 'colony', lesson: undefined, colony };
  page.keep(files, recordings);
  page.restart(withChoices(own, { rivals }, host.defaults), 'colony');
  page.colony.tellVerdicts(recordings);
}

/** Goes back from recordings to a game of ours. */
export function closeRecordings(page: Page): void {
  restartWith(page, page.state, {}, atStart(page.colony.clock.isPaused));
}

/** Opens a lesson over the viewer's own game. `index` counts from 0. */
export function openLesson(page: Page, index: number): void {
  const colony = newColony(page.state.colony.drawnSeed, lessonOpening());
  const lesson = { index: index % LESSONS.length, changes: {}, colony };
  page.restart({ ...page.state, scene: 'colony', lesson }, 'colony');
}

/** Closes the lesson, which uncovers the viewer's own game as it was. */
export function closeLesson(page: Page): void {
  page.restart({ ...page.state, lesson: undefined }, 'colony');
}

/** Starts a game of ours in place of any recordings. */
function restartWith(page: Page, state: PageState, changes: Query, place: Place): void {
  const { host } = page;
  let next = withChoices(state, { ...changes, rivals: undefined }, host.defaults);
  next = withColony(next, { files: undefined, place });
  if ('seed' in changes) next = withColony(next, newColony(host.randomSeed(), place));
  if ('board' in changes) next = withColony(next, { servedAs: undefined });
  page.restart(next, 'colony');
}

/** A drawn board decides the size and the snakes, so it ends here, and with it any lesson. */
function resize(page: Page, changes: Query, place: Place): void {
  const { board, size } = page.settingsIn.colony;
  const resized = { ...(board && { size: printSetting(size) }), ...changes, board: undefined };
  restartWith(page, { ...page.state, lesson: undefined }, resized, place);

  const { settings, refused } = resolve(page.host.defaults, page.state.chosen);
  if (refused.some(({ name }) => name === 'snakes')) {
    page.notices.tell(`Only ${settings.snakes} starting snakes fit on this board.`);
  }
}

function startingFrom(board: Position): Query {
  return { board: printSetting(board), size: undefined, snakes: undefined };
}

function lineupOf(ais: readonly AiName[]): Query {
  if (ais.length > 1) return { compare: ais.join() };
  return ais.length === 1 ? { compare: undefined, ai: ais[0] } : { compare: undefined };
}
