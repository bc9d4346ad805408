import { describeEnding, describeSum } from '../logic/puzzle/describe';
import { diagnose } from '../logic/puzzle/diagnosis';
import type { Showcase } from '../logic/show/showcase';
import { byId, element, readWhole, type Refresh, whenChanged, write } from './dom';

/** The puzzle's final score and ending, and the answer to "I got another score". */
export function mountScoreCard(showcase: Showcase): Refresh {
  const field = byId<HTMLInputElement>('got');
  const answer = byId('diagnosis');

  function explain(got: number): HTMLElement[] {
    const { game, outcome, playback } = showcase.replay;
    const { lines, suspects } = diagnose(game, outcome, got);
    const moves = new Set(suspects.map(({ departsAt }) => departsAt));
    return [
      ...lines.map((line) => element('p', {}, line)),
      ...[...moves].map((move) =>
        element('button', { onclick: () => playback.goTo(move) }, `Show move ${move}`),
      ),
    ];
  }

  byId('got-form').addEventListener('submit', (event) => {
    event.preventDefault();
    const got = readWhole(field.value);
    showcase.problems =
      got === undefined
        ? [`The score is "${field.value}", but it must be a whole number from 0.`]
        : [];
    answer.replaceChildren(...(got === undefined ? [] : explain(got)));
  });

  return whenChanged(
    () => [showcase.replay],
    () => {
      const { outcome, tailNotice } = showcase.replay;
      write('sum', describeSum(outcome));
      write('ending', describeEnding(outcome));
      write('tail-notice', tailNotice ?? '');
      answer.replaceChildren();
    },
  );
}
