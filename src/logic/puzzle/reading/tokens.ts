import { InputError, placeAt } from '../../core/input-error';
import { grouped } from '../../core/numbers';

/** A piece of a text. Its `text` has the usual sign for a rarer one, so every quote is `"`. */
export interface Token {
  /** `syntax` is what a program needs round a list, and a `slip` is moves with a wrong letter. */
  readonly kind: (typeof ROWS)[number][0] | 'slip';
  readonly text: string;
  readonly start: number;
  /** Tokens share this number if no line ends between them. */
  readonly line: number;
  isTaken: boolean;
}

/** Other ways to write a line end, a space, a quote and a minus, each with one as long. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/\r\n|\\n/g, ' \n'],
  [/[\r\x85\u2028\u2029]/g, '\n'],
  [/\\[rt]/g, ' \t'],
  [/[^\S \t\n]|[\u200b-\u200f\u2060]/g, ' '],
  // eslint-disable-next-line no-control-regex -- Unmarked UTF-16 leaves a curly quote's low byte.
  [/['`‘’“”\x18\x19\x1c\x1d]/g, '"'],
  [/−/g, '-'],
];

const { raw } = String;
/** Wider than a coordinate may be, so that `-3` and `2.5` are refused for what they are. */
const DECIMAL = raw`-?\d+(?:\.\d+)?`;
const SUFFIX = raw`(?:u?ll?|[ufdn]|_?[iu]\d\d?)`; // 3L, 3_u8
const NUMBER = raw`${DECIMAL}(?!\.?\d)(?:${SUFFIX}(?= ?[)\]}]|, ?-?\d))?`;
const NUMBERS = new RegExp(`${DECIMAL}${SUFFIX}?`, 'gi');
const GAP = raw`[\s"\\+\ufffd]{0,200}`;
const KEYWORD = raw`(?:(?:board|grid)[ _]?)?(?:fruit|move|size|width|height)s?(?:[ _]?(?:list|locations|positions))?\b`;
const COMMENT = '(?:#|//|%|-- )';
const REMARK = raw`(?![#/ ]{1,9}${KEYWORD}:?\s*?$)${COMMENT}.{0,200}\n|/\*.{0,200}?\*/`;
/** The comma of a pair, perhaps with a comment that is no heading. */
const COMMA = `${GAP},${GAP}(?:(?:${REMARK})${GAP})?`;
const KEYED = `${GAP}[:=]${GAP}${NUMBER}`;
const LETTER = raw`a-z_\u00c0-\u1fff\u3040-\ud7ff`;
const MOVES = raw`[udlr]+\b`;
/** Moves that are not followed by what follows a variable. */
const BARE_MOVES = `${MOVES}(?! ?[-+=:.([{])`;
const DECLARATION = raw`(?:export|public|private|static|final|const|constexpr|let|mut|va[rl]|auto|int|char|string|new|self|the)`;
const PREFIX = '(?:u8|[ubfl]?r|r[bf]|[ubfl])#?';
const GENERIC = raw`(?:<[\w ,:<>()[\]]{0,80}>)?`;
const BEFORE_VALUE = ['equals', 'colon', 'append', 'open', 'comma', 'keyword'];

