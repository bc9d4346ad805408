import { type Span, spansOf } from './span';

/**
 * Letters and digits in a row. An apostrophe does not split `I'd` into a word and a move. Millions
 * of moves are matched in pieces, because a single match would overflow the stack.
 */
const WORD = /[\p{L}\p{M}\p{N}_]{1,100000}(?:(?<=\p{L})['’]\p{Ll}+)?/gu;

/** A line as far as the `=` before a quoted or bracketed list, such as `int d[4] =` or `d = r`. */
const LABEL = /^ *[a-z_][^=\n"']*=(?=.*["'`([{])(?: *[a-z](?=#?["']))?/gim;
/** A length that is part of a name, as in `[2]int`. */
const LENGTH = /\[\d+\](?=[a-z])/gi;
/** A number that is neither such a length nor part of a word, and so cannot be in a label. */
const FREE_NUMBER = /\b\d+(?![\d\]])/;

/** The words and numbers of a text, apart from those that only give a list its name. */
export function wordsOf(text: string): Span[] {
  const unlabelled = text
    .replace(LABEL, (label) => (FREE_NUMBER.test(label) ? label : blank(label)))
    .replace(LENGTH, blank);
  return spansOf(unlabelled, WORD);
}

/** As many spaces as a text has characters. Put in its place, they keep every offset true. */
export function blank(text: string): string {
  return ' '.repeat(text.length);
}
