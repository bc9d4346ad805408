import type { List } from './list';
import { couldBeSize } from './size';
import type { Source } from './source';

/** A few letters on a line, such as `D` or `U D L R`, and then a line with many more. */
const SHORT_FIRST_LINE = /^[UDLR](?:[ ,]*[UDLR]){0,5}(?=[ ):]*\n\s*[UDLR]{12})/i;
/** A pair on a line, and then a line with several. */
const LONE_FIRST_PAIR = /^\d+, ?\d+(?= *\n\W*\d+, ?\d+[^\n\d]+\d)/;
/** Enough of a list for those two to judge it by. */
const OPENING_LENGTH = 200;

/** Notes what was taken into the game though it may have been meant as something else. */
export function noteDoubts(source: Source, plain: string, fruit: List, moves: List): void {
  if (fruit.doubtfulLabel) source.note(fruit.doubtfulLabel, 'is taken for a name of the fruit');
  if (moves.doubtfulLabel) source.note(moves.doubtfulLabel, 'is taken for a name of the moves');

  function noteOpening(start: number, pattern: RegExp, verdict: string): void {
    const match = pattern.exec(plain.slice(start, start + OPENING_LENGTH));
    if (match) source.note({ start, end: start + match[0].length }, verdict);
  }

  const { first } = moves;
  if (first.small && first.capitals) {
    source.note(first.small, 'is taken for moves, though others are in capitals');
  } else if (first.moves) {
    noteOpening(first.moves.start, SHORT_FIRST_LINE, 'is taken for moves, and not for a title');
  }
  if (!fruit.label && couldBeSize(fruit.fruit[0], fruit.fruit.slice(1))) {
    noteOpening(fruit.start, LONE_FIRST_PAIR, 'is taken for a fruit, and not for a size');
  }
}
