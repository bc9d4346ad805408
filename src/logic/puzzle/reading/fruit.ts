import { MAX_SIDE, type Point } from '../../core/grid';
import { checkEnds, leadOf } from './ends';
import { checkGaps, isLineBreak, signsOf } from './gaps';
import { checkIsEmpty, checkIsOneList, type List, listOf } from './list';
import { HOW_TO_STATE_A_SIZE } from './size';
import { firstSpanOf, refusal, type Span } from './span';

/** A fruit, and the offset at which it is written. */
export interface WrittenFruit {
  readonly point: Point;
  readonly start: number;
}

/** A heading or a pair that names y first: `y,x`, `row, column` or `y: 1, x`. */
const Y_FIRST = /\b(?:y[^\w\n]+x|rows?[^\w\n]+col(?:umn)?s?)\b/i;
const Y_KEY = /["']?\by["']? ?[:=]/i;
/** Few people wrap a list of pairs wider than this. */
const WIDEST_LINE_OF_FRUIT = 100;
const MINUS = /[\p{Pd}−]/u;

/**
 * Reads the numbers of a text as one list of `x,y` pairs.
 * @throws An `InputError` if they could be anything else.
 */
export function readFruit(text: string, numbers: readonly Span[]): WrittenFruit[] {
  if (numbers.length === 0) {
    checkIsEmpty('fruit', text);
    return [];
  }
  const list = listOf('fruit', text, numbers);
  checkIsOneList(list, list.gaps);
  for (const number of numbers) checkCoordinate(text, number);

  const withinPairs = list.gaps.filter((_, index) => index % 2 === 0);
  const betweenPairs = list.gaps.filter((_, index) => index % 2 === 1);
  checkXIsFirst(list);
  checkPairsAreWhole(list, withinPairs);
  checkGaps(list, withinPairs.map(withoutYKey));
  checkGaps(list, betweenPairs);
  checkEnds(list, betweenPairs.at(0)?.text ?? '');
  checkFirstPair(list, betweenPairs);
  checkRows(list, betweenPairs);
  checkLoneLineBreak(list);

  return withinPairs.map((_, pair) => {
    const [x, y] = numbers.slice(2 * pair, 2 * pair + 2);
    return { point: [Number(x.text), Number(y.text)], start: x.start };
  });
}

function checkCoordinate(text: string, number: Span): void {
  const { start } = number;
  const isNegative = MINUS.test(text.charAt(start - 1));
  const isFraction = /^\d\.$/.test(text.slice(start - 2, start));
  const isPlain = /^\d+$/.test(number.text) && Number(number.text) < MAX_SIDE;
  if (isPlain && !isNegative && !isFraction) return;
  const sign = isNegative || isFraction ? text[start - 1] : '';
  const culprit = { text: sign + number.text, start: start - sign.length };
  const rule = `a coordinate is a whole number from 0 to ${MAX_SIDE - 1}, in plain digits`;
  throw refusal(text, culprit, `does not belong among the fruit: ${rule}.`);
}

function checkXIsFirst({ text, before, gaps }: List): void {
  const firstGap = gaps.at(0);
  const key = firstGap && firstSpanOf(firstGap.text, /\b(?:x|col(?:umn)?)\b/i);
  const culprit = key
    ? { ...key, start: firstGap.start + key.start }
    : firstSpanOf(before, Y_FIRST);
  if (culprit) throw refusal(text, culprit, 'puts y before x. Write each fruit as x,y.');
}

function withoutYKey(gap: Span): Span {
  return { ...gap, text: gap.text.replace(Y_KEY, '') };
}

function checkPairsAreWhole(list: List, withinPairs: readonly Span[]): void {
  const lineBreak = withinPairs.findIndex(isLineBreak);
  if (lineBreak < 0 && list.values.length % 2 === 0) return;
  const pair = lineBreak < 0 ? indexOfHalfPair(list, withinPairs) : lineBreak;
  const advice = `Write each fruit as x,y, and remove other numbers. ${HOW_TO_STATE_A_SIZE}`;
  throw refusal(list.text, list.values[2 * pair], `is only half of a pair. ${advice}`);
}

/** The first pair that closes after its x, or lacks the comma that stands within the others. */
function indexOfHalfPair({ gaps }: List, withinPairs: readonly Span[]): number {
  const firstTwo = gaps.slice(0, 2).map((gap) => signsOf(gap.text));
  const usual = firstTwo.find((signs) => /[,;]/.test(signs)) ?? '';
  const index = withinPairs.findIndex(
    (gap) => /[)\]}]/.test(gap.text) || signsOf(gap.text) !== usual,
  );
  return index < 0 ? withinPairs.length : index;
}

/** With no heading above it, a pair on a line unlike the rest may be a size or a starting cell. */
function checkFirstPair(list: List, betweenPairs: readonly Span[]): void {
  const firstGap = betweenPairs.at(0)?.text ?? '';
  const standsAlone = firstGap.includes('\n') && !/[,;]/.test(firstGap);
  if (!standsAlone || /fruit/i.test(list.before)) return;
  const hasOwnLabel = /\p{L}/u.test(leadOf(list)) && !/\p{L}/u.test(firstGap);
  const hasLongerLines = betweenPairs.some((gap) => !gap.text.includes('\n'));
  if (!hasOwnLabel && !hasLongerLines) return;
  const [x, y] = list.values;
  const advice = `If it is one, write "fruit" above it. ${HOW_TO_STATE_A_SIZE}`;
  const pair = { text: `${x.text},${y.text}`, start: x.start };
  throw refusal(list.text, pair, `may not be a fruit. ${advice}`);
}

/** Rows such as `1,2,3,4` above `0,0,0,0` may hold pairs, or every x above every y. */
function checkRows({ text, gaps }: List, betweenPairs: readonly Span[]): void {
  const rowEnd = betweenPairs.find(isLineBreak);
  if (!rowEnd || !betweenPairs.some((gap) => gap.text === gaps[0].text)) return;
  throw refusal(text, rowEnd, 'ends a row whose pairs are not marked. Write one x,y a line.');
}

/**
 * The only line break in a long line of fruit is no wrapping. It may have been a digit, if it
 * stands where one could: within a pair, or beside the space between two.
 */
function checkLoneLineBreak({ text, values, gaps }: List): void {
  const breaks = gaps.filter((gap) => gap.text.includes('\n'));
  if (breaks.length !== 1) return;
  const [gap] = breaks;
  const longerLine = Math.max(
    gap.start - values[0].start,
    values[values.length - 1].start - gap.start,
  );
  const isWithinPair = gaps.indexOf(gap) % 2 === 0;
  const isBesideSpace = gap.text.replace('\n', '') === ' ';
  if (longerLine <= WIDEST_LINE_OF_FRUIT || !(isWithinPair || isBesideSpace)) return;
  const doubt = 'breaks a long line of fruit in two, so a digit may be lost. Join the lines.';
  throw refusal(text, gap, doubt);
}
