import { signsOf } from './gaps';
import { type List, strayIn, twoLists } from './list';
import { type Span, UNDECODED } from './span';

/** Signs that come in twos. The members of a family close each other. */
const FAMILIES = ['()', '[]', '{}', '<>', '"“”„«»', "'‘’", '`', '*'];
const APOSTROPHE = /\p{L}['’]\p{L}/gu;

/** The sign that ends a label, as in `moves:` and `"x":`. */
const END_OF_LABEL = /(?:\p{L}[:=,;]|["']\w+["'][:=]|[\p{L}:=]\uFFFD)$/u;
/** A separator before the next field of the same line, or a spreadsheet's empty cells. */
const NEXT_FIELD = /^([,;\uFFFD])(?: ?["']?\p{L}|\1+$)/u;
/** Arithmetic on the list, as in `"RD" * laps`. */
const OPERATION = /^(["')\]]+ ?)([*+]) ?\w/;
/** Words that run into a list, or on from it, as in `Written in R` and `URL is gone`. */
const PROSE_BEFORE = /(?<!fruits?|moves|list)(?<=\p{L}) +$/iu;
const PROSE_AFTER = /^ (?! *(?:fruit|moves)).*[a-z]/i;
/** A line that starts with a sign, as a comment does. */
const MARKED_LINE = /^[^\p{L}\p{N}"'`“‘([{\uFFFD]/u;

/**
 * Checks what stands round a list, where there is no gap to compare it with. A sign that touches
 * the list may have been its first or last character, so it must have a reason to be there.
 * @param gap A gap between two whole values, or `''` if there is none.
 * @throws An `InputError` at a sign that has no such reason.
 */
export function checkEnds(list: List, gap: string): void {
  const stray = strayBefore(list) ?? strayAfter(list, gap);
  if (stray) throw strayIn(list.name, list.text, stray);
  checkOuterLines(list);
}

/** What stands before a list on its first line. */
export function leadOf({ before }: List): string {
  return lastLineOf(before).trimStart();
}

function strayBefore(list: List): Span | undefined {
  const lead = leadOf(list);
  const sign = lead.slice(-1).trim();
  if (sign === '' || END_OF_LABEL.test(lead) || isPaired(sign, list)) return undefined;
  return { text: sign, start: list.before.length - 1 };
}

function strayAfter(list: List, gap: string): Span | undefined {
  const { text, after } = list;
  const start = text.length - after.length;
  const trail = firstLineOf(after).trimEnd();
  const operation = OPERATION.exec(trail);
  if (operation) return { text: operation[2], start: start + operation[1].length };

  const sign = trail.charAt(0).trim();
  if (sign === '' || NEXT_FIELD.test(trail) || isPaired(sign, list)) return undefined;
  // A spreadsheet ends every line with a separator, and a printing loop every value.
  const lineAbove = text.slice(0, text.lastIndexOf('\n', start - 1) + 1).trimEnd();
  const isSeparator = /^[,;\uFFFD]/.test(trail) && lineAbove.endsWith(trail);
  const repeatsGap = trail === signsOf(firstLineOf(gap));
  return isSeparator || repeatsGap ? undefined : { text: sign, start };
}

/**
 * Whether a bracket or a quote has a partner. An undecodable one needs it at the
 * list's other end.
 */
function isPaired(sign: string, { text, before, after }: List): boolean {
  if (sign === UNDECODED) return before.endsWith(UNDECODED) && after.startsWith(UNDECODED);
  const family = FAMILIES.find((members) => members.includes(sign));
  if (!family) return false;
  let count = 0;
  for (const character of text.replace(APOSTROPHE, '')) if (family.includes(character)) count++;
  return count % 2 === 0;
}

/** The first or last of several lines may be a remark, or an old list in a comment. */
function checkOuterLines(list: List): void {
  const lineEnds = list.gaps.filter(({ text }) => text.includes('\n'));
  if (lineEnds.length === 0) return;
  const first = lineEnds[0];
  const last = lineEnds[lineEnds.length - 1];
  const lead = leadOf(list);
  const isMarkedAlone = MARKED_LINE.test(lead) && !lastLineOf(first.text).includes(lead[0]);
  if (isMarkedAlone || PROSE_BEFORE.test(lead)) throw twoLists(list, first);
  if (PROSE_AFTER.test(firstLineOf(list.after))) throw twoLists(list, last);
}

function firstLineOf(text: string): string {
  return text.split('\n', 1)[0];
}

function lastLineOf(text: string): string {
  return text.slice(text.lastIndexOf('\n') + 1);
}
