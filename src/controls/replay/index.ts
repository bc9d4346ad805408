import type { Page } from '../../playback/page/page';
import { type Refresh, together } from '../common/dom';
import { mountSetting } from '../common/settings-form';
import { MoveList } from './move-list';
import type { PuzzleForm } from './puzzle-form';
import { mountScoreCard } from './score-card';

/** The Replay's own controls: the puzzle and its tail rule, the score, and the list of moves. */
export function mountReplayControls(page: Page, form: PuzzleForm): Refresh {
  const moves = new MoveList(page.replay);
  return together(
    mountSetting(page, 'puzzleTail', { read: () => page.replay.scored.game.tail }),
    () => form.refresh(),
    mountScoreCard(page, form),
    () => moves.refresh(),
  );
}
