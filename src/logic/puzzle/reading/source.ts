import { InputError, placeAt } from '../../core/input-error';
import { grouped } from '../../core/numbers';

/** A stretch of the text, as offsets. `end` is the first character after it. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Something to say of a span. `verdict` follows the span's text, as in `"Day 8" is skipped`. */
export interface Remark extends Span {
  readonly verdict: string;
}

const MOST_NOTES = 10;
const LONGEST_QUOTE = 40;

/** The text as the user gave it, and all that its reading has to tell them. */
export class Source {
  readonly text: string;
  private readonly remarks: Remark[] = [];

  constructor(text: string) {
    this.text = text;
  }

  /** Leaves a span out of the game, with a note. */
  skip(span: Span): void {
    this.note(span, 'is skipped');
  }

  note({ start, end }: Span, verdict: string): void {
    this.remarks.push({ start, end, verdict });
  }

  /** Throws an {@link InputError} that quotes the span and points at it. */
  refuse({ start, end }: Span, verdict: string): never {
    throw new InputError(this.sentence({ start, end, verdict }), placeAt(this.text, start));
  }

  /** The first few notes in the order of the text, each with its line, then a count of the rest. */
  notes(): string[] {
    const remarks = this.remarks.sort((a, b) => a.start - b.start);
    const notes = remarks
      .slice(0, MOST_NOTES)
      .map((remark) => `${this.linesOf(remark)}: ${this.sentence(remark)}`);
    if (remarks.length <= MOST_NOTES) return notes;
    const rest = { start: remarks[MOST_NOTES].start, end: remarks[remarks.length - 1].end };
    return [
      ...notes,
      `${this.linesOf(rest)}: ${grouped(remarks.length - MOST_NOTES)} more to note.`,
    ];
  }

  private linesOf({ start, end }: Span): string {
    const [first, last] = [start, end - 1].map((offset) => placeAt(this.text, offset).line);
    return first === last ? `Line ${first}` : `Lines ${first} to ${last}`;
  }

  private sentence({ start, end, verdict }: Remark): string {
    return `${quote(this.text.slice(start, end))} ${verdict}.`;
  }
}

/** Text as a message shows it: on one line, cut short, and safe to print on a terminal. */
function quote(text: string): string {
  if (/^\p{C}$/u.test(text)) {
    return `the character U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  }
  const shown = text.slice(0, LONGEST_QUOTE).replace(/[\s\p{C}]+/gu, ' ');
  return `"${shown.replace(/^[ "]+|(?<=.)[ ",]+$/g, '')}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}
