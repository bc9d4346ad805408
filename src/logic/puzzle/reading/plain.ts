/* eslint-disable no-control-regex -- Editors and unmarked UTF-16 leave control characters. */
import { DECLARATION, KEYWORD } from './labels';
import type { Source } from './source';

/** Other ways to write the grammar's few signs, each with the usual one, padded to its length. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\r\n|\\n/g, ' \n'],
  [/[\r\x85\u2028\u2029]/g, '\n'],
  [/\\[rt]/g, '  '],
  // U+FFFD is what decoding leaves of a Windows-1252 sign. Between two sides it was a ×.
  [/×|\ufffd(?<=\d ?.)(?= ?\d{1,4}(?![\d.]|[\s"]{0,9},))/g, 'x'],
  [/[^\S \n]|[\x1a\u200b-\u200f\u2060\ufffd]|\\(?= ?\n|["'])/g, ' '],
  // Unmarked UTF-16 leaves the low byte of a curly quote.
  [/['`‘’“”\x18\x19\x1c\x1d]/g, '"'],
  [/−/g, '-'],
  [/ <- | := /g, '  = '],
];

// From here on, each pattern is listed under an example of where it applies.

/** What Markdown, YAML and string literals put round a game. All quotes are `"` by now. */
const MARKUP: Record<string, RegExp> = {
  '```text': /^"""(?!fruit|move|size|[udlr]+\b)[a-z+#]+ *$/gm,
  '---': /^[-~*_|: ]{3,200}$/gm,
  '- bullet': /^ {0,40}[-*>](?= )/gm,
  '**bold**': /\*\*/g,
  'moves: |': /[|>](?<=: .)-?(?= *$)/gm,
  // Before anything but a keyword, the same marks open a comment.
  '## Fruit': new RegExp(
    String.raw`^ {0,40}(?:[#*]{1,6}|//)(?= ?${KEYWORD}[ :;,=*"()[\]{}]{0,20}(?:$|\d|[udlr]+\b|${DECLARATION}${KEYWORD}))`,
    'gim',
  ),
  '3,3 # size 8x8': /(?:#{1,6}|\/\/)(?= ?size\w{0,10}(?: [a-z]{4,9})?\W{1,9}\d+ ?x ?\d+\W*$)/gim,
  '= r"DD"': /(?<== ?)(?:[rubf]{1,2}#?(?="(?!,))|[RU](?="""))/g,
  // The R of "D R" stands before a quote too, but no string begins there.
  'R"(DD)"': /\b(?:[rubf]{1,2}|[RLU]|u8)(?=#?"[\w(])(?<=[\s=([,+:]\w{1,2})#?/g,
  '"DD"#;': /#(?<="#)(?=;)/g,
};

/** What is skipped with a note, since it might hold a part of the game. */
const ASIDES: Record<string, RegExp> = {
  '/* comment */': /\/\*[^]*?(?:\*\/|$)|<!--[^]*?(?:-->|$)/g,
  '# comment': /(?<![^\s,;"\])}])(?:#|\/\/|%|-- ).*/g,
  '"DD".split()': /(?<=["\])}])(?:\.[a-z]\w{0,40}\(| as )[^;\n]*/gi,
  'Moves (UDLR)':
    /\((?<=(?:fruit|move)s? \()(?:[a-z ,/]{1,40}|\d+[a-z ]{0,20})\)(?=:| *\n\s{0,9}(?:\d+ ?,|[udlr]+\b))/gi,
};

const VALUE_IS_DUE = String.raw`(?<=[=([{,+:]\s{0,99}|\] {0,9}(?=\w+\{))`;
const NO_KEYWORD = `(?!${KEYWORD})`;
/** A name with a small letter that is no move, or a lone capital that is none. */
const CALLEE = String.raw`(?:new )?(?:(?=[\w.]{0,60}[a-ce-km-qstv-z])[\w.]{1,60}|(?![UDLR])[A-Z]\d?)!?`;
const KEY_OF_X = String.raw`[({][\s"]{0,99}x"? ?[:=]`;
const ON_TO_Y = String.raw`[^,]{1,20},[\s"]{0,99}y"? ?[:=]`;

/** `Fruit(3, 3)` builds a value, but `Fruit []` and `Size (8)` head a section as `fruit` would. */
const BARE_HEADING = new RegExp(String.raw`${KEYWORD}(?= {1,9}[([{][\s\d]{0,20}[)\]}])`, 'gi');

/** A comment that starts with a keyword, as in `3,3 # moves DD`. */
const COMMENTED_HEADING = new RegExp(`(?:#{1,6}|//) ?(${KEYWORD})`, 'gi');

/** What a program needs to build a list, and cannot be a value. */
const CODE: Record<string, RegExp> = {
  'std::': /\b\w{1,40}::(?=\w)/g,
  'pair<int, int>': /<(?<=\w<)[\w ,:<>()[\]]{0,80}>/g,
  'f[52][2] =': /\[\d+\](?=[[\]\d]{0,20}(?: *\{| *=(?!=)|[a-z]))/g,
  'f: Point[] =':
    /:(?<=\w ?:)(?=[ &[(]{0,9}[a-z])(?:(?!\d *, *\d|\b[udlr]+\b)[^=:\n]){1,80}(?==)/gi,
  'new Point(': new RegExp(
    `\\b(?=[a-zA-Z])${VALUE_IS_DUE}${NO_KEYWORD}${CALLEE}(?= {0,80}[([{])`,
    'g',
  ),
  '&[, @" and =>': /[&@$](?=[["])|>(?<==>)/g,
  // In that order only, or a pair would be read the wrong way round.
  '{x: 3, y: 5}': new RegExp(
    `[xy]"? ?[:=](?:(?<=${KEY_OF_X})(?=${ON_TO_Y})|(?<=${KEY_OF_X}${ON_TO_Y}))`,
    'gi',
  ),
};

/**
 * The text with its markup, comments and program syntax turned into spaces, which leaves labels,
 * values and prose. Every character keeps its offset, so a place in one is a place in the other.
 * With `readsComments`, a comment that starts with a keyword heads a section, with a note.
 */
export function plainTextOf(source: Source, readsComments: boolean): string {
  let plain = source.text;
  for (const [spelling, usual] of SPELLINGS) plain = plain.replace(spelling, usual);
  for (const markup of Object.values(MARKUP)) plain = plain.replace(markup, blank);
  if (readsComments) {
    plain = plain.replace(COMMENTED_HEADING, (text: string, keyword: string, start: number) => {
      source.note({ start, end: start + text.length }, 'is taken for a heading, not a comment');
      return keyword.padStart(text.length);
    });
  }
  for (const aside of Object.values(ASIDES)) {
    plain = plain.replace(aside, (text: string, start: number) => {
      source.skip({ start, end: start + text.trimEnd().length });
      return blank(text);
    });
  }
  plain = plain.replace(BARE_HEADING, (heading) => heading.toLowerCase());
  for (const code of Object.values(CODE)) plain = plain.replace(code, blank);
  return plain;
}

function blank(text: string): string {
  return ' '.repeat(text.length);
}
