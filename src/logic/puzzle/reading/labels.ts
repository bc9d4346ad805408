import type { Span } from './source';
import { isMistypedMoves, LETTER } from './tokens';

/** Words that say what follows them: `fruit`, `Board size:`, `const dirs =`. */
export interface Label extends Span {
  /** In small letters and without its declaration: `static int boardSize` is `board size`. */
  readonly name: string;
}

/** The words that head a section with no colon to help them. */
export const KEYWORD = String.raw`(?:(?:board|grid)[ _]?)?(?:fruit|move|size|width|height)s?(?:[ _]?(?:list|locations|positions))?\b`;
/** What a program may put before a name. */
export const DECLARATION = String.raw`(?:(?:export|public|private|static|final|const|constexpr|let|mut|var|val|auto|int|char|string|self|the)[ [\]]{1,9}){0,5}`;

const WORD_CHARACTER = String.raw`[${LETTER}\d_$]`;
const WORD = String.raw`(?![udlr]+\b)[${LETTER}_$]${WORD_CHARACTER}{0,39}(?!${WORD_CHARACTER})`;
/** `d` and `url` are moves too, so the longer such a name is, the more it has to look like code. */
const NAME = String.raw`(?!(?<=")[udlr]{1,8}=)(?:${WORD}|[udlr]{1,2}\b|[udlr]{3,8}(?= ?= ?["([{]))`;
/** The words before a name. Only a statement starts with them: elsewhere they may be a slip. */
const PHRASE = String.raw`(?<=(?:^|;)[ "({[]{0,40})(?:${WORD}[ ,.*&/()[\]-]{1,80}){0,8}`;

const GAP = String.raw`[ "()[\]{},;:=+]{0,80}`;
const MISTYPED_MOVES = String.raw`(?:[udlr]{2,}[a-z][udlr]*|[udlr]?[a-z][udlr]{2,})\b`;
const AFTER_VALUE = String.raw`(?<=(?:^|["\])}]|\d\W{0,2}[,x]\s{0,9}[\d.]+|\b[udlr]+|${KEYWORD}|(?!fruit|move)${KEYWORD}\W{0,20}\d+)${GAP})`;
const BEFORE_VALUE = String.raw`(?=${GAP}(?:$|-?\d|[udlr]+\b|${MISTYPED_MOVES})|(?!,)${GAP}${DECLARATION}${KEYWORD})`;
const BEFORE_LIST = String.raw`(?=\{|\(["{]|[ "([{]{0,9}(?:\d+, ?\d+[ ,;()[\]{}]+\d+, ?\d|[udlr]{8}|\d+ ?x ?\d))`;

const FORMS = [
  // A keyword that is no part of a sentence: fruit 3,3 moves DDR
  `(?=${DECLARATION}${KEYWORD})${AFTER_VALUE}${DECLARATION}${KEYWORD}${BEFORE_VALUE}`,
  // Any name before a colon or an equals sign: Apples: or int[][] f =
  String.raw`(?:${PHRASE})?${NAME}(?=[ ")[\]]{0,80}(?::|\+?=(?!=)))`,
  // A phrase that leads straight into a list: Apples 1,0 2,0 or string d("RRDD")
  `(?=${WORD})${PHRASE}${NAME}(?: -)?${BEFORE_LIST}`,
];
const LABEL = new RegExp(`(?<!${WORD_CHARACTER})(?=[${LETTER}_$])(?:${FORMS.join('|')})`, 'gim');

const NOT_LETTERS = new RegExp(`[^${LETTER}]+`);
const DECLARED = new RegExp(`^${DECLARATION}`);

/** The labels of a plain text, in order. */
export function* labelsIn(plain: string): Generator<Label> {
  for (const { 0: text, index: start } of plain.matchAll(LABEL)) {
    const end = start + text.length;
    const words = text.split(NOT_LETTERS).filter(Boolean);
    // "DDXR RRRRDDDD" is a list with a slip in it, but "DDXR = …" is a variable.
    const isAssigned = /^[ "\]]*[:=]/.test(plain.slice(end, end + 9));
    if (words.slice(0, isAssigned ? -1 : undefined).some(isMistypedMoves)) continue;
    const name = words.join(' ').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
    yield { start, end, name: name.toLowerCase().replace(DECLARED, '') };
  }
}

/** Whether a label ends in a word of U, D, L and R, which may be moves before a stray colon. */
export function couldBeMoves({ name }: Label): boolean {
  return /\b[udlr]+$/.test(name);
}
