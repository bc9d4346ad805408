import { InputError, placeAt } from '../../core/input-error';
import { HOW_TO_STATE_A_SIZE } from './size';
import { endOf, firstSpanOf, refusal, type Span } from './span';

/** The two lists of a puzzle. */
export type ListName = 'fruit' | 'moves';

/** All the numbers of a text, or all its moves, which have yet to prove that they are one list. */
export interface List {
  readonly name: ListName;
  /** The whole text of the puzzle. */
  readonly text: string;
  /** At least one. Moves that touch, as in `DDR`, are a single value. */
  readonly values: readonly Span[];
  /** What stands between each value and the next. */
  readonly gaps: readonly Span[];
  /** All that stands before the first value, and after the last. */
  readonly before: string;
  readonly after: string;
}

const FORMS: Record<ListName, string> = {
  fruit: 'pairs such as 3,3 2,5',
  moves: 'the letters U, D, L and R',
};

/** A heading with nothing under it, or with empty brackets or quotes. */
const EMPTY_LISTS: Record<ListName, RegExp> = {
  fruit: /\bfruits?(?=:?\s*(?:moves\b|$)|["' :=]*(?:\[\]|""|''))/i,
  moves: /\bmoves(?=:?\s*(?:fruits?\b|$)|["' :=]*(?:\[\]|""(?!")|''(?!')))/i,
};

/** A name that is given a value, other than the `x` and `y` of a pair. */
const NEW_NAME = /(?<!\b[xy]["']? ?)[=:]\s*(?:["'`([{]|$)/i;

/** The list that some values of a text make. There must be at least one. */
export function listOf(name: ListName, text: string, values: readonly Span[]): List {
  const gaps = values.slice(1).map((value, index) => {
    const start = endOf(values[index]);
    return { text: text.slice(start, value.start), start };
  });
  const before = text.slice(0, values[0].start);
  const after = text.slice(endOf(values[values.length - 1]));
  return { name, text, values, gaps, before, after };
}

/**
 * Checks a text in which a list has no value.
 * @throws An {@link InputError} unless the text shows that list to be empty.
 */
export function checkIsEmpty(name: ListName, text: string): void {
  if (EMPTY_LISTS[name].test(text)) return;
  throw new InputError(
    `The input has no list of ${name}. Write a line "${name}", and under it ${FORMS[name]}.`,
  );
}

/**
 * Checks that some values make one list, and not two.
 * @throws An {@link InputError} if a new name parts them, or an empty list follows them.
 */
export function checkIsOneList(list: List, gaps: readonly Span[]): void {
  const named = gaps.filter((gap) => gap.text.length > 0 && NEW_NAME.test(gap.text));
  const parting = named.find((gap) => gap.text.includes('\n'));
  if (parting) throw twoLists(list, parting);

  const { name, text, values, after } = list;
  const empty = firstSpanOf(after, EMPTY_LISTS[name]);
  if (!empty || !/\n[^\n\w]*$/.test(after.slice(0, empty.start))) return;
  const heading = { ...empty, start: text.length - after.length + empty.start };
  const { line } = placeAt(text, values[0].start);
  throw refusal(text, heading, `is empty, but line ${line} has a list of ${name}. Keep one.`);
}

/** The refusal of a list that a gap parts in two. It points at the shorter part, and names both. */
export function twoLists({ name, text, values }: List, gap: Span): InputError {
  const secondIndex = values.findIndex(({ start }) => start >= endOf(gap));
  const parts = [values[0], values[secondIndex]];
  const [stray, other] = 2 * secondIndex <= values.length ? parts : parts.reverse();
  const { line } = placeAt(text, other.start);
  const hint = name === 'fruit' ? ` ${HOW_TO_STATE_A_SIZE}` : '';
  const complaint = `stands apart from the list of ${name} at line ${line}, as a second list.`;
  return refusal(text, stray, `${complaint} Keep only one.${hint}`);
}

/** The refusal of something that has no place in a list. */
export function strayIn(name: ListName, text: string, stray: Span): InputError {
  return refusal(text, stray, `does not belong among the ${name}, which are ${FORMS[name]}.`);
}
