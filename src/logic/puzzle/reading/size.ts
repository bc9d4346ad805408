import { MAX_SIDE, printSize, type Size } from '../../core/grid';
import { grouped } from '../../core/numbers';
import { endOf, firstSpanOf, refusal, type Span, spansOf } from './span';
import { blank } from './words';

/** Ends every refusal of numbers that may have been meant as the board. */
export const HOW_TO_STATE_A_SIZE = 'To state the board, write a line such as "size 8x8".';

/** Two sides, such as `8x8`, that do not stand in a list. */
export const SIDES = /(?<![\w.,-])\d+( ?)[x×]\1\d+(?!\w|[.,]\d|[)\]}]+,)/gi;

/** The word `size` as a Markdown heading, or at the start of a line or of a field. */
const SIZE_LABEL = /(?:^#+ size(?=\n)|(?:^|[{,]) *["'*]*(?:(?:board|grid)[ _]?)?size\b)/gim;
/** What follows that word: one number or two, with nothing after them that could change them. */
const SIZE_VALUE =
  /[\s"'`*:=([\uFFFD]*\d+(?:(?: ?(?:[x×\uFFFD]|by) ?|[,;]\s*| )\d+)?(?=[ "'`)\]},;]*(?:$|#| \p{L}|"\p{L}))/imuy;
/** A number that may be the size of the board, or of a window or a cell. */
const DOUBTFUL_SIZE =
  /(?:size|width|height|\b(?:board|grid|rows|cols|columns|dimensions?))[^\w\n]*\d+/i;

/**
 * Finds the size that a text states: `size` with a value, or `8x8` in the title or on the last
 * line.
 * @returns The size, if there is one, and the text with spaces in its place.
 * @throws An `InputError` at a bad or doubtful size, or at a second one that differs.
 */
export function takeSize(text: string, titleEnd: number): { size?: Size; rest: string } {
  const labelled = spansOf(text, SIZE_LABEL).map((label) => withValue(text, label));
  const unlabelled = without(text, labelled);
  const lastLine = startOfLoneLastLine(unlabelled);
  const bare = spansOf(unlabelled, SIDES).filter(
    ({ start }) => start < titleEnd || start >= lastLine,
  );
  const rest = without(unlabelled, bare);

  const doubtful = firstSpanOf(rest, DOUBTFUL_SIZE);
  if (doubtful) {
    throw refusal(text, doubtful, `may not be the board. Remove it. ${HOW_TO_STATE_A_SIZE}`);
  }
  const [first, ...others] = [...labelled, ...bare].sort((a, b) => a.start - b.start);
  if (!first) return { rest };
  const size = sizeIn(text, first);
  const second = others.find((other) => printSize(sizeIn(text, other)) !== printSize(size));
  if (second) throw refusal(text, second, `is a second size, after ${printSize(size)}. Keep one.`);
  return { size, rest };
}

/** The span of a label, from its first letter, together with its value. */
function withValue(text: string, label: Span): Span {
  const start = label.start + label.text.search(/[a-z]/i);
  SIZE_VALUE.lastIndex = endOf(label);
  if (SIZE_VALUE.test(text)) return { text: text.slice(start, SIZE_VALUE.lastIndex), start };
  const word = { text: text.slice(start, endOf(label)), start };
  throw refusal(text, word, `has no plain value. ${HOW_TO_STATE_A_SIZE}`);
}

function sizeIn(text: string, statement: Span): Size {
  const sides = spansOf(statement.text, /\d+/g).map((side) => Number(side.text));
  if (sides.some((side) => side < 1 || side > MAX_SIDE)) {
    throw refusal(text, statement, `is no board: a side is from 1 to ${grouped(MAX_SIDE)}.`);
  }
  const [width, height = width] = sides;
  return { width, height };
}

/** Where the last line starts, unless it follows numbers: there `2x5` may be a mistyped `2,5`. */
function startOfLoneLastLine(text: string): number {
  const start = text.trimEnd().lastIndexOf('\n') + 1;
  const followsNumbers = /\d/.test(text.slice(0, start).trimEnd().slice(-1));
  return start === 0 || followsNumbers ? text.length : start;
}

/** The text without some spans, which are in order. Their punctuation and line breaks stay. */
function without(text: string, spans: readonly Span[]): string {
  let result = '';
  for (const span of spans) {
    result += text.slice(result.length, span.start) + span.text.replace(/[\w×]+/g, blank);
  }
  return result + text.slice(result.length);
}
