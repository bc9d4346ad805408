import type { ReplayPlayback } from '../../playback/replay/replay-playback';
import { type Refresh, together } from '../shared/dom';
import { mountSetting } from '../shared/settings-form';
import { mountMoveList } from './move-list';
import type { PuzzleForm } from './puzzle-form';
import { mountScoreCard } from './score-card';

/** The Replay's own controls, round the form that its puzzle goes into. */
export function mountReplayControls(replay: ReplayPlayback, form: PuzzleForm): Refresh {
  return together(
    () => form.refresh(),
    mountSetting(replay.address, 'puzzleTail', () => replay.scored.game.tail),
    mountScoreCard(replay, () => form.isScored),
    mountMoveList(replay),
  );
}
