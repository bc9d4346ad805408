import type { Notices } from '../../playback/notices';
import { byId, element, patch, type Refresh, whenChanged } from './dom';

/** What a field stands for. */
export interface Binding {
  /** The value in force, as it is written. */
  read(): string;
  /** Whether that value is changing by itself just now, as the tick of a game that plays does. */
  isRunning?(): boolean;
  /** Takes a typed value, or changes nothing and returns why not. */
  commit(text: string): string | undefined;
}

/**
 * A field that shows the value in force unless the viewer is changing it. Enter or leaving commits
 * the typing, and Esc drops it. A refused value stays, with its message beside it, for as long as
 * that problem stands.
 */
export function mountField(
  id: string,
  notices: Notices,
  { read, isRunning, commit }: Binding,
): Refresh {
  const field = byId<HTMLInputElement | HTMLSelectElement>(id);
  const message = element('p', { id: `${id}-refusal`, className: 'refusal', hidden: true });
  let isBeingTyped = false;
  field.after(message);
  field.setAttribute('aria-describedby', message.id);

  function take(): void {
    isBeingTyped = false;
    const refusal = commit(field.value);
    if (refusal) notices.report(id, refusal);
    else notices.withdraw(id);
  }

  function drop(): void {
    isBeingTyped = false;
    notices.withdraw(id);
  }

  function selectText(): void {
    if (field instanceof HTMLInputElement) field.select();
  }

  field.addEventListener('focus', selectText);
  field.addEventListener('input', () => {
    isBeingTyped = true;
    notices.withdraw(id);
  });
  field.addEventListener('change', () => {
    if (isBeingTyped) take();
  });
  (field as HTMLElement).addEventListener('keydown', ({ key }) => {
    if (key !== 'Enter' && key !== 'Escape') return;
    if (key === 'Enter') take();
    else drop();
    if (!notices.problemWith(id)) field.blur();
  });
  // Typing that ends as it began is no change, and so is never taken.
  field.addEventListener('blur', () => {
    isBeingTyped = false;
  });
  addEventListener('popstate', drop);

  // A new value from elsewhere takes the place of a refused one.
  const replaceRefused = whenChanged(
    () => [isRunning?.() ? undefined : read()],
    () => notices.withdraw(id),
  );
  return () => {
    replaceRefused();
    const refusal = notices.problemWith(id);
    patch(message, { textContent: refusal ?? '', hidden: !refusal });
    patch(field, { ariaInvalid: refusal ? 'true' : null });
    if (isBeingTyped || refusal || field.value === read()) return;
    field.value = read();
    if (document.activeElement === field) selectText();
  };
}
