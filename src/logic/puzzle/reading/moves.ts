import { checkEnds, leadOf } from './ends';
import { checkGaps, isLineBreak, signsOf } from './gaps';
import { checkIsEmpty, checkIsOneList, type List, listOf, strayIn } from './list';
import { endOf, refusal, type Span } from './span';

const NOT_A_MOVE = /[^udlr]/i;
/** What joins two quoted parts of one text: nothing, `+`, `\`, `name +=` or `name = name +`. */
const JOINT = /^(["'`]);?\s*(?:(?:[+\\]|(?<name>\w+) *(?:\+=|= *\k<name> *\+))\s*)?\1$/;
/** A sign with space on both sides, other than those that often stand so beside a list. */
const LONE_SIGN = /^\s[^\s=#|()[\]{}]\s?$/;
/** No one wraps a text this wide. */
const WIDEST_WRAP = 500;
/** What follows a word that is a name. */
const AFTER_A_NAME = /^["']? ?[:=(]/;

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
  const touching = values
    .filter((value) => value.text.length > 1)
    .map(({ start }) => ({ text: '', start: start + 1 }));
  checkIsOneList(list, gaps);
  checkGaps(list, touching.concat(gaps));
  const gap = gaps.at(0)?.text ?? '';
  checkEnds(list, gap);
  checkOuterWords(list);
  checkLoneLineBreak(list);
  if (touching.length === 0 && gap !== '') checkOuterPlaces(list, gap);
  return values.map((value) => value.text.toUpperCase()).join('');
}

function isMoves(word: Span): boolean {
  return !NOT_A_MOVE.test(word.text);
}

function isJoint(gap: Span, lead: string): boolean {
  const joint = JOINT.exec(gap.text);
  return joint !== null && lead.includes(joint.groups?.name ?? '');
}

/** Refuses a word that is nearly moves, such as `DDXR`, if it stands where moves might. */
function checkSpelling(text: string, words: readonly Span[]): void {
  const first = words.findIndex(isMoves);
  const last = words.findLastIndex(isMoves);
  const mayBeInList = (word: Span, index: number): boolean =>
    first < 0 ||
    (index >= first - 1 && index <= last + 1) ||
    /["']/.test(text.charAt(word.start - 1));
  const typo = words.find(
    (word, index) => mayBeInList(word, index) && isNearlyMoves(word) && !isName(text, word),
  );
  if (!typo) return;
  const index = typo.text.search(NOT_A_MOVE);
  const [character] = typo.text.slice(index, index + 2);
  throw strayIn('moves', text, { text: character, start: typo.start + index });
}

/** Whether one character of a word is no move, or at most a quarter of them. A number is not. */
function isNearlyMoves({ text }: Span): boolean {
  const others = text.replace(/[udlr]+/gi, '').length;
  return others > 0 && others <= Math.max(1, text.length / 4) && !/^\d$/.test(text);
}

function isName(text: string, word: Span): boolean {
  return AFTER_A_NAME.test(text.slice(endOf(word), endOf(word) + 3));
}

/** Beside capitals, a first or last word in small letters may be just a word, such as `Dull`. */
function checkOuterWords({ text, values }: List): void {
  const isInCapitals = (word: Span): boolean => !/[udlr]/.test(word.text);
  if (!values.some(isInCapitals)) return;
  const outer = [values[0], values[values.length - 1]];
  const doubtful = outer.find((word) => /^.?[udlr]+$/.test(word.text));
  if (doubtful) throw refusal(text, doubtful, 'may be a word. Remove it, or write it in capitals.');
}

/** One line break amid very long lines is no wrapping, unless it halves them. It may be a lost move. */
function checkLoneLineBreak({ text, values, gaps }: List): void {
  if (gaps.length !== 1 || !isLineBreak(gaps[0])) return;
  const [first, second] = values.map((line) => line.text.length);
  if (first === second || Math.max(first, second) <= WIDEST_WRAP) return;
  const doubt = 'breaks a long line of moves in two, so a move may be lost.';
  throw refusal(text, gaps[0], `${doubt} Join the lines.`);
}

/** In `"?","R","D"` the gaps go on beyond the moves, so the sign there has taken a move's place. */
function checkOuterPlaces({ text, before, after }: List, gap: string): void {
  const places: number[] = [];
  if (before.endsWith(gap)) places.push(before.length - gap.length - 1);
  if (after.startsWith(gap)) places.push(text.length - after.length + gap.length);
  const start = places.find((place) => {
    const sign = text.charAt(place);
    if (!/[^\p{L}\s]/u.test(sign) || gap.startsWith(sign)) return false;
    return signsOf(gap) !== '' || LONE_SIGN.test(text.slice(place - 1, place + 2));
  });
  if (start !== undefined) throw strayIn('moves', text, { text: text[start], start });
}
