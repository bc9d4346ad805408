import { InputError, type Place } from '../../logic/core/input-error';
import { statesSize } from '../../logic/puzzle/format';
import { RULES } from '../../logic/settings';
import {
  type Draft,
  isSameDraft,
  type ReplayPlayback,
} from '../../playback/replay/replay-playback';
import { byId, patch } from '../common/dom';

/** A text box with more than this in it makes the whole page sluggish. */
const LONGEST_SHOWN = 100_000;

/** The puzzle's text and size, which are scored together, and kept when something replaces them. */
export class PuzzleForm {
  /** Whether the score on show is that of what the form holds. */
  isScored = true;
  /** Opens a text that is no puzzle, such as a trace, and returns whether it was one. */
  openOther?: (text: string) => boolean;
  private readonly box = byId<HTMLTextAreaElement>('puzzle-text');
  private readonly size = byId<HTMLInputElement>('puzzle-size');
  private readonly message = byId('puzzle-refusal');
  /** The text, when it is too long for the box. */
  private unshown: string | undefined;
  /** The viewer's own puzzle, after a sample or a file has taken its place. */
  private kept: Draft | undefined;
  private asked: Draft | undefined;

  constructor(private readonly replay: ReplayPlayback) {
    const { box, size } = this;
    size.title = RULES.puzzleSize.allowed;
    box.addEventListener('input', () => (this.unshown = undefined));
    for (const field of [box, size]) field.addEventListener('input', () => this.mark());
    box.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (text.length > LONGEST_SHOWN) {
        event.preventDefault();
        this.replace(this.draftOf(text));
      } else if (box.selectionEnd - box.selectionStart === box.value.length) {
        size.value = this.draftOf(text).size;
      }
    });
    size.addEventListener('change', () => this.submit(size));
    size.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter' && this.submit(size)) size.blur();
      if (key === 'Escape') this.fill({ ...this.draft, size: replay.draft.size });
    });
    byId('puzzle-load').addEventListener('click', () => this.submit());
    byId('puzzle-mine').addEventListener('click', () => this.kept && this.replace(this.kept));
    for (const name of ['example', 'long'] as const) {
      byId(`sample-${name}`).addEventListener('click', () =>
        this.replace({ text: replay.samples[name], size: '' }),
      );
    }
  }

  private get draft(): Draft {
    return { text: this.unshown ?? this.box.value, size: this.size.value };
  }

  private get holdsOwnText(): boolean {
    const { text } = this.draft;
    return text.trim() !== '' && !Object.values(this.replay.samples).includes(text);
  }

  /** Takes up a puzzle that came with the address, as on loading and on Back. */
  refresh(): void {
    const { asked } = this.replay;
    if (asked === this.asked) return;
    this.asked = asked;
    if (!isSameDraft(asked, this.draft)) this.put(asked);
    this.mark();
  }

  /** Scores a file or a paste. One that is refused throws, and leaves the viewer's own text alone. */
  open(text: string, name: string): void {
    const draft = this.draftOf(text);
    try {
      this.score(draft, name);
      this.put(draft);
    } catch (error) {
      if (error instanceof InputError && !this.holdsOwnText) {
        this.put(draft);
        this.refuse(error, this.box);
      }
      throw error;
    }
  }

  /** A new puzzle keeps the size that was typed for the last only if it states none. */
  private draftOf(text: string): Draft {
    return { text, size: this.size.value && statesSize(text) ? '' : this.size.value };
  }

  private replace(draft: Draft): void {
    this.put(draft);
    this.submit();
  }

  /** Scores the form, and returns whether it could. `cause` is the field that was last changed. */
  submit(cause: HTMLElement = this.box): boolean {
    if (this.openOther?.(this.draft.text)) return false;
    try {
      this.score(this.draft);
      this.mark();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refuse(error, cause);
      this.replay.address.notices.problems = [error.message];
    }
    return this.message.hidden === true;
  }

  private score(draft: Draft, fileName?: string): void {
    this.replay.submit(draft, fileName);
    this.asked = this.replay.asked;
  }

  private refuse({ message, place }: InputError, cause: HTMLElement): void {
    const { box } = this;
    this.mark(message);
    cause.ariaInvalid = 'true';
    if (cause !== box || !place || this.unshown) return;
    const start = offsetOf(box.value, place);
    // Taking the focus is what scrolls a box to its caret.
    box.blur();
    box.setSelectionRange(start, start);
    box.focus();
    const [token = ''] = /^[-\d.,x]+|^./su.exec(box.value.slice(start)) ?? [];
    box.setSelectionRange(start, start + token.length);
  }

  private mark(refusal = ''): void {
    const { notices } = this.replay.address;
    if (!this.message.hidden) notices.problems = [];
    patch(this.message, { textContent: refusal, hidden: !refusal });
    this.box.ariaInvalid = this.size.ariaInvalid = null;
    this.isScored = isSameDraft(this.draft, this.replay.draft);
  }

  private put(draft: Draft): void {
    if (this.holdsOwnText && !isSameDraft(draft, this.draft)) this.kept = this.draft;
    byId<HTMLButtonElement>('puzzle-mine').disabled = !this.kept;
    this.fill(draft);
  }

  private fill({ text, size }: Draft): void {
    this.unshown = text.length > LONGEST_SHOWN ? text : undefined;
    this.box.value = this.unshown ? '' : text;
    this.box.placeholder = this.unshown
      ? 'This puzzle is too long to show here.'
      : 'Paste a game here, or drop its file on the page.';
    this.size.value = size;
    this.mark();
  }
}

/** Where a place is in the value of a text box, whose lines all end in LF. */
function offsetOf(text: string, { line, column }: Place): number {
  const before = text.split('\n', line - 1);
  return before.reduce((offset, { length }) => offset + length + 1, column - 1);
}
