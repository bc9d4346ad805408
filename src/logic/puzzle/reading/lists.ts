import { grouped } from '../../core/numbers';
import { type Clause, clausesOf, skip } from './grammar';
import type { SizeReader } from './size';
import type { Source } from './source';
import { is, isFiller, isValue, textOf, type Token } from './tokens';

/** The two lists of a game. */
export type Kind = 'fruit' | 'moves';

/** Values of one kind, with whatever strayed among them. */
export interface List {
  /** The clause whose label begins it, and an empty label right above, as in `"fruit": { "all":`. */
  readonly head?: Clause;
  readonly above?: Clause;
  /** The kind that the label is the very name of, as `Moves` is and `Best moves` is not. */
  readonly heading?: Kind;
  readonly items: Token[];
  readonly filler: Token[];
  kind?: Kind;
  /** Its opening brackets, less its closing ones. */
  depth: number;
  inComment: boolean;
  /** The first prose that was skipped within it. */
  prose?: Token[];
}

/** The list that each kind of token is a value of, slips and all. */
export const LIST_OF: Record<string, Kind> = { pair: 'fruit', moves: 'moves', slip: 'moves' };
/** Far more than a solver's whole program has, and few enough to read at once. */
const MOST_PARTS = 50_000;
const TOO_MANY = `comes after ${grouped(MOST_PARTS)} labels, lists and lines of prose, which is no game`;
/** After a label, these are no list: `Start: 0,0`, `Score: 1,024`, `Screen: 80x24`. */
const FIGURE = /^\(?(0, ?0|\d+,\d{3}|\d+ ?[x×] ?\d+)[);]*$/;

