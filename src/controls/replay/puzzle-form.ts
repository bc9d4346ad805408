import { InputError } from '../../logic/core/input-error';
import { statesSize } from '../../logic/puzzle/format';
import { RULES } from '../../logic/settings';
import type { Page } from '../../playback/page/page';
import { openPuzzle } from '../../playback/page/replay-actions';
import { type Draft, isSameDraft } from '../../playback/replay/draft';
import { byId, patch } from '../common/dom';
import { LONGEST_SHOWN, PuzzleBox } from './puzzle-box';

/**
 * Scores the puzzle and the size that the viewer enters. It keeps them when a sample or a file
 * takes their place.
 */
export class PuzzleForm {
  /** Whether the score on show is that of what the form holds. */
  isScored = true;
  /** Opens a text that is no puzzle, such as a trace, and returns whether it was one. */
  openOther?: (text: string) => boolean;
  private readonly box = new PuzzleBox();
  private readonly size = byId<HTMLInputElement>('puzzle-size');
  private readonly message = byId('puzzle-refusal');
  /** The viewer's own puzzle, after a sample or a file has taken its place. */
  private kept: Draft | undefined;
  /** The last puzzle of the page's state that the form has taken up. */
  private takenUp: Draft | undefined;

  constructor(private readonly page: Page) {
    const { box, size } = this;
    size.title = RULES.puzzleSize.allowed;
    box.element.addEventListener('input', () => this.noteEdit());
    box.element.addEventListener('paste', (event) => this.paste(event));
    size.addEventListener('input', () => this.noteEdit());
    size.addEventListener('change', () => {
      if (!this.isScored) this.submit(size);
    });
    size.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter' && (this.isScored || this.submit(size))) size.blur();
      if (key === 'Escape') this.fill({ text: box.text, size: page.replay.draft.size });
    });
    byId('puzzle-load').addEventListener('click', () => this.submit());
    byId('puzzle-mine').addEventListener('click', () => this.replaceWith(this.kept ?? this.draft));
    for (const [name, text] of Object.entries(page.host.samples)) {
      byId(`sample-${name}`).addEventListener('click', () => this.replaceWith({ text, size: '' }));
    }
  }

  /** Takes up a puzzle that came from elsewhere, as on loading and on Back. */
  refresh(): void {
    const { asked } = this.page.replay;
    if (asked === this.takenUp) return;
    const isAnother = !this.takenUp || !isSameDraft(asked, this.takenUp);
    this.takenUp = asked;
    // What is typed and not yet scored outlasts a restart of the same puzzle, but a refused size
    // does not.
    if (isAnother) this.put(asked);
    else this.fill({ text: this.box.text, size: asked.size });
  }

  /**
   * Scores a file or a paste.
   *
   * @throws An {@link InputError} if it is refused. The viewer's own text is then left alone.
   */
  open(text: string, name: string): void {
    const draft = this.draftOf(text);
    try {
      this.score(draft, name);
      this.put(draft);
    } catch (error) {
      if (error instanceof InputError && !this.holdsOwnText) {
        this.put(draft);
        this.refuse(error, this.box.element);
      }
      throw error;
    }
  }

  /** Scores the form, and returns whether it could. `cause` is the field that was last changed. */
  submit(cause: HTMLElement = this.box.element): boolean {
    if (this.openOther?.(this.box.text)) return false;
    try {
      this.score(this.draft);
      this.clearRefusal();
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refuse(error, cause);
      this.page.notices.report('puzzle', error.message);
      return false;
    }
  }

  private get draft(): Draft {
    return { text: this.box.text, size: this.size.value };
  }

  private get holdsOwnText(): boolean {
    const { text } = this.box;
    return text.trim() !== '' && !Object.values(this.page.host.samples).includes(text);
  }

  /** A new puzzle keeps the size that was typed for the last only if it states none. */
  private draftOf(text: string): Draft {
    const typed = this.size.value;
    return { text, size: typed && statesSize(text) ? '' : typed };
  }

  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length > LONGEST_SHOWN) {
      event.preventDefault();
      this.replaceWith(this.draftOf(text));
    } else if (this.box.isAllSelected) {
      this.size.value = this.draftOf(text).size;
    }
  }

  private replaceWith(draft: Draft): void {
    this.put(draft);
    this.submit();
  }

  private score(draft: Draft, fileName?: string): void {
    openPuzzle(this.page, draft, fileName);
    this.takenUp = this.page.replay.asked;
  }

  /** Fills the form, and keeps any puzzle of the viewer's that was in it. */
  private put(draft: Draft): void {
    if (this.holdsOwnText && !isSameDraft(draft, this.draft)) this.kept = this.draft;
    byId<HTMLButtonElement>('puzzle-mine').disabled = !this.kept;
    this.fill(draft);
  }

  private fill({ text, size }: Draft): void {
    this.box.text = text;
    this.size.value = size;
    this.clearRefusal();
  }

  private noteEdit(): void {
    this.page.notices.withdraw('puzzle');
    this.page.notices.withdraw('file');
    this.clearRefusal();
  }

  private refuse({ message, place }: InputError, cause: HTMLElement): void {
    this.clearRefusal();
    patch(this.message, { textContent: message, hidden: false });
    cause.ariaInvalid = 'true';
    if (place && cause === this.box.element) this.box.select(place);
  }

  private clearRefusal(): void {
    patch(this.message, { textContent: '', hidden: true });
    this.box.element.ariaInvalid = null;
    this.size.ariaInvalid = null;
    this.isScored = isSameDraft(this.draft, this.page.replay.draft);
  }
}