/** A kind, its pattern, and perhaps the kinds that it has to follow. The first that fits is taken. */
const ROWS = [
  ['newline', raw`\n`],
  ['space', raw`^[-~*_|:= ]{3,200}$|^[ \t]{0,40}[-*>](?=[ \t])`], // A ruler or a bullet.
  ['space', raw`[ \t\x1a\ufffd]+|\\(?=\s?\n)`],
  // In "2, 7,7" the tight comma binds first, which leaves the 2 without a partner.
  ['pair', raw`${NUMBER}(?:,${NUMBER}|${COMMA}${NUMBER}(?!,-?\d))`],
  ['pair', raw`${NUMBER}[" ]{0,9}[;\t][" ]{0,9}${NUMBER}(?! ?, ?-?\d)`], // 3;5
  ['pair', raw`\\?"?x${KEYED}${COMMA}y${KEYED}`, ['open']], // {x: 3, y: 5}
  ['half', raw`\\?"?[xy]${KEYED}(?!, ?\d)`, ['open']], // {y: 5, x: 3}
  // U+FFFD is what decoding leaves of a Windows-1252 ×.
  ['sides', raw`${NUMBER} ?(?:[x×]|by|\ufffd(?! ?\d+ ?,)) ?${NUMBER}`],
  ['symbol', raw`\d+(?:[-:/_e]\d+){1,2}(?![\d,])`], // A date, a time, or 1e3.
  ['number', NUMBER],
  ['append', raw`[+.]=|\.(?:append|extend|push|push_back|add)(?=\()`],
  ['comma', '[,+]|==+'],
  ['comma', raw`[)\]}], ?[([{](?=\d)`], // "), (" is one token, since pairs may be a million.
  ['semicolon', ';'],
  ['equals', ':?=>?|<-(?= )'],
  ['colon', ':(?: [|>]-?(?= *$))?'], // With YAML's mark for a block.
  ['symbol', raw`(?://|%|\*\*)(?= ?\d+;?\s*?$)`, ['number']], // 600 // 30
  ['mark', `(?:#{1,6}|//)(?=[ *]{0,3}(?:the )?${KEYWORD})`], // A heading, or an old list.
  ['comment', raw`(?<!\w)${COMMENT}.*|/\*[^]*?(?:\*/|(?![^]))|<!--[^]*?(?:-->|(?![^]))`],
  // As good as comments: the end of "RR".split(), and the remark in "Moves (UDLR):".
  ['comment', raw`(?:\.(?!repeat|concat|reverse|slice|sub)\w+\(|as )[^;\n]*`, ['quote', 'close']],
  ['comment', raw`\(\d*[a-z ,/]{0,40}\)(?=:|\s{0,9}\n\s*(?:\d|${MOVES}))`, ['keyword']],
  ['space', raw`^"""(?!${KEYWORD}|${MOVES})[a-z+#]+\s*?$|\*\*`], // A fence, or bold.
  ['syntax', raw`\[[\d.]*\](?=[[\]\d]{0,20}(?: *[{=]|[a-z]))`], // f[52] =
  ['syntax', raw`[&@$](?=["[]|str|${KEYWORD})|\w{1,40}::(?=\w)`], // &[ and std::
  ['syntax', raw`${DECLARATION}(?:[ .][*&]?(?=[a-z_*&[])(?!${BARE_MOVES})|(?=\[))`],
  // A letter before a quote that opens, as in L'R' or = r""". The R of "D R" is a move.
  ['syntax', raw`${PREFIX}(?=\\?"[\w(]|"""\s*${BARE_MOVES})`],
  ['syntax', raw`${PREFIX}(?=\\?"\s?[\\"[{])`, ['equals', 'colon', 'open']],
  ['syntax', `", ?${PREFIX}(?=")`, ['moves']],
  ['open', '[([{]'],
  ['close', raw`[)\]}]`],
  ['quote', raw`\\?"+(?:#(?=;))?`],
  // A name made of move letters. The longer it is, the more it has to look like code.
  ['word', raw`[udlr]{1,2}\d{0,9}(?=(?:[ "\\)[\]]|\d+\]){0,9}(?::|\+?=(?!=))|\("|\{)`],
  ['word', raw`[udlr]{3,8}(?= ?\+?= ?["([{]| = )`],
  // Evenly parted moves come many to a token, because a file may list millions.
  ['moves', raw`[udlr]{1,7}([\s",;]{1,40})(?:[udlr]{1,7}\1){20,999}[udlr]+(?=\1${MOVES})`],
  ['moves', raw`[udlr]+(?![${LETTER}])`],
  ['call', raw`(?!${KEYWORD})[a-z][\w.]{0,60}${GENERIC}(?:!|(?= *[({]|\[\]))`, BEFORE_VALUE],
  ['call', raw`(?:fruit|size)(?= ?[({]\s*(?:\d+ ?,|x ?[:=]))`, BEFORE_VALUE], // Fruit(3, 3)
  ['keyword', KEYWORD],
  ['word', raw`[${LETTER}][\d${LETTER}]*${GENERIC}(?:://\S+)?`],
  ['symbol', raw`\d+|[\ud800-\udbff].|[^]`],
] as const;
const PATTERNS = ROWS.map(([, pattern]) => new RegExp(pattern, 'imy'));
/** A row's third column looks back past these. */
const UNSEEN = ['newline', 'space', 'comment', 'syntax'];
/** Types, and functions that only hold what they are given. Any other call is noted. */
const HOLDER = /(^|\.)([A-Z]|new|of|from|int|char|str|vec)[^.]*$|list|rray|tuple|deque|pair/;
const MOST_IN_A_ROW = 500_000;
const NO_GAME = `${grouped(MOST_IN_A_ROW)} words and signs with no fruit or move among them are no game.`;

