import { grouped } from '../../core/numbers';
import { type Clause, clauseAt, FILLER } from './grammar';
import type { SizeReader } from './size';
import type { Source } from './source';

/** The two lists of a game. */
export type Kind = 'fruit' | 'moves';

/** Values of one kind, with whatever strayed among them. */
export interface List {
  readonly tokens: number[];
  /** The clause whose label begins it, and an empty label right above, as in `"fruit": { "all":`. */
  readonly label?: Clause;
  readonly above?: Clause;
  /** The kind that the label is the very name of, as `Moves` is and `Best moves` is not. */
  readonly heading?: Kind;
  kind?: Kind;
  /** Its opening brackets, less its closing ones. */
  depth: number;
  /** Its first token that is no filler, and the first prose that was skipped within it. */
  first?: number;
  prose?: Clause;
}

/** Far more than a solver's whole program has, and few enough to read at once. */
const MOST_PARTS = 50_000;
const TOO_MANY = `comes after ${grouped(MOST_PARTS)} labels, lists and lines of prose, which is no game`;
/** After a label, these are no list: `Start: 0,0`, `Score: 1,024`, `Screen: 80x24`. */
const FIGURE = /^\(?(0, ?0|\d+,\d{3}|\d+ ?[x×] ?\d+)[);]*$/;
/** The shapes of a list that opens with a bracket, and of one that is written as empty. */
const OPENS = /^"*[bc]?[([{]/;
const EMPTY = /[[({][\])}]|(?<!")""(?!")/;

