import type { InputError } from '../../core/input-error';
import { type List, twoLists } from './list';
import { refusal, type Span, UNDECODED } from './span';

/**
 * The separators allowed in a gap that has no other to compare with. `\uFFFD` may be a no-break
 * space.
 */
const PLAIN_SEPARATOR = /^[,;|]?\uFFFD?$/;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** A gap without its white space. */
export function signsOf(gap: string): string {
  return gap.replace(/\s+/g, '');
}

/** Whether a gap is only a line break, perhaps with spaces and blank lines. */
export function isLineBreak({ text }: Span): boolean {
  return text.includes('\n') && text.trim() === '';
}

/**
 * Checks that some gaps of a list all read alike, which is what tells a typo from punctuation.
 * A line may also simply end between two values.
 * @throws An `InputError` at the first gap that is odd.
 */
export function checkGaps(list: List, allGaps: readonly Span[]): void {
  const hasLongLines = allGaps.some(({ text }) => !text.includes('\n'));
  const gaps = hasLongLines ? allGaps.filter((gap) => !isLineBreak(gap)) : allGaps;
  if (gaps.length === 0) return;
  const usual = commonest(gaps.map(({ text }) => signsOf(text)));
  const odd = gaps.find(({ text }) => signsOf(text) !== usual);
  if (odd) throw oddGap(list, odd, usual);
  if (!isSeparator(list, gaps)) throw oddGap(list, gaps[0], '');
  checkSpaces(list, gaps);
}

/** Whether gaps that read alike only part their values, and say nothing else. */
function isSeparator(list: List, gaps: readonly Span[]): boolean {
  const [{ text }] = gaps;
  const separator = withoutBrackets(signsOf(text), list);
  if (gaps.length > 1) return !LETTER_OR_DIGIT.test(separator);
  const hasUndecodedByte = separator.includes(UNDECODED) && /\s/.test(text);
  return PLAIN_SEPARATOR.test(separator) && !hasUndecodedByte;
}

/**
 * Takes from a gap what closes the value before it and opens the next, and so leaves the `,` of
 * `),Point(`. Such brackets are recognised because they also stand at the two ends of the list.
 */
function withoutBrackets(gap: string, list: List): string {
  const after = signsOf(list.after);
  const before = signsOf(list.before);
  const rest = gap.slice(sharedStart(gap, after));
  let opening = 0;
  while (opening < rest.length && rest.at(-1 - opening) === before.at(-1 - opening)) opening++;
  return rest.slice(0, rest.length - opening);
}

/** Spacing may vary. But if just one gap is wider than the rest, a space may have been a value. */
function checkSpaces({ name, text }: List, gaps: readonly Span[]): void {
  const usual = commonest(gaps.map((gap) => withLinesJoined(gap, ' ')));
  const odd = gaps.filter(
    (gap) => withLinesJoined(gap, ' ') !== usual && withLinesJoined(gap, '') !== usual,
  );
  if (odd.length !== 1 || withLinesJoined(odd[0], ' ').length <= usual.length) return;
  const doubt = `is wider than in every other gap of the ${name}, so a value may be lost.`;
  throw refusal(text, { ...odd[0], text: '' }, `${doubt} Put it back, or remove the space.`);
}

/** A gap with `joint` in place of each line break and the white space around it. */
function withLinesJoined({ text }: Span, joint: string): string {
  return text.replace(/\s+/g, (space) => (space.includes('\n') ? joint : space));
}

/** The refusal of a gap, which points at where it departs from the usual signs. */
function oddGap(list: List, gap: Span, usual: string): InputError {
  if (gap.text.includes('\n') && /\p{L}{2}/u.test(gap.text)) return twoLists(list, gap);
  const signs = signsOf(gap.text);
  const culprit = signs.slice(sharedStart(signs, usual)) || signs;
  const start = gap.start + Math.max(0, gap.text.lastIndexOf(culprit.charAt(0)));
  const advice = 'Mend it, so that every gap of the list reads alike.';
  const complaint = `makes an odd gap among the ${list.name}. ${advice}`;
  return refusal(list.text, { text: culprit, start }, complaint);
}

/** The text that occurs most often. Of equals it is the shortest, as a typo adds to a gap. */
function commonest(texts: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  const ranked = [...counts].sort(
    ([a, aCount], [b, bCount]) => bCount - aCount || a.length - b.length,
  );
  return ranked[0][0];
}

/** How many characters two texts share at their start. */
function sharedStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
