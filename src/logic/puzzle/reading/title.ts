import { SIDES } from './size';
import { spansOf } from './span';

/** A heading that has its list beside it or under it. */
const HEADING = /\b(?:fruits?|moves)\W*(?:\d|$)/i;
/** A date with its time, or a number too large for a coordinate. */
const DATE =
  /(?:\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4})(?:\D\d\d?(?::\d\d)+)?|\d{4,}/g;
/** A number that belongs to a word, as in `Day 8`, `day8` and `8th December`. */
const NUMBERED_WORD = /\p{L}{2} #?\d+|\p{L}\d+|\b\d+\p{L}{0,2} \p{L}{2,20}/gu;

/**
 * The offset at which a text's title ends. The title is the lines at the top that cannot hold a
 * fruit, so its numbers are no part of the game.
 */
export function endOfTitle(text: string): number {
  const firstOfGame = spansOf(text, /.+/g).find((line) => !isTitle(line.text));
  return firstOfGame?.start ?? text.length;
}

function isTitle(line: string): boolean {
  const unexplained = line.replace(SIDES, '').replace(DATE, '').replace(NUMBERED_WORD, '');
  return !HEADING.test(line) && !/\p{N}/u.test(unexplained);
}
