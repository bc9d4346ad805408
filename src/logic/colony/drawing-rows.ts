import { InputError, placeAt } from '../core/input-error';

/** A line of a drawing that is not blank. A `/` ends a line too, as in links. */
export interface Row {
  /** Its characters, without white space. */
  readonly marks: string;
  /** The line as it was written, and where it starts in the text. */
  readonly written: string;
  readonly offset: number;
}

const LINE = /[^/\r\n\x85\u2028\u2029]+/g;
const VISIBLE = /[^\s\u200b]/g;
const INVISIBLE = /[\s\u200b]+/g;
/** The marks other than heads, and the ellipsis that word processors make of three dots. */
const SYMBOLS = /[.*^>v<…]+/g;
/** Three letters that set `Trap` apart from a row of `xxxx` or `vvv<`. */
const WORD = /([^\P{L}v])(?!\1)\p{L}{2}/u;

/**
 * The lines of a text from the first that is, or may be meant as, a row. Those above
 * are its title.
 */
export function rowsIn(text: string): Row[] {
  const lines = Array.from(text.matchAll(LINE), ({ 0: written, index: offset }) => ({
    marks: written.replace(INVISIBLE, ''),
    written,
    offset,
  })).filter(({ marks }) => marks !== '');
  const width = usualWidth(lines.filter(isMostlyMarks));
  if (width === 0) return [];
  return lines.slice(lines.findIndex((line, index) => mayBeRow(line, width, lines.at(index + 1))));
}

/**
 * The width that most rows have, so that a ragged first row takes the blame itself. 0
 * for no rows.
 */
export function usualWidth(rows: readonly Row[]): number {
  const votes = new Map<number, number>();
  for (const { marks } of rows) votes.set(marks.length, (votes.get(marks.length) ?? 0) + 1);
  return [...votes].reduce((best, vote) => (vote[1] > best[1] ? vote : best), [0, 0])[0];
}

/** A refusal that points at mark `x` of a row of the text, or just past its last mark. */
export function refusalAt(text: string, row: Row, x: number, sentence: string): InputError {
  const marks = row.written.matchAll(VISIBLE);
  for (let passed = 0; passed < x; passed++) marks.next();
  const column = marks.next().value?.index ?? row.written.trimEnd().length;
  return new InputError(sentence, placeAt(text, row.offset + column));
}

function isMostlyMarks({ marks }: Row): boolean {
  return 2 * marks.replace(SYMBOLS, '').length <= marks.length;
}

/** In doubt a line is a row: it is better to refuse an odd title than to drop a damaged row. */
function mayBeRow(line: Row, width: number, below?: Row): boolean {
  const { marks } = line;
  if (isMostlyMarks(line)) return true;
  // A whole row of marks, perhaps with a label before it or a remark after it.
  const runs = marks.split(/[^A-Z.*^>v<]/);
  if (runs.some((run) => run.length >= width && /[^A-Zv]/.test(run))) return true;
  return marks.length === width && (!WORD.test(marks) || Boolean(below?.marks.includes('^')));
}
