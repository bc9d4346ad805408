import type { Notices } from '../../playback/notices';
import { byId, element, together, whenChanged, write } from './dom';

/** A remark stays this long, and longer by its length. */
const REMARK_MS = { least: 2500, perCharacter: 50 };

/** Shows problems and passing remarks over the canvas, where they move nothing else. */
export function showNotices(notices: Notices): void {
  let fading: number | undefined;

  function showProblems(): void {
    // The banner of a crash must stay, as nothing else works any more.
    if (!byId('restart').hidden) return;
    const paragraphs = notices.problems.map(({ text }) => element('p', {}, text));
    byId('problems').hidden = paragraphs.length === 0;
    byId('problem-text').replaceChildren(...paragraphs);
  }

  function showRemark(): void {
    const { text } = notices.remark;
    const ms = REMARK_MS.least + REMARK_MS.perCharacter * text.length;
    write('status', text);
    clearTimeout(fading);
    fading = window.setTimeout(() => write('status', ''), ms);
  }

  byId('dismiss').addEventListener('click', () => notices.withdrawAll());
  notices.afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));
  notices.onChange = together(
    whenChanged(() => [notices.problems], showProblems),
    whenChanged(() => [notices.remark], showRemark),
  );
}