/** Sorts the clauses of a text into lists. Sizes go to `sizes`, and prose is left to be noted. */
export function listsIn(source: Source, sizes: SizeReader): List[] {
  const hasCapitals = /(\b|\\n)[UDLR]{2,}\b|["'`][UDLR]["'`]/.test(source.text);
  const lists: List[] = [];
  /** The last list in each variable, which `+=` adds to. */
  const variables = new Map<string | undefined, List>();
  /** The list that the next line may continue. */
  let open: List | undefined;
  let parts = 0;

  for (const clause of clausesOf(source.tokens)) {
    const { label, body, name, comment } = clause;
    const afterSize = sizes.read(clause);
    if (name) count(label[0]);
    if (afterSize && !comment) open = undefined;
    if (comment) readComment(clause);
    else if (name && !afterSize) readLabelled(clause);
    else readLine(afterSize ?? body);
    if (open && isClosed(open)) open = undefined;
  }
  return lists;

  function count(token: Token): void {
    if (++parts > MOST_PARTS) source.refuse([token], TOO_MANY);
  }

  function begin(head?: Clause): List {
    const [heading, inComment] = [head && headingOf(head), Boolean(head?.comment)];
    const above = !inComment && open && isBlank(open) ? open.head : undefined;
    lists.push({ head, above, heading, items: [], filler: [], depth: 0, inComment });
    return lists[lists.length - 1];
  }

  /** `# Moves: DD` heads the next lines, unless it breaks into its like. An old `# moves =` never. */
  function readComment(clause: Clause): void {
    const { body, sign, comment } = clause;
    if (!headingOf(clause) || sign === 'append' || isMostlyWords(body)) return;
    const list = begin(clause);
    for (const token of body) push(list, token);
    if (comment === 'line' && sign !== 'equals' && open?.heading !== list.heading) open = list;
  }

  /** Begins a list or adds to a variable's, unless the label only heads a remark. */
  function readLabelled(clause: Clause): void {
    const { label, body, name, sign } = clause;
    const opens = body.slice(0, skip(body, 0, isFiller)).some(is('open'));
    const isRemark = isMostlyWords(body) ? !opens : FIGURE.test(textOf(body));
    const variable = name.split(' ').at(-1);
    const addedTo = sign === 'append' ? variables.get(variable) : undefined;
    // "moves += d" adds a variable, and no move.
    if (sign === 'append' && !(body.some(isValue) && body.some(is('pair', 'quote')))) return;
    if (!headingOf(clause) && (isRemark || (sign === 'append' && !addedTo))) {
      if (open) open.prose ??= label.concat(body);
      return;
    }
    if (addedTo) source.take(label);
    open = addedTo ?? begin(clause);
    variables.set(variable, open);
    add(body);
  }

  function readLine(line: Token[]): void {
    if (!isProse(line)) return add(line);
    count(line[0]);
    if (open) open.prose ??= line;
  }

  /** Adds tokens to the open list. A value of the other kind begins a new one. */
  function add(tokens: Token[]): void {
    for (const token of tokens) {
      if (token.kind === 'sides') sizes.readBare(token);
      if (token.kind === 'sides' || (!open && isFiller(token))) continue;
      const [kind, expected] = [LIST_OF[token.kind], open?.kind ?? open?.heading];
      if (!open || (kind && expected && kind !== expected)) {
        count(token);
        open = begin();
      }
      push(open, token);
      open.inComment &&= isFiller(token);
    }
  }

  /** Whether a line may be skipped. Within a list, a line with its values is a damaged part. */
  function isProse(line: Token[]): boolean {
    const items = line.filter((token) => !isFiller(token));
    // A number alone is a year or a score, but among fruit it is half of one.
    if (items.every(is('number'))) return items.length === 1 && open?.kind !== 'fruit';
    if (!isMostlyWords(items)) return false;
    const expected = open?.kind ?? open?.heading;
    const isBrokenPair = items.length <= 3 && items.some(is('number')) && line.some(is('comma'));
    if (expected === 'fruit') return !items.some(is('pair', 'half')) && !isBrokenPair;
    const isFirstWord = items.length === 1 && items[0].kind === 'moves' && !open?.kind;
    return !expected || !(isFirstWord || /^[UDLR]{2}/.test(items[0].text));
  }

  /** Whether a line holds something, and values are not by far the most of its start. */
  function isMostlyWords(tokens: Token[]): boolean {
    let [values, others] = [0, 0];
    for (const token of tokens.filter((token) => !isFiller(token)).slice(0, 200)) {
      const { kind, text } = token;
      const weight = kind === 'number' ? 1 : kind === 'pair' || kind === 'sides' ? 3 : text.length;
      // Where moves are written in capitals, "Dull" is English. In any text, "4, 2023" is a date.
      const isWord = (hasCapitals && /^[UDLR][udlr]{2,5}$/.test(text)) || /,\s?\d{4}/.test(text);
      if (isValue(token) && !isWord) values += weight;
      else others += weight;
    }
    return values === 0 ? others > 0 : others > 1 && values <= 2 * others;
  }
}

function push(list: List, token: Token): void {
  (isFiller(token) ? list.filler : list.items).push(token);
  list.depth += token.kind === 'open' ? 1 : token.kind === 'close' ? -1 : 0;
  list.kind ??= token.kind === 'number' && !list.head ? 'fruit' : LIST_OF[token.kind];
}

/** Whether a list has nothing yet, not even the `[]` or `""` of an empty one. */
function isBlank({ items, filler }: List): boolean {
  return items.length === 0 && !/[([{][)\]}]|^\w*"";?$/.test(textOf(filler));
}

/** Only a heading's list goes on after its assigned array, or the table that it is in, has closed. */
function isClosed({ head, heading, filler, depth }: List): boolean {
  const isArray = head?.sign === 'equals' && /^(&|\w+!)?\[/.test(textOf(filler.slice(0, 2)));
  return !!head && !heading && depth < (isArray ? 1 : 0);
}

function headingOf({ name }: Clause): Kind | undefined {
  const word = /^(fruit|move)s? ?(list|locations|positions)?$/.exec(name)?.[1];
  return word ? (word === 'fruit' ? word : 'moves') : undefined;
}
