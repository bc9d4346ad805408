import type { Point } from '../../core/grid';
import { InputError, placeAt } from '../../core/input-error';
import { grouped } from '../../core/numbers';
import { NUMBERS, tokensOf } from './tokens';

const MOST_NOTES = 10;
const LONGEST_QUOTE = 100;
/** Tokens that were not taken, as far as a line end that follows no comma or opening bracket. */
const LEFT_OVER = /[^\n ][^ ]*?(?=$| |(?<![,([{])\n)/g;

/**
 * The tokens of a text, and their account: any that is not taken into the game or refused is
 * noted. A method's `start` and `end` are tokens: the first, and the one after the last.
 */
export class Source {
  /** A character for each token, so that `fruit = [(3, 5)]` is `k=[(p)]`. */
  readonly shape: string;
  readonly starts: number[] = [];
  private readonly ends: number[] = [];
  /** The shape, with a space for each token that is taken. */
  private readonly left: string[] = [];
  private readonly remarks: { start: number; end: number; verdict: string }[] = [];

  constructor(readonly text: string) {
    for (const [kind, start, end] of tokensOf(text)) {
      this.left.push(kind);
      this.starts.push(start);
      this.ends.push(end);
    }
    this.shape = this.left.join('');
  }

  written(start: number, end = start + 1): string {
    return this.text.slice(this.starts[start], this.ends[end - 1]);
  }

  /** The first and the last number in some tokens. A lone one stands for both. */
  pair(start: number, end?: number): Point {
    const numbers = this.written(start, end).replaceAll('−', '-').match(NUMBERS) ?? [];
    return [parseFloat(numbers[0] ?? ''), parseFloat(numbers[numbers.length - 1])];
  }

  /** Takes tokens into the game, comments apart. */
  take(start: number, end = start + 1): void {
    for (let at = start; at < end; at++) {
      if (this.left[at] === 'p' && /[#/%]|--/.test(this.written(at))) {
        this.remarks.push({ start: at, end: at + 1, verdict: `is read as ${this.pair(at)}` });
      }
      if (this.left[at] !== 'c') this.left[at] = ' ';
    }
  }

  /** Takes tokens into the game, with a note that says for what. */
  takeFor(meaning: string, start: number, end = start + 1): void {
    this.take(start, end);
    this.remarks.push({ start, end, verdict: `is taken for ${meaning}` });
  }

  /** Throws an {@link InputError} that quotes tokens, or only their character at `index`. */
  refuse(verdict: string, start: number, end?: number, index?: number): never {
    const text = this.written(start, end);
    const place = placeAt(this.text, this.starts[start] + (index ?? 0));
    throw new InputError(`${quote(index === undefined ? text : text[index])} ${verdict}.`, place);
  }

  /** The first few verdicts and skipped stretches, each with its line, then a count of the rest. */
  notes(): string[] {
    const all = [...this.remarks];
    for (const { 0: left, index: start } of this.left.join('').matchAll(LEFT_OVER)) {
      const end = start + left.trimEnd().length;
      if (/[\w#?*&-]/.test(left)) all.push({ start, end, verdict: 'is skipped' });
    }
    all.sort((a, b) => a.start - b.start);
    return all.slice(0, MOST_NOTES + 1).map(({ start, end, verdict }, index) => {
      if (index === MOST_NOTES) end = all[all.length - 1].end;
      const first = placeAt(this.text, this.starts[start]).line;
      const last = placeAt(this.text, this.ends[end - 1] - 1).line;
      const lines = first === last ? `Line ${first}` : `Lines ${first} to ${last}`;
      if (index === MOST_NOTES) return `${lines}: ${grouped(all.length - index)} more to note.`;
      return `${lines}: ${quote(this.written(start, end))} ${verdict}.`;
    });
  }
}

/** Text as a message shows it: on one line, cut short, and safe to print on a terminal. */
function quote(text: string): string {
  const code = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  if (/^\p{C}$/u.test(text)) return `the character U+${code}`;
  const shown = text.slice(0, LONGEST_QUOTE).replace(/[\s\p{C}]+/gu, ' ');
  return `"${shown.trim()}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}
