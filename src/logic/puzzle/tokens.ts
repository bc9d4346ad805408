/** The parts of a puzzle file. */
export type Section = 'fruit' | 'moves' | 'size';

/** A meaningful piece of a puzzle file. A `number` is one that has no partner. */
export interface Token {
  readonly type: 'header' | 'point' | 'sides' | 'number' | 'moves' | 'stray';
  /** What it says: a header's section, a point's x and y, or else its text. */
  readonly parts: readonly string[];
  readonly offset: number;
}

const QUOTES = '"\'`‘’“”';
/** White space, visible or not, and the punctuation of lists in source code. */
const FILLER = String.raw`\s\x85\x1a\u200b-\u200f\u2060${QUOTES}()[\]{},;:=+`;
const NUMBER = String.raw`[-−]?\d+(?:\.\d+)?(?!\d)`;
const PADDING = String.raw`[\s${QUOTES}]*`;

// A header may be a bare word, a Markdown heading or `const fruitList: Point[] =`.
const DECLARATION = String.raw`(?:(?:export|const|let|var|val|final|static|string|char|int)[ [\]]{1,9}){0,4}`;
const TYPE_ANNOTATION = String.raw`(?: ?:[a-z ,<>[\]]{1,40}=)?`;
const HEADER = String.raw`(?:[#*]{1,6} ?|\/\/ ?)?${DECLARATION}\b(fruit|move|size)s?(?:[ _]?(?:list|locations|positions))?\b\*{0,2}${TYPE_ANNOTATION}`;

const sticky = (source: string): RegExp => new RegExp(source, 'iy');

/** A backslash is filler only where it continues a line, or the r of "\r" would be a move. */
const GAP = sticky(String.raw`[${FILLER}]*(?:\\[\r\n][${FILLER}]*)?`);
const PATTERNS: readonly (readonly [Token['type'], RegExp])[] = [
  // First, because a file may hold millions. The l of `let` belongs to a header.
  ['moves', sticky('(?!let )([UDLR]+)')],
  // In "2, 7,7" the tight comma binds first, which leaves the 2 without a partner.
  ['point', sticky(`(${NUMBER}),(${NUMBER})`)],
  ['point', sticky(String.raw`(${NUMBER})${PADDING},${PADDING}(${NUMBER})(?!,[-−]?\d)`)],
  ['sides', sticky(String.raw`(${NUMBER} ?[x×] ?${NUMBER})`)],
  ['number', sticky(`(${NUMBER})`)],
  ['header', sticky(HEADER)],
  ['stray', /(.)/suy],
];

/** The tokens of a text from `offset` on. Any text has some; nothing is refused here. */
export function* tokenize(text: string, offset = 0): Generator<Token> {
  for (;;) {
    GAP.lastIndex = offset;
    GAP.test(text);
    offset = GAP.lastIndex;
    if (offset === text.length) return;
    for (const [type, pattern] of PATTERNS) {
      pattern.lastIndex = offset;
      const match = pattern.exec(text);
      if (!match) continue;
      yield { type, parts: type === 'header' ? [sectionNamed(match[1])] : match.slice(1), offset };
      offset += match[0].length;
      break;
    }
  }
}

/** Whether a section's header is among the tokens from `offset` on. */
export function hasHeader(section: Section, text: string, offset: number): boolean {
  if (!/fruit|move|size/i.test(text)) return false;
  for (const { type, parts } of tokenize(text, offset)) {
    if (type === 'header' && parts[0] === section) return true;
  }
  return false;
}

function sectionNamed(word: string): Section {
  const name = word.toLowerCase();
  return name === 'fruit' || name === 'size' ? name : 'moves';
}
