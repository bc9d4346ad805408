const { raw } = String;

/** Other ways to write a line end, a space, a quote and a minus, each with one as long. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/\r\n|\\n/g, ' \n'],
  [/[\r\x85\u2028\u2029]/g, '\n'],
  [/\\[rt]/g, ' \t'],
  [/[^\S\t\n]|[\u200b-\u200f\u2060]|\\(?=\s?\n|["'])/g, ' '],
  // eslint-disable-next-line no-control-regex -- Unmarked UTF-16 leaves a curly quote's low byte.
  [/['`‘’“”\x18\x19\x1c\x1d]/g, '"'],
  [/−/g, '-'],
];

/** What a program may put before a name. */
export const DECLARED = raw`(?:(?:export|public|private|static|final|const(?:expr)?|let|mut|va[rl]|auto|int|char|std|string|self|the)(?: |::)){0,5}`;
const LIST = raw`${DECLARED}(?:fruit|move)s?(?:[ _]?(?:list|locations|positions))?\b`;
const SIZE = raw`${DECLARED}(?:(?:board|grid)[ _]?)?(?:size|width|height)s?(?: list)?\b`;
const KEYWORD = `(?:${LIST}|${SIZE})`;
/** Wider than a coordinate may be, so that `-3` and `2.5` are refused for what they are. */
const NUMBER = raw`-?\d+(?:\.\d+)?(?!\.?\d)(?:(?:u?ll?|[ufdn]|_?[iu](?:8|16|32|64))(?= ?[)\]}]|, ?-?\d))?`;
export const NUMBERS = /-?\d+(?:\.\d+)?(?:_?[iu]\d\d?)?/gi;
const LETTER = raw`a-z_\u00c0-\u1fff\u3040-\ud7ff`;
const GAP = raw`[\s"+\ufffd]{0,200}`;
const COMMA = raw`${GAP},${GAP}(?:(?:(?:#|//|%|-- ).{0,200}\n|/\*.{0,200}?\*/)${GAP})?`;
const PARTED = raw`[udlr]{1,7}(?:[\s,;]{1,40}|",?\s{0,40}")`;
const KEY = `${GAP}[:=]${GAP}${NUMBER}`;
const PREFIX = '(?:(?:u8|[ubfl])?r|r[bf]|u8|[ubfl])#?';
const COMMENT = raw`(?<![^\s,;"\])}])(?:#{1,6}|//|%|-- )`;
/** A keyword alone behind a comment mark is a heading, unless its list is in comments too. */
const HEADING_END = raw`[ \t:;,*]*$(?!\n[#/]+ ?(?:\d|[udlr]+\b))`;
const TYPES = raw`<[a-z([>][\w ,:<>()[\]]{0,80}(?<=>)`;

