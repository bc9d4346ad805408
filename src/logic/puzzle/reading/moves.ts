import { checkEnds, leadOf } from './ends';
import { checkGaps, isLineBreak, signsOf } from './gaps';
import { checkIsEmpty, checkIsOneList, type List, listOf, strayIn } from './list';
import { refusal, type Span } from './span';
import { checkSpelling, isMoves } from './spelling';

/** What joins two quoted parts of one text: nothing, `+`, `\`, `name +=` or `name = name +`. */
const JOINT = /^(["'`]);?\s*(?:(?:[+\\]|(?<name>\w+) *(?:\+=|= *\k<name> *\+))\s*)?\1$/;
/**
 * A sign with space, or an end of the text, on both sides. It leaves out the signs that often stand
 * so beside a list.
 */
const LONE_SIGN = /^\s?[^\s=#|()[\]{}]\s?$/;
/** No one wraps a text this wide. */
const WIDEST_LINE_OF_MOVES = 500;

/**
 * Reads the words of a text that consist of `U`, `D`, `L` and `R` as one list of moves.
 * @returns The moves, in capitals.
 * @throws An `InputError` if they could be anything else, or if one of them may be mistyped.
 */
export function readMoves(text: string, words: readonly Span[]): string {
  checkSpelling(text, words);
  const values = words.filter(isMoves);
  if (values.length === 0) {
    checkIsEmpty('moves', text);
    return '';
  }
  const list = listOf('moves', text, values);
  const lead = leadOf(list);
  const gaps = list.gaps.filter((gap) => !isJoint(gap, lead));
  // Count an empty gap between moves that touch, so that the `;` of `RR;DD` stands out as odd.
  const emptyGaps = values
    .filter((value) => value.text.length > 1)
    .map(({ start }) => ({ text: '', start: start + 1 }));
  checkIsOneList(list, gaps);
  checkGaps(list, emptyGaps.concat(gaps));
  const gap = gaps.at(0)?.text ?? '';
  checkEnds(list, gap);
  checkOuterWords(list);
  checkLoneLineBreak(list);
  if (emptyGaps.length === 0 && gap !== '') checkOuterPlaces(list, gap);
  return values.map((value) => value.text.toUpperCase()).join('');
}

/** A joint that names a variable must name the one in the `lead`, before the first move. */
function isJoint(gap: Span, lead: string): boolean {
  const joint = JOINT.exec(gap.text);
  return joint !== null && lead.includes(joint.groups?.name ?? '');
}

/** Beside capitals, a first or last word in small letters may be just a word, such as `Dull`. */
function checkOuterWords({ text, values }: List): void {
  const isInCapitals = (word: Span): boolean => !/[udlr]/.test(word.text);
  if (!values.some(isInCapitals)) return;
  const outer = [values[0], values[values.length - 1]];
  const doubtful = outer.find((word) => /^.?[udlr]+$/.test(word.text));
  if (doubtful) throw refusal(text, doubtful, 'may be a word. Remove it, or write it in capitals.');
}

/**
 * Refuses moves on just two lines of unequal length, if one is very long. No one wraps a text like
 * that, so the line break may have replaced a move.
 */
function checkLoneLineBreak({ text, values, gaps }: List): void {
  if (gaps.length !== 1 || !isLineBreak(gaps[0])) return;
  const [first, second] = values.map((line) => line.text.length);
  if (first === second || Math.max(first, second) <= WIDEST_LINE_OF_MOVES) return;
  const doubt = 'breaks a long line of moves in two, so a move may be lost.';
  throw refusal(text, gaps[0], `${doubt} Join the lines.`);
}

/** Refuses a sign that stands where one more move would, such as the `?` of `"?","R","D"`. */
function checkOuterPlaces({ text, before, after }: List, gap: string): void {
  const places: number[] = [];
  if (before.endsWith(gap)) places.push(before.length - gap.length - 1);
  if (after.startsWith(gap)) places.push(text.length - after.length + gap.length);
  const start = places.find((place) => {
    const sign = text.charAt(place);
    if (!/[^\p{L}\s]/u.test(sign) || gap.startsWith(sign)) return false;
    return signsOf(gap) !== '' || LONE_SIGN.test(text.slice(Math.max(0, place - 1), place + 2));
  });
  if (start !== undefined) throw strayIn('moves', text, { text: text[start], start });
}
