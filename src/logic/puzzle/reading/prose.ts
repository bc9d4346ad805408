import type { Span } from './source';
import { FILLER, isMistypedMoves, NUMBER, type Token, tokensIn } from './tokens';

/** The start of a line is enough to tell prose from a list. */
const SAMPLE_LENGTH = 200;
/** Letters count one each, and numbers the same however many digits they have. */
const WEIGHTS: Partial<Record<Token['type'], number>> = { number: 1, pair: 3, sides: 3 };

/** Anything but values and filler, or the start of a word such as "Dull", or a time of day. */
const SIGN_OF_PROSE = String.raw`[^${FILLER}\dUDLRudlr]|[UDLR][udlr]|^\d\d?:\d\d[\d: ]*$`;
/** Indented JSON gives each half of a pair a line of its own. */
const LONE_NUMBER = `[ "]*${NUMBER}[ ",]*$`;
/** Only these lines are weighed, which spares a list of a million lines. */
const SUSPECT_LINE = new RegExp(`^(?=.*?(?:${SIGN_OF_PROSE}))(?!${LONE_NUMBER}).*`, 'gm');

/** Tells prose, which may be skipped, from a list with a slip in it, which must be refused. */
export class ProseFinder {
  private readonly plain: string;
  private readonly hasCapitalMoves: boolean;

  constructor(plain: string) {
    this.plain = plain;
    this.hasCapitalMoves = /\b[UDLR]{2,}\b|"[UDLR]"/.test(plain);
  }

  /** The lines of prose in a span, without their indentation. */
  *linesIn({ start, end }: Span): Generator<Span> {
    for (const { 0: text, index } of this.plain.slice(start, end).matchAll(SUSPECT_LINE)) {
      const line = trimmed(text, start + index);
      if (this.isProse(line)) yield line;
    }
  }

  /** Whether a part of a line holds something, and values are not by far the most of it. */
  isProse({ start, end }: Span): boolean {
    const sample = { start, end: Math.min(end, start + SAMPLE_LENGTH) };
    let values = 0;
    let others = 0;
    for (const token of tokensIn(this.plain, sample)) {
      const weight = WEIGHTS[token.type] ?? token.text.length;
      if (this.isValue(token)) values += weight;
      else others += weight;
    }
    return values === 0 ? others > 0 : others > 1 && values <= 2 * others;
  }

  private isValue({ type, text }: Token): boolean {
    // Where moves are written in capitals, "Dull" is English. In any text, "4, 2023" is a date.
    if (type === 'moves') return !(this.hasCapitalMoves && /^[UDLR][udlr]{2,5}$/.test(text));
    if (type === 'pair') return !/\d{4}/.test(text);
    return type === 'sides' || (type === 'word' && isMistypedMoves(text));
  }
}

/** The span of a text that stands at `offset`, without the white space round it. */
export function trimmed(text: string, offset: number): Span {
  const start = offset + text.length - text.trimStart().length;
  return { start, end: start + text.trim().length };
}
