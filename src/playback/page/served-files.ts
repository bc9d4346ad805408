import type { Position } from '../../logic/colony/position';
import { printSetting } from '../../logic/settings';
import type { Recording } from '../colony/recording';
import { atStart } from '../place';
import { withFinalBreak } from '../replay/draft';
import type { PageState } from './state';

/** What files turn out to hold when they are read. */
export type FileContent =
  | { readonly kind: 'recordings'; readonly recordings: readonly Recording[] }
  | { readonly kind: 'drawing'; readonly board: Position }
  | { readonly kind: 'puzzle'; readonly text: string };

/**
 * The state once a served file has turned out to be a drawing, which the colony then
 * starts from.
 */
export function withServedDrawing(state: PageState, name: string, board: Position): PageState {
  return {
    ...state,
    chosen: { ...state.chosen, board: printSetting(board) },
    colony: { ...state.colony, files: undefined, servedAs: name },
  };
}

/** The state once a served file has turned out to be a puzzle, or has been read again. */
export function withServedPuzzle(state: PageState, name: string, text: string): PageState {
  const { colony, replay, scene } = state;
  const served = { text: withFinalBreak(text), fileName: name, servedAs: name };
  if (replay.servedAs === name) return { ...state, replay: { ...replay, ...served } };

  // A link cannot say what its file holds, so until now the colony was waiting for it.
  const place = scene === 'colony' ? colony.place : replay.place;
  return {
    ...state,
    scene: 'replay',
    colony: { ...colony, files: undefined, place: atStart() },
    replay: { ...served, place },
  };
}