/** Splits a text into tokens, less its white space and Markdown. */
export function tokensOf(written: string): Token[] {
  const whole = SPELLINGS.reduce((so, [other, usual]) => so.replace(other, usual), written);
  const tokens: Token[] = [];
  let [start, line, previous, inARow] = [0, 0, '', 0];
  function fits(pattern: RegExp, row: number): boolean {
    const after: readonly string[] | undefined = ROWS[row][2];
    pattern.lastIndex = start;
    return (!after || after.includes(previous)) && pattern.test(whole);
  }
  while (start < whole.length) {
    const row = PATTERNS.findIndex(fits);
    const text = whole.slice(start, PATTERNS[row].lastIndex);
    let kind: Token['kind'] = ROWS[row][0];
    if (kind === 'call' && HOLDER.test(text)) kind = 'syntax';
    if (kind === 'word' && isMistypedMoves(text)) kind = 'slip';
    if (kind === 'newline') line++;
    else if (kind !== 'space') tokens.push({ kind, text, start, line, isTaken: false });
    if (!UNSEEN.includes(kind)) previous = kind;
    if (kind === 'pair' || kind === 'moves') inARow = 0;
    else if (kind !== 'newline' && kind !== 'space') inARow++;
    if (inARow > MOST_IN_A_ROW) throw new InputError(NO_GAME, placeAt(written, start));
    start += text.length;
  }
  return tokens;
}

/** Whether a word is more like moves with a slip in them, as `DDXR` is, than like `Rudder`. */
function isMistypedMoves(word: string): boolean {
  const slips = word.replace(/[udlr]+/gi, '').length;
  if (word.length > 8) return slips <= word.length / 4;
  return slips === 1 && word.length > 1 && word === word.toUpperCase();
}

/** The first and the last number in a text. A lone one stands for both. */
export function pairIn({ text }: { text: string }): [number, number] {
  const numbers = text.match(NUMBERS) as string[];
  return [parseFloat(numbers[0]), parseFloat(numbers[numbers.length - 1])];
}

/** A test for tokens of some kinds. */
export function is(...kinds: Token['kind'][]): (token?: Token) => boolean {
  return (token) => token !== undefined && kinds.includes(token.kind);
}

const PUNCTUATION = ['open', 'close', 'quote', 'comma', 'semicolon', 'colon', 'equals'] as const;
/** Whether a token may stand anywhere in a list. */
export const isFiller = is(...PUNCTUATION, 'syntax', 'comment', 'call');
/** Whether a token is a fruit, a size or moves, slips and all. */
export const isValue = is('pair', 'sides', 'moves', 'slip');

/** Some tokens as one text. */
export function textOf(tokens: Token[], between = ''): string {
  return tokens.map(({ text }) => text).join(between);
}
