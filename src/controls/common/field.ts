import type { Notices } from '../../playback/notices';
import { byId, element, patch, type Refresh, whenChanged } from './dom';

/** What a field stands for. */
export interface Binding {
  /** The value in force, as it is written. */
  read(): string;
  /** Takes a typed value, or changes nothing and returns why not. */
  commit(text: string): string | undefined;
}

/**
 * A field that shows the value in force unless the viewer is changing it. Enter or leaving commits
 * the typing, and Esc drops it. A refused value stays, with its message beside it, until it is edited.
 */
export function mountField(id: string, notices: Notices, { read, commit }: Binding): Refresh {
  const field = byId<HTMLInputElement>(id);
  const message = element('p', { id: `${id}-refusal`, className: 'refusal', hidden: true });
  let isTyped = false;
  field.after(message);
  field.setAttribute('aria-describedby', message.id);

  function mark(refusal = ''): void {
    notices.problems = notices.problems.filter((text) => text !== message.textContent);
    if (refusal) notices.addProblem(refusal);
    patch(message, { textContent: refusal, hidden: !refusal });
    field.ariaInvalid = refusal ? 'true' : null;
  }
  function take(): void {
    mark(commit(field.value));
    isTyped = false;
  }

  field.addEventListener('input', () => {
    isTyped = true;
    mark();
  });
  field.addEventListener('change', () => isTyped && take());
  field.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter') take();
    else if (key === 'Escape') mark();
    else return;
    isTyped = false;
    if (message.hidden) field.blur();
  });
  const select = (): unknown => field instanceof HTMLInputElement && field.select();
  field.addEventListener('focus', select);

  // A new value from elsewhere takes the place of a refused one.
  const unmark = (): unknown => message.hidden || mark();
  const replaceRefused = whenChanged(() => [read()], unmark);
  return () => {
    if (isTyped) return;
    replaceRefused();
    if (!message.hidden || field.value === read()) return;
    field.value = read();
    if (document.activeElement === field) select();
  };
}
