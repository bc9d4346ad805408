import type { Notices } from '../../playback/notices';
import { byId, element, together, whenChanged, write } from './dom';

/** A remark stays this long, and longer by its length. */
const STATUS_MS = { least: 2500, perCharacter: 50 };

/** Shows problems and passing remarks over the board, where they move nothing else. */
export function showNotices(notices: Notices): void {
  let fading: number | undefined;
  const showProblems = (): void => {
    byId('problems').hidden = notices.problems.length === 0;
    byId('problem-text').replaceChildren(...notices.problems.map((text) => element('p', {}, text)));
  };
  const showStatus = (): void => {
    const { text } = notices.status;
    write('status', text);
    const ms = STATUS_MS.least + STATUS_MS.perCharacter * text.length;
    clearTimeout(fading);
    fading = window.setTimeout(() => write('status', ''), ms);
  };
  byId('dismiss').addEventListener('click', () => (notices.problems = []));
  notices.onChange = together(
    whenChanged(() => [notices.problems], showProblems),
    whenChanged(() => [notices.status], showStatus),
  );
  notices.afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));
  notices.onChange();
}
