import { MAX_SIDE, type Point } from '../../core/grid';
import { InputError } from '../../core/input-error';
import { type Clause, endOf, FILLER } from './grammar';
import { type Kind, kindOf, type List, shapeOf } from './lists';
import type { SizeReader } from './size';
import type { Source } from './source';

const OUT_OF_PLACE: Record<Kind, string> = {
  fruit: 'does not belong among the fruit, which are x,y pairs such as 3,5',
  moves: 'does not belong among the moves, which are the letters U, D, L and R',
};
const FORM = 'a line "fruit" above pairs such as 3,5 and a line "moves" above letters such as DDRU';
const LARGEST = `${MAX_SIDE}x${MAX_SIDE}`;
/** A name that may be moves before a stray colon. */
const LIKE_MOVES = /\b[udlr]+(\d\w*)?$|[udlr]{5}/;

/**
 * Takes the game's two lists, and returns the tokens of their values. Throws an {@link InputError}
 * if one is missing, has a fault or a rival, or is followed by a list with no label.
 */
export function chooseLists(
  source: Source,
  all: List[],
  sizes: SizeReader,
): Record<Kind, number[]> {
  const [fruitList, fruit] = choose(source, all, 'fruit');
  const [moveList, moves] = choose(source, all, 'moves');
  if (!fruitList || !moveList) {
    const missing = [fruitList ? [] : 'fruit', moveList ? [] : 'moves'].flat().join(' and no ');
    const [note = ''] = source.notes();
    throw new InputError(`The input has no ${missing} section. A game is ${FORM}. ${note}`.trim());
  }
  const points = fruit.map((at) => source.pair(at));
  const holdsFruit = sizeTestFor(points);

  let above: Kind | undefined;
  for (const list of all) {
    const { label, first = Infinity } = list;
    const isLonePair = /^[\Wbc]*p[\Wbc]*$/.test(shapeOf(source, list));
    const mayBeSize = isLonePair && first < fruit[0] && /^$|board|grid/.test(label?.name ?? '');
    if (list === fruitList || list === moveList) above = list === fruitList ? 'fruit' : 'moves';
    else if (mayBeSize && holdsFruit(source.pair(first))) sizes.readBare(first);
    else if (above && !label) source.refuse(OUT_OF_PLACE[above], first);
  }

  // What may have been meant as something else is taken with a note.
  const small = moves.filter((at) => /[a-z]/.test(source.written(at)));
  const odd = small.find((at) => small.length < moves.length || /[A-Z]/.test(source.written(at)));
  const opening = source.text.slice(Math.max(source.starts[moves[0]] - 1, 0));
  const mayBePrefix = /^[^"'`‘“udlr]?[rlu]\\?["']/i.test(opening);
  if (mayBePrefix && moves[1]) source.refuse('may be a move or a part of its quote', moves[0]);
  const standsOut = odd !== undefined && moves.length > 1;
  const mayBeTitle = moves.length > 0 && endOf(/m[m,]{0,9}[):]?\n+M/y, source.shape, moves[0]);
  const isAlone = !fruitList.label && endOf(/p\n\W*p[^\n\w]*p/y, source.shape, fruit[0]);
  const mayBeSize = isAlone && sizeTestFor(points.slice(1))(points[0]);
  if (standsOut) source.takeFor('moves, though its letter case stands out', odd);
  else if (mayBeTitle) source.takeFor('moves, and not for a title', moves[0]);
  if (mayBeSize) source.takeFor('a fruit, and not for a size', fruit[0]);
  return { fruit, moves };
}

/** Tests whether a pair, read as width and height, is a board with room for all of some fruit. */
export function sizeTestFor(fruit: readonly Point[]): (pair: Point) => boolean {
  const [x, y] = [0, 1].map((axis) => fruit.reduce((most, one) => Math.max(most, one[axis]), 0));
  return ([width, height]) => fruit.length > 0 && x < width && y < height;
}

/** Takes the list with the strongest claim to be the game's, and returns it with its values. */
function choose(source: Source, all: List[], kind: Kind): [List | undefined, number[]] {
  const word = kind === 'fruit' ? 'fruit' : 'move';
  const live = all.filter(({ label }) => !label?.inComment);
  const ofKind = live.filter((list) => list.kind === kind);
  const claims = [
    ofKind.filter(({ heading }) => heading === kind),
    ofKind.filter(({ label, above }) => `${label?.name} ${above?.name}`.includes(word)),
    live.filter(({ heading, first, depth }) => heading === kind && (first || depth <= 0)),
    // Long lists come first, since moves as few as a word has letters may be a word.
    ofKind.filter((list) => /p[^p]*p|M|(m[^m]*){9}/.test(shapeOf(source, list))),
    ofKind.filter(({ label }) => !label),
    ofKind,
    all.filter(({ label, heading }) => label?.inComment && heading === kind),
    live.filter((list) => !list.kind && !list.heading && list.label?.name.includes(word)),
  ];
  const [list, rival] = claims.find((lists) => lists.length > 0) ?? [];
  if (!list) return [undefined, []];
  const { label, above, first, prose } = list;
  // An empty list is believed only if nothing at all stands in it.
  if (first === undefined && prose) source.refuse(OUT_OF_PLACE[kind], prose.start, prose.end);
  const values = list.tokens.filter((at) => takeValue(source, at, kind));
  if (rival?.first !== undefined) {
    const start = rival.label?.start ?? rival.first;
    source.refuse(`is a second list of ${kind}, and a game has one`, start, rival.first + 1);
  }
  if (above && !LIKE_MOVES.test(above.name)) source.take(above.start, above.body);
  if (label?.inComment) source.takeFor('a heading, not a comment', label.start, label.body);
  else if (label && isCertain(source, label)) source.take(label.start, label.body);
  else if (label) source.takeFor(`a name of the ${kind}`, label.start, label.body);
  return [list, values];
}

/** Whether a label can only be the name of its list. */
function isCertain(source: Source, { start, name, sign, shape }: Clause): boolean {
  const opens = /^[bc]*["([{]/.test(shape);
  const isNamed = /fruit|move/.test(name);
  const isOther = /snake|start|head|body/.test(name);
  if (!LIKE_MOVES.test(name)) return isNamed || ((opens || shape === '') && !isOther);
  return opens && !isNamed && sign === '=' && source.shape[start] !== '"';
}

/** Takes a token of a list and says whether it is a value. Refuses all but values and filler. */
function takeValue(source: Source, at: number, kind: Kind): boolean {
  const [token, text] = [source.shape[at], source.written(at)];
  source.take(at);
  if (FILLER.includes(token)) return false;
  if (token === 'n' && kind === 'fruit') source.refuse('is half a coordinate. Write x,y', at);
  if (kindOf(token) !== kind) source.refuse(OUT_OF_PLACE[kind], at);
  if (token === 's') source.refuse(OUT_OF_PLACE[kind], at, at + 1, text.search(/[^udlr]/i));
  for (const side of token === 'p' ? source.pair(at) : []) {
    if (side < 0) source.refuse('has a negative coordinate. The top left cell is 0,0', at);
    if (side >= MAX_SIDE) source.refuse(`is off even the largest board, ${LARGEST}`, at);
    if (!Number.isInteger(side)) source.refuse('has a fraction. Cells are whole numbers', at);
  }
  return true;
}