/** Each kind of token, under its character in a shape. The first that fits is taken. */
const KINDS = [
  // In "2, 7,7" the tight comma binds first, which leaves the 2 without a partner.
  ['p', raw`${NUMBER}(?:,${NUMBER}|${COMMA}${NUMBER}(?!,-?\d))`],
  ['p', raw`${NUMBER}[" ]{0,9}[;\t][" ]{0,9}${NUMBER}(?! ?, ?-?\d)`], // From a spreadsheet.
  ['p', `x(?<=[({]${GAP}x)${KEY}${COMMA}y${KEY}`],
  ['y', `[xy](?<=[({]${GAP}.)${KEY}`], // What is left is half a pair, or has y before x.
  // U+FFFD is what decoding leaves of a Windows-1252 sign. Between two sides it was a ×.
  ['x', raw`${NUMBER} ?(?:[x×]|by|\ufffd(?! ?\d+ ?,)) ?${NUMBER}`],
  ['?', raw`\d+(?:[-:/_e]\d+){1,2}(?![\d,])`], // A date, a time, or the likes of 1e3.
  ['n', NUMBER],
  // Markdown and YAML: rulers, bullets and block marks; fences and bold; headings.
  [' ', raw`^[-~*_|:= ]{3,200}$|[-*>](?<=^\s{0,40}.)(?=[ \t])|(?<=: )[|>]-?(?= *$)`],
  [' ', raw`^"""(?!${KEYWORD}|[udlr]+\b)[a-z+#]+\s*?$|(?<!\d ?)\*\*|\*\*(?! ?[\d(])`],
  [' ', raw`(?:#{1,6}|//)(?<=^\s{0,40}[#/]{1,6})(?=[ *]{0,3}${KEYWORD}${HEADING_END})`],
  [' ', raw`[ \t\x1a\ufffd]+`],
  // A quote, with what a program puts on it: r"…", L'…', r#"…"#. The R of "D R" is a move.
  ['"', raw`(?:[@$]|(?<== |=(?=..?"""))${PREFIX}(?!"[,}]))?"(?:#(?=;))?`],
  ['"', raw`(?<![^\s=([{,;+:])${PREFIX}"(?=[\w(][^"]*")|(?<=[{[]|", ?)${PREFIX}"`],
  ['"', raw`${PREFIX}"(?=""\s*[udlr]+\b(?! ?[-+=:.([]))`],
  ['?', raw`(?<== ?\d{1,9} )(?://|%)(?= ?\d+;?\s*?$)`], // 600 // 30 is a quotient.
  ['#', `${COMMENT}(?=[ *]{0,3}${KEYWORD})`], // A comment that may hold a part of the game.
  ['c', raw`${COMMENT}.*|/\*[^]*?(?:\*/|(?![^]))|<!--[^]*?(?:-->|(?![^]))`],
  // As good as comments: the end of "RR".split(), and the remark in "Moves (UDLR):".
  ['c', raw`(?<=["\])}] ?)(?:\.(?!repeat|concat|reverse|slice|sub)[a-z]\w*\(|as )[^;\n]*`],
  ['c', raw`\((?<=(?:fruit|move)s? .)(?=\w)\d*[a-z ,/]{0,40}\)(?=:|\s{0,9}\n\s*(?:\d|[udlr]+\b))`],
  ['&', raw`[+.]=|\.(?:append|extend|push|push_back|add)(?=\()`],
  ['+', '==+'],
  ['=', ':=|<-(?= )|=>'],
  // Builders: the lengths and marks of arrays, as in f[52] and &[, and then the likes of List.of(.
  ['b', raw`\[[\d.]*\](?=[[\]\d]{0,20}(?: *[{=]|[a-z]))(?:[\w.]{1,60}(?=\{))?|[&@$](?=\[)`],
  ['B', raw`(?!${KEYWORD} ?\[|[udlr\d]+\b)(?:new )?\w[\w.:]{0,60}(?<!:)(?:${TYPES}|!)?(?= *[([{])`],
  ['k', LIST],
  ['z', SIZE],
  // A name made of move letters. The longer it is, the more it has to look like code.
  ['w', raw`[udlr]{1,2}(?:\d\w{0,9})?(?=(?:[ ")[\]]|\d+\]){0,9}(?::(?!:)|\+?=(?!=)))`],
  ['w', raw`[udlr]{3,8}(?= ?\+?= ?["([{]| = )|(?<=[a-z>] )[udlr]{1,2}(?=\("|\{)`],
  // Parted moves come many to a token, because a file may list millions.
  ['M', raw`(?:${PARTED}){20,999}[udlr]{1,7}(?=(?:[\s,;]{1,40}|",?\s{0,40}")${PARTED})`],
  ['M', raw`[udlr]{8,}(?![${LETTER}])`],
  ['m', raw`[udlr]+(?![${LETTER}])`],
  ['w', raw`[$${LETTER}][$\d${LETTER}]*(?:${TYPES})?`],
  ['?', raw`::|\d+|[\ud800-\udbff].|[^\n,;:=+*()[\]{}-]`],
  ['&', raw`=(?<=\b(?<name>\w{1,40}) ?=) ?\k<name> ?\+`], // Last, since it has a group of its own.
];
const lexerOf = (patterns: string[]): RegExp => new RegExp(`(${patterns.join(')|(')})|[^]`, 'imy');
/** A builder, `B`, is one only where a value is due. Elsewhere it is a name, as in `print(…)`. */
const WHERE_DUE = lexerOf(KINDS.map(([, pattern]) => pattern));
const ELSEWHERE = lexerOf(KINDS.map(([kind, pattern]) => (kind === 'B' ? '[]' : pattern)));
/** Types, and functions that only hold what they are given. Any other builder is noted. */
const HOLDER = /(^|[.:])([A-Z]|new|of|from|int|char|str|vec)[^.]*$|list|rray|tuple|deque|pair/;

/** The tokens of a text, each as its kind and its two offsets. A sign is its own kind. */
export function* tokensOf(written: string): Generator<[string, number, number]> {
  const text = SPELLINGS.reduce((so, [other, usual]) => so.replace(other, usual), written);
  for (let start = 0, lexer = ELSEWHERE; start < text.length;) {
    lexer.lastIndex = start;
    const match = lexer.exec(text) as RegExpExecArray;
    const [token] = match;
    const row = match.indexOf(token, 1) - 1;
    let kind = row < 0 ? token : KINDS[row][0];
    if (kind === 'B') kind = HOLDER.test(token) ? 'b' : 'c';
    if (kind === 'w' && isMistypedMoves(token)) kind = 's';
    if (!' c\n'.includes(kind)) lexer = '=&([{,+:'.includes(kind) ? WHERE_DUE : ELSEWHERE;
    if (kind !== ' ') yield [kind, start, start + token.length];
    start += token.length;
  }
}

/** Whether a word is more like moves with a slip in them, as `DDXR` is, than like `Rudder`. */
function isMistypedMoves(word: string): boolean {
  const slips = word.replace(/[udlr]+/gi, '').length;
  if (word.length > 8) return slips <= word.length / 4;
  return slips === 1 && word.length > 1 && word === word.toUpperCase();
}
