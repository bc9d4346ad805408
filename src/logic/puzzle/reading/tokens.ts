import type { Span } from './source';

/** A piece of plain text. A `number` has no partner, and a `word` has more than U, D, L and R. */
export interface Token extends Span {
  readonly type: (typeof TYPES)[number];
  readonly text: string;
}

/** For a character class: what stands between values and means nothing. */
export const FILLER = String.raw` \n"()[\]{},;:=+`;
/** For a character class: a letter of any alphabet. */
export const LETTER = String.raw`a-zA-Z\u00c0-\u1fff\u3040-\ud7ff`;
/** Wider than a coordinate may be, so that `-3` and `2.5` are refused for what they are. */
export const NUMBER = String.raw`-?\d+(?:\.\d+)?(?!\d)`;

const PADDING = String.raw`[ \n"+]{0,200}`;

const TYPES = ['moves', 'pair', 'sides', 'number', 'word', 'symbol'] as const;
const PATTERNS: Record<Token['type'], string> = {
  // Capitals come many to a token, because a file may list millions.
  moves: String.raw`(?:[UDLR]+(?:[ \n",]+[UDLR]+){0,999}|[UDLRudlr]+)(?![${LETTER}])`,
  // In "2, 7,7" the tight comma binds first, which leaves the 2 without a partner.
  pair: String.raw`${NUMBER}(?:,${NUMBER}|${PADDING},${PADDING}${NUMBER}(?!,-?\d))`,
  sides: `${NUMBER} ?[xX] ?${NUMBER}`,
  number: NUMBER,
  word: `[${LETTER}]+`,
  symbol: String.raw`[\ud800-\udbff].|[^${FILLER}]`,
};
const TOKEN = new RegExp(TYPES.map((type) => `(${PATTERNS[type]})`).join('|'), 'g');

/** The tokens in a span of plain text. Any text has some: nothing is refused here. */
export function* tokensIn(plain: string, { start, end }: Span): Generator<Token> {
  for (const match of plain.slice(start, end).matchAll(TOKEN)) {
    const [text] = match;
    const at = start + match.index;
    yield { type: TYPES[match.indexOf(text, 1) - 1], text, start: at, end: at + text.length };
  }
}

/** Whether a word is more like moves with a slip in them, as `DDXR` is, than like `Rudder`. */
export function isMistypedMoves(word: string): boolean {
  const slips = word.replace(/[udlr]+/gi, '').length;
  if (word.length > 8) return slips <= word.length / 4;
  return slips === 1 && word.length > 1 && word === word.toUpperCase();
}