/** Sorts the clauses of a text into lists. Sizes go to `sizes`, and prose is left to be noted. */
export function listsIn(source: Source, sizes: SizeReader): List[] {
  const { shape } = source;
  const hasCapitals = /(\b|\\n)[UDLR]{2,}\b|["'][UDLR]["']/.test(source.text);
  const lists: List[] = [];
  /** The last list in each variable, which `+=` adds to. */
  const variables = new Map<string | undefined, List>();
  /** The list that the next line may continue. */
  let open: List | undefined;
  let parts = 0;

  for (let at = 0, inComment = false; at < shape.length;) {
    inComment = shape[at] === '#' || (inComment && shape[at] !== '\n');
    if (shape[at] === '\n') at++;
    else at = read(clauseAt(source, at, inComment));
  }
  return lists;

  /** Returns the token after the clause, or after its size. */
  function read(clause: Clause): number {
    const { start, end, sign, inComment } = clause;
    if (sign) count(start);
    const sizeEnd = sign && sizes.readAfter(clause);
    if (sizeEnd && !inComment) open = undefined;
    if (sizeEnd) return sizeEnd;
    const list = sign ? listUnder(clause) : undefined;
    if (inComment) {
      // "# Moves: DD" heads the next lines, unless it breaks into its like. An old "# moves =" never.
      if (list) add(list, clause);
      const isHeading = list && sign !== '=' && (shape[start - 1] ?? '\n') === '\n';
      if (isHeading && open?.heading !== list.heading) open = list;
    } else if (list || (!sign && !isProse(clause))) {
      open = add(list ?? open, clause);
      if (open && isClosed(open)) open = undefined;
    } else {
      if (!sign) count(start);
      if (open) open.prose ??= clause;
    }
    return end;
  }

  function count(at: number): void {
    if (++parts > MOST_PARTS) source.refuse(TOO_MANY, at);
  }

  /** The list that a label begins or adds to, unless it only heads a remark. */
  function listUnder(label: Clause): List | undefined {
    const { start, body, end, name, sign, inComment } = label;
    const word = /^(fruit|move)s? ?(list|locations|positions)?$/.exec(name)?.[1];
    const heading: Kind | undefined = word ? (word === 'fruit' ? word : 'moves') : undefined;
    const variable = name.split(' ').at(-1);
    const isWordy = isMostlyWords(label);
    const isRemark = isWordy ? !OPENS.test(label.shape) : FIGURE.test(source.written(body, end));
    if (inComment ? !heading || isWordy || sign === '&' : !heading && isRemark) return undefined;
    // "moves += d" adds a variable, and no move.
    if (sign === '&' && !/p|"[mMs]/.test(label.shape)) return undefined;
    if (sign === '&' && variables.has(variable)) source.take(start, body);
    if (sign === '&' && (variables.has(variable) || !heading)) return variables.get(variable);
    const isBelow = !inComment && open?.first === undefined && !EMPTY.test(shapeOf(source, open));
    const list = { tokens: [], depth: 0, label, heading, above: isBelow ? open?.label : undefined };
    if (!inComment) variables.set(variable, list);
    lists.push(list);
    return list;
  }

  /** Adds a clause to a list. A value of the other kind begins a new one. Returns the last. */
  function add(list: List | undefined, { body, end, inComment }: Clause): List | undefined {
    for (let at = body; at < end; at++) {
      const token = shape[at];
      const [kind, isFiller] = [kindOf(token), FILLER.includes(token)];
      if (token === 'x' && !inComment) sizes.readBare(at);
      if (token === 'x' || (isFiller && !list)) continue;
      if (!list || (kind && !inComment && kind !== (list.kind ?? list.heading ?? kind))) {
        count(at);
        lists.push((list = { tokens: [], depth: 0 }));
      }
      list.tokens.push(at);
      list.depth += '([{'.includes(token) ? 1 : ')]}'.includes(token) ? -1 : 0;
      list.kind ??= kind ?? (token === 'n' && !list.label ? 'fruit' : undefined);
      if (!isFiller) list.first ??= at;
    }
    return list;
  }

  /** Whether a line may be skipped. Within a list, a line with its values is a damaged part. */
  function isProse(line: Clause): boolean {
    const kinds = line.shape.replace(/[^\w?*&-]|[bc]/g, '');
    // A number alone is a year or a score, but among fruit it is half of one.
    if (/^n*$/.test(kinds)) return kinds === 'n' && open?.kind !== 'fruit';
    if (!isMostlyWords(line)) return false;
    const [expected, text] = [open?.kind ?? open?.heading, source.written(line.body, line.end)];
    if (expected === 'fruit') return !/[py]/.test(kinds) && !/\d,\S|\S,\d/.test(text);
    const isFirstWord = kinds === 'm' && open?.first === undefined;
    return !expected || !(isFirstWord || /^\W*[UDLR]{2}/.test(text));
  }

  /** Whether a clause holds something, and values are not by far the most of it. */
  function isMostlyWords({ body, end }: Clause): boolean {
    let [values, others] = [0, 0];
    for (let at = body; at < end; at++) {
      if (FILLER.includes(shape[at])) continue;
      const text = source.written(at);
      const weight = { n: 1, p: 3, x: 3 }[shape[at]] ?? text.length;
      // Where moves are written in capitals, "Dull" is English. In any text, "4, 2023" is a date.
      const isWord = (hasCapitals && /^[UDLR][udlr]{2,5}$/.test(text)) || /,\s?\d{4}/.test(text);
      if ('pxmMs'.includes(shape[at]) && !isWord) values += weight;
      else others += weight;
    }
    return values === 0 ? others > 0 : others > 1 && values <= 2 * others;
  }
}

/** Only a heading's list goes on after its assigned array, or the table that it is in, has closed. */
function isClosed({ label, heading, depth }: List): boolean {
  const isArray = label?.sign === '=' && label.shape[0] === '[';
  return !!label && !heading && depth < (isArray ? 1 : 0);
}

/** The list that a kind of token is a value of, slips and all. */
export function kindOf(token: string): Kind | undefined {
  return token === 'p' ? 'fruit' : 'mMs'.includes(token) ? 'moves' : undefined;
}

/** The shape of a list's tokens. */
export function shapeOf({ shape }: Source, list?: List): string {
  return list?.tokens.map((at) => shape[at]).join('') ?? '';
}
