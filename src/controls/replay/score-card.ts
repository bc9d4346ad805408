import { describeEnding, describeReading, describeSum } from '../../logic/puzzle/describe';
import { diagnose } from '../../logic/puzzle/diagnosis';
import { parseSetting } from '../../logic/settings';
import type { ReplayPlayback } from '../../playback/replay/replay-playback';
import { byId, element, type Refresh, whenChanged, write } from '../common/dom';
import type { PuzzleForm } from './puzzle-form';

/** With this many moves a diagnosis takes long enough to be announced. */
const SLOW_FROM = 20_000;

/** What was read, its final score and ending, and the answer to "I got another score". */
export function mountScoreCard(replay: ReplayPlayback, form: PuzzleForm): Refresh {
  const [gotField, atField] = ['got', 'got-at'].map((id) => byId<HTMLInputElement>(id));
  const answer = byId('diagnosis');
  const { notices } = replay.address;

  function explain(): void {
    const { game, clock } = replay.scored;
    const [got, at] = [gotField, atField].map(({ value }) => parseSetting('tick', value));
    if (got === undefined) return refuse('score', gotField, 'a whole number from 0');
    if (atField.value.trim() && (at ?? Infinity) > game.moves.length) {
      return refuse('move', atField, `from 0 to ${game.moves.length}, or left empty`);
    }
    notices.problems = [];
    const { lines, explanations } = diagnose(game, got, at);
    answer.replaceChildren(...lines.map((line) => element('p', {}, line)));
    for (const move of new Set(explanations.map(({ departsAt }) => departsAt))) {
      answer.append(element('button', { onclick: () => clock.goTo(move) }, `Show move ${move}`));
    }
    answer.scrollIntoView({ block: 'nearest' });
  }

  function refuse(name: string, { value }: HTMLInputElement, allowed: string): void {
    notices.problems = [`The ${name} is "${value}", but it must be ${allowed}.`];
    answer.replaceChildren(element('p', { className: 'refusal' }, ...notices.problems));
  }

  byId('got-form').addEventListener('submit', (event) => {
    event.preventDefault();
    if (!form.isScored && !form.submit()) return;
    // A new score clears the answer, so it has to be on show before the answer is.
    refresh();
    const isSlow = replay.scored.game.moves.length > SLOW_FROM;
    notices.announce(isSlow ? 'Trying each mistake…' : '', explain);
  });

  function showResult(): void {
    const { game, outcome } = replay.scored;
    const cautions = form.isScored ? replay.cautions : [];
    write('result-title', form.isScored ? 'Final score' : 'Not the score of the text above');
    byId('result').classList.toggle('stale', !form.isScored);
    write('sum', describeSum(outcome));
    write('ending', describeEnding(outcome));
    write('reading', `${replay.name}: ${describeReading(game)}`);
    byId('cautions').replaceChildren(...cautions.map((text) => element('p', {}, text)));
    answer.replaceChildren();
  }
  const refresh = whenChanged(() => [replay.scored, replay.name, form.isScored], showResult);
  return refresh;
}
