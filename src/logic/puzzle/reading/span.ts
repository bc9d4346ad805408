import { InputError, placeAt } from '../../core/input-error';
import { excerpt } from '../../core/text-stream';

/** What a byte that is not UTF-8 has become in the text. */
export const UNDECODED = '\uFFFD';

/** A piece of a puzzle's text, and the offset at which it starts. */
export interface Span {
  readonly text: string;
  readonly start: number;
}

/** The offset just past a span. */
export function endOf({ text, start }: Span): number {
  return start + text.length;
}

/** Every match of a global pattern in a text. */
export function spansOf(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), (match) => ({ text: match[0], start: match.index }));
}

/** The first match of a pattern in a text, if there is one. */
export function firstSpanOf(text: string, pattern: RegExp): Span | undefined {
  const match = pattern.exec(text);
  return match ? { text: match[0], start: match.index } : undefined;
}

/** An error at the place of the `culprit`, whose message quotes it and goes on with `complaint`. */
export function refusal(text: string, culprit: Span, complaint: string): InputError {
  return new InputError(`${nameOf(culprit.text)} ${complaint}`, placeAt(text, culprit.start));
}

function nameOf(culprit: string): string {
  const shown = culprit.trim().replace(/\s+/g, ' ');
  if (shown === '') return 'The spacing here';
  if (shown === UNDECODED) return 'A byte that is not UTF-8';
  return `"${excerpt(shown)}"`;
}
