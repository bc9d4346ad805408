import type { Place } from '../../logic/core/input-error';
import { byId } from '../common/dom';

/** A text box with more than this in it makes the whole page sluggish. */
export const LONGEST_SHOWN = 100_000;

/**
 * The text box into which a puzzle is typed or pasted. It holds a text of any length, but shows
 * only one that is short enough.
 */
export class PuzzleBox {
  readonly element = byId<HTMLTextAreaElement>('puzzle-text');
  private unshown: string | undefined;

  constructor() {
    this.element.addEventListener('input', () => {
      this.unshown = undefined;
    });
  }

  /** The text that it holds. */
  get text(): string {
    return this.unshown ?? this.element.value;
  }

  set text(text: string) {
    const isShown = text.length <= LONGEST_SHOWN;
    this.unshown = isShown ? undefined : text;
    this.element.value = isShown ? text : '';
    this.element.placeholder = isShown
      ? 'Paste a game here, or drop its file on the page.'
      : 'This puzzle is too long to show here.';
  }

  /** Whether a paste would replace all of the text. */
  get isAllSelected(): boolean {
    const { selectionStart, selectionEnd, value } = this.element;
    return selectionEnd - selectionStart === value.length;
  }

  /** Selects the number or the sign at a place in the text, and scrolls to it. */
  select({ line, column }: Place): void {
    const { element: box, unshown } = this;
    if (unshown) return;
    // The lines of a text box all end in LF.
    const linesBefore = box.value.split('\n', line - 1);
    const start = linesBefore.reduce((offset, { length }) => offset + length + 1, column - 1);
    const [token = ''] = /^[-\d.,x]+|^./su.exec(box.value.slice(start)) ?? [];
    // Taking the focus is what scrolls a box to its caret.
    box.blur();
    box.setSelectionRange(start, start);
    box.focus();
    box.setSelectionRange(start, start + token.length);
  }
}
