import { MAX_SIDE, type Point } from '../../core/grid';
import { InputError } from '../../core/input-error';
import { type Clause, LONGEST_WORD } from './grammar';
import { type Kind, type List, LIST_OF } from './lists';
import type { SizeReader } from './size';
import type { Source } from './source';
import { is, pairIn, textOf, type Token } from './tokens';

const OUT_OF_PLACE: Record<Kind, string> = {
  fruit: 'does not belong among the fruit, which are x,y pairs such as 3,5',
  moves: 'does not belong among the moves, which are the letters U, D, L and R',
};
const FORM = 'a line "fruit" above pairs such as 3,5 and a line "moves" above letters such as DDRU';
const TOO_FAR = `is off even the largest board, ${MAX_SIDE}x${MAX_SIDE}`;
/** A name that may be moves before a stray colon. */
const LIKE_MOVES = /\b[udlr]+(\d\w*)?$|[udlr]{5}/;

/**
 * Takes the game's two lists, and returns the tokens of their values. Throws an {@link InputError}
 * if one is missing, has a fault or a rival, or is followed by a list with no label.
 */
export function chooseLists(source: Source, all: List[], sizes: SizeReader): Record<Kind, Token[]> {
  const [fruit, moves] = [choose(source, all, 'fruit'), choose(source, all, 'moves')];
  if (!fruit || !moves) {
    const missing = [fruit ? [] : 'fruit', moves ? [] : 'moves'].flat().join(' and no ');
    const [note = ''] = source.notes();
    throw new InputError(`The input has no ${missing} section. A game is ${FORM}. ${note}`.trim());
  }
  const [first, second, third] = fruit.items;
  const points = fruit.items.map(pairIn);
  const holdsFruit = sizeTestFor(points);
  let above: Kind | undefined;
  for (const list of all) {
    const [item, next] = list.items;
    const isPairOnTop = item?.kind === 'pair' && !next && item.start < first?.start;
    const mayBeSize = isPairOnTop && /^$|board|grid/.test(list.head?.name ?? '');
    if (list === fruit || list === moves) above = list === fruit ? 'fruit' : 'moves';
    else if (mayBeSize && holdsFruit(pairIn(item))) sizes.readBare(item);
    else if (above && !list.head) source.refuse([item], OUT_OF_PLACE[above]);
  }
  const isAlone = !fruit.head && third && first.line < second.line && second.line === third.line;
  if (isAlone && sizeTestFor(points.slice(1))(points[0])) {
    source.take([first], 'a fruit, and not for a size');
  }
  if (moves.items.length > 1) doubtMoves(source, moves.items);
  return { fruit: fruit.items, moves: moves.items };
}

/** Tests whether a pair, read as width and height, is a board with room for all of some fruit. */
export function sizeTestFor(fruit: readonly Point[]): (pair: Point) => boolean {
  const [x, y] = [0, 1].map((axis) => fruit.reduce((most, one) => Math.max(most, one[axis]), 0));
  return ([width, height]) => fruit.length > 0 && x < width && y < height;
}

/** Takes the list with the strongest claim to be the game's. */
function choose(source: Source, all: List[], kind: Kind): List | undefined {
  const word = kind === 'fruit' ? 'fruit' : 'move';
  const live = all.filter(({ inComment }) => !inComment);
  const fitting = live.filter((list) => list.kind === kind);
  const commented = all.filter(({ inComment, heading }) => inComment && heading === kind);
  const claims = [
    fitting.filter(({ heading }) => heading === kind),
    fitting.filter(({ head, above }) => `${head?.name} ${above?.name}`.includes(word)),
    live.filter(({ heading, items, depth }) => heading === kind && (items[0] || depth <= 0)),
    fitting.filter(isLong),
    fitting.filter(({ head }) => !head),
    commented.filter(({ head, kind }) => kind && head?.comment === 'line' && head.sign === 'colon'),
    fitting,
    commented,
    live.filter((list) => !list.kind && !list.heading && list.head?.name.includes(word)),
  ];
  const [list, rival] = claims.find((lists) => lists.length > 0) ?? [];
  if (!list) return undefined;
  const { head, above, items, filler, prose } = list;
  // An empty list is believed only if nothing at all stands in it.
  if (items.length === 0 && prose) source.refuse(prose, OUT_OF_PLACE[kind]);
  source.take(items.concat(filler));
  for (const item of items) checkValue(source, item, kind);
  const second = rival?.items[0] && [...(rival.head?.label ?? []), rival.items[0]];
  if (second) source.refuse(second, `is a second list of ${kind}, and a game has one`);
  if (above && !LIKE_MOVES.test(above.name)) source.take(above.label);
  if (head) source.take(head.label, doubtAbout(head, kind));
  return list;
}

function isLong({ kind, items }: List): boolean {
  if (kind === 'fruit') return items.filter(is('pair')).length > 1;
  return textOf(items.filter(is('moves'))).length > LONGEST_WORD;
}

/** Refuses a token that is no sound value of its list. */
function checkValue(source: Source, token: Token, kind: Kind): void {
  const { text, start } = token;
  const refuse = (verdict: string, part = token): never => source.refuse([part], verdict);
  if (token.kind === 'number' && kind === 'fruit') refuse('is half a coordinate. Write x,y');
  if (LIST_OF[token.kind] !== kind) refuse(OUT_OF_PLACE[kind]);
  const slip = token.kind === 'slip' ? text.search(/[^udlr]/i) : -1;
  if (slip >= 0) refuse(OUT_OF_PLACE[kind], { ...token, start: start + slip, text: text[slip] });
  for (const side of kind === 'fruit' ? pairIn(token) : []) {
    if (side < 0) refuse('has a negative coordinate. The top left cell is 0,0');
    if (side >= MAX_SIDE) refuse(TOO_FAR);
    if (!Number.isInteger(side)) refuse('has a fraction. Cells are whole numbers');
  }
}

/** What a label is taken for, unless it can only be the name of its list. */
function doubtAbout({ label, body, name, sign, comment }: Clause, kind: Kind): string | undefined {
  if (comment) return comment === 'line' && !body[0] ? undefined : 'a heading, not a comment';
  const opens = is('open', 'quote', 'syntax', 'call')(body[0]);
  const isNamed = /fruit|move/.test(name);
  const isCertain = LIKE_MOVES.test(name)
    ? opens && !isNamed && sign === 'equals' && label[0].kind !== 'quote'
    : isNamed || ((opens || !body[0]) && !/snake|start|head|body/.test(name));
  return isCertain ? undefined : `a name of the ${kind}`;
}

/** Notes moves that may have been meant as a word or a title, and refuses the `r` of `r"…"`. */
function doubtMoves(source: Source, moves: Token[]): void {
  const [first] = moves;
  const mayBePrefix = /^[^"'`‘“]?[rlu]\\?["']/i.test(
    source.text.slice(Math.max(first.start - 1, 0)),
  );
  if (mayBePrefix && !first.text[1]) source.refuse([first], 'may be a move or a part of its quote');
  const small = moves.filter(({ text }) => /[a-z]/.test(text));
  const odd = small.length < moves.length ? small[0] : small.find(({ text }) => /[A-Z]/.test(text));
  const below = moves.slice(0, 10).find(({ line }) => line > first.line)?.text ?? '';
  if (odd) source.take([odd], 'moves, though its letter case stands out');
  else if (first.text.length < LONGEST_WORD && /^\w{8}/.test(below)) {
    source.take([first], 'moves, and not for a title');
  }
}
