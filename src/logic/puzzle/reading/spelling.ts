import { strayIn } from './list';
import { endOf, type Span } from './span';

const NOT_A_MOVE = /[^udlr]/i;
/** What follows a word that is a name. */
const AFTER_A_NAME = /^["']? ?[:=(]/;

/** Whether a word consists of moves alone. */
export function isMoves(word: Span): boolean {
  return !NOT_A_MOVE.test(word.text);
}

/** Refuses a word that is nearly moves, such as `DDXR`, if it is in quotes or next to the moves. */
export function checkSpelling(text: string, words: readonly Span[]): void {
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
  // A character may take two code units, and destructuring keeps them together.
  const [character] = typo.text.slice(index, index + 2);
  throw strayIn('moves', text, { text: character, start: typo.start + index });
}

/** Whether a word is all moves but for one character, or up to a quarter. A lone digit is not. */
function isNearlyMoves({ text }: Span): boolean {
  const others = text.replace(/[udlr]+/gi, '').length;
  return others > 0 && others <= Math.max(1, text.length / 4) && !/^\d$/.test(text);
}

function isName(text: string, word: Span): boolean {
  return AFTER_A_NAME.test(text.slice(endOf(word), endOf(word) + 3));
}
