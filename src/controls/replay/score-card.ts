import { describeEnding, describeReading, describeSum } from '../../logic/puzzle/describe';
import { diagnose } from '../../logic/puzzle/diagnosis';
import { parseSetting } from '../../logic/settings';
import type { Page } from '../../playback/page/page';
import type { ReplayPlayback } from '../../playback/replay/replay-playback';
import { byId, element, type Refresh, whenChanged, write } from '../common/dom';
import type { PuzzleForm } from './puzzle-form';

/** With this many moves a diagnosis takes long enough to be announced. */
const SLOW_FROM = 20_000;
const TOPIC = 'diagnosis';

/** What was read, its final score and ending, and the answer to "I got another score". */
export function mountScoreCard(page: Page, form: PuzzleForm): Refresh {
  const { replay, notices } = page;
  const refresh = whenChanged(
    () => [replay.scored, replay.name, form.isScored],
    () => showResult(replay, form.isScored),
  );
  byId('got-form').addEventListener('submit', (event) => {
    event.preventDefault();
    if (!form.isScored && !form.submit()) return;
    // A new score clears the answer, so it has to be on show before the answer is.
    refresh();
    const isSlow = replay.scored.game.moves.length > SLOW_FROM;
    notices.announce(isSlow ? 'Trying each mistake…' : '', () => explain(page));
  });
  return refresh;
}

function showResult({ scored, name, cautions }: ReplayPlayback, isScored: boolean): void {
  const { game, outcome } = scored;
  const shownCautions = isScored ? cautions : [];
  write('result-title', isScored ? 'Final score' : 'Not the score of the text above');
  byId('result').classList.toggle('stale', !isScored);
  write('sum', describeSum(outcome));
  write('ending', describeEnding(outcome));
  write('reading', `${name}: ${describeReading(game)}`);
  byId('cautions').replaceChildren(...shownCautions.map((text) => element('p', {}, text)));
  byId('diagnosis').replaceChildren();
}

/** Names the mistakes that give the score in the form, or says why that cannot be read. */
function explain({ replay, notices }: Page): void {
  const { game } = replay.scored;
  const answer = byId('diagnosis');
  const gotText = byId<HTMLInputElement>('got').value;
  const moveText = byId<HTMLInputElement>('got-at').value;
  // A score and a move are whole numbers from 0, as a tick is.
  const got = parseSetting('tick', gotText);
  const move = parseSetting('tick', moveText);
  const isMoveAllowed = move === undefined ? moveText.trim() === '' : move <= game.moves.length;

  function refuse(name: string, given: string, allowed: string): void {
    const refusal = `The ${name} is "${given}", but it must be ${allowed}.`;
    notices.report(TOPIC, refusal);
    answer.replaceChildren(element('p', { className: 'refusal' }, refusal));
  }
  if (got === undefined) return refuse('score', gotText, 'a whole number from 0');
  if (!isMoveAllowed) {
    return refuse('move', moveText, `from 0 to ${game.moves.length}, or left empty`);
  }

  notices.withdraw(TOPIC);
  const { lines, explanations } = diagnose(game, got, move);
  answer.replaceChildren(...lines.map((line) => element('p', {}, line)));
  for (const departure of new Set(explanations.map(({ departsAt }) => departsAt))) {
    const onclick = (): void => replay.clock.goTo(departure);
    answer.append(element('button', { onclick }, `Show move ${departure}`));
  }
  answer.scrollIntoView({ block: 'nearest' });
}
