/**
 * The grammar. It is matched against the tokens' shape, in which `p` is a pair, `x` two sides,
 * `n` a number, `m` and `M` a few and many moves, `s` moves with a slip, `k` "fruit" or "moves",
 * `z` "size", `w` another word, `b` a builder such as `new Point`, `c` a comment and `&` "+=".
 *
 *     text   = (size | clause)*
 *     size   = label (sides | pair | number number?)    if the label names a size
 *     clause = label? token*                            up to a label, a comment or a line end
 *     label  = words type? (":" | "=" | "+=")           Apples:     const f: Point[] =
 *            | keyword, outside a sentence              fruit 3,3 moves DD
 *            | words, right before a list               Apples 1,0 2,0     string d("RR")
 *     list   = label? (pair* | moves*)                  from the clauses that are not prose
 *
 * Brackets, quotes, commas and builders are filler, which may stand anywhere in a list.
 */
import type { Source } from './source';
import { DECLARED } from './tokens';

/** A label, which may be missing, and the tokens from `body` to `end` that follow it. */
export interface Clause {
  readonly start: number;
  readonly body: number;
  readonly end: number;
  /** The label in small letters, less its declaration: `static int boardSize` is `board size`. */
  readonly name: string;
  /** The label's last token, such as `=` or `:`. */
  readonly sign: string;
  /** The shape of what follows the label. */
  readonly shape: string;
  readonly inComment: boolean;
}

const { raw } = String;
export const FILLER = '"()[]{},;:=+bc';
const GAP = raw`["()[\]{},;+bc]{0,20}`;
const WORDS = raw`(?<=(?:^|[\n;#])["({[]{0,9})(?!kk)(?:[wkzb][wkzb,*?()[\]-]{0,24}?)??`;
const TYPE = raw`:[([?]{0,9}[wkzb](?:[wkzb,;?()[\]]|n\]){0,30}(?==)`;
const AFTER_VALUE = raw`(?<=(?:^|[\n#pxmM")\]}]|z[:=]?n|[kz](?!,))${GAP})`;
const ASSIGNED = raw`(?:${WORDS})?[wkzs][")[\]bc]{0,12}(?:${TYPE})?[:=&]`;
const KEYWORD = raw`${AFTER_VALUE}[kz](?=${GAP}(?:$|[\n#pxnmMs])|(?!,)${GAP}[kz])`;
const LEADING = raw`${WORDS}[wkz]-?(?=\{|\(["{]|\([bc]|["([{bc]{0,9}(?:p${GAP}p|M|x))`;
const LABEL = new RegExp(`#?"?(?=[wkzsb])(?:${ASSIGNED}|${KEYWORD}|${LEADING})`, 'y');
const BODY = new RegExp(raw`.*?(?=$|[\n#]|${LABEL.source})`, 'y');
const DECLARATION = new RegExp(`^${DECLARED}`);

/** The clause that begins at a token. */
export function clauseAt(source: Source, start: number, inComment: boolean): Clause {
  const { shape } = source;
  const body = endOf(LABEL, shape, start) || start;
  const end = endOf(BODY, shape, Math.max(body, start + 1));
  const [name, sign] = body > start ? [nameOf(source, start, body), shape[body - 1]] : ['', ''];
  return { start, body, end, name, sign, shape: shape.slice(body, end), inComment };
}

/** Where a sticky pattern ends if it fits at `start`, else 0. */
export function endOf(pattern: RegExp, shape: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(shape) ? pattern.lastIndex : 0;
}

function nameOf(source: Source, start: number, end: number): string {
  return [...source.shape.slice(start, end).matchAll(/(?<!:.*)[wkzs]/g)]
    .map(({ index }) => source.written(start + index).replace(/<.*|^[_$]+/g, ''))
    .join(' ')
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ')
    .toLowerCase()
    .replace(DECLARATION, '');
}
