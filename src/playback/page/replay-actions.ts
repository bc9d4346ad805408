import { atStart } from '../place';
import { type Draft, withFinalBreak } from '../replay/draft';
import { withChoices } from './choices';
import type { Page } from './page';
import type { PageState } from './state';

/**
 * Scores a puzzle that the viewer gave, and shows it in the Replay.
 *
 * @throws An `InputError` if the puzzle is refused. Then nothing has changed.
 */
export function openPuzzle(page: Page, draft: Draft, fileName?: string): void {
  const { state, replay, host } = page;
  const text = withFinalBreak(draft.text);
  replay.score({ text, size: draft.size });

  const isSameText = text === replay.asked.text;
  const place = atStart(isSameText && replay.clock.isPaused);
  const given = { text: text === host.samples.example ? undefined : text, fileName };
  const source = isSameText && !fileName ? state.replay : given;
  const next: PageState = { ...state, scene: 'replay', replay: { ...source, place } };
  const puzzleSize = draft.size.trim() || undefined;
  page.restart(withChoices(next, { puzzleSize }, host.defaults), 'replay');
}
