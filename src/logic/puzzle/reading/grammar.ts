/**
 * The grammar, over the tokens of `tokens.ts`. Filler may stand anywhere in a list.
 *
 *     line   = clause+ (mark clause+)*                  a mark begins a comment
 *     clause = label? token*                            up to the next label
 *     label  = name type? (colon | equals | append)     Apples:      const f: Point[] =
 *            | keyword, outside a sentence              fruit 3,3 moves DD
 *            | name, right before a list                Apples 1,0 2,0      string d("RR")
 *     name   = word                                     or several, at the start of a statement
 *     size   = label (sides | pair | number number?)    if the label names a size
 *     list   = label? (pair* | moves*)                  from the clauses that are not prose
 */
import { is, isFiller, isValue, textOf, type Token } from './tokens';

/** A label, which may be empty, and what follows it on its line. */
export interface Clause {
  readonly label: Token[];
  readonly body: Token[];
  /** The label's words in small letters: `static int boardSize =` is `board size`. */
  readonly name: string;
  readonly sign?: Token['kind'];
  /** A comment with a line of its own may be a Markdown heading. */
  readonly comment?: 'line' | 'trailing';
}

/** Moves as few as a word has letters may be a word. */
export const LONGEST_WORD = 8;
const isName = is('word', 'keyword', 'slip', 'call');
const isSign = is('colon', 'equals', 'append');
const mayLeadName = is('mark', 'syntax', 'quote', 'open');
const mayBeInName = is('word', 'keyword', 'call', 'syntax', 'symbol', 'comma', 'open', 'close');
const mayEndName = is('quote', 'close', 'syntax', 'comment');

/** The clauses of a text, in order. */
export function* clausesOf(tokens: Token[]): Generator<Clause> {
  for (let start = 0, end; start < tokens.length; start = end) {
    const { line, kind } = tokens[start];
    end = skip(tokens, start + 1, (token) => token.line === line && token.kind !== 'mark');
    const comment = tokens[start - 1]?.line === line ? 'trailing' : 'line';
    yield* clausesIn(tokens.slice(start, end), kind === 'mark' ? comment : undefined);
  }
}

function* clausesIn(line: Token[], comment: Clause['comment']): Generator<Clause> {
  for (let start = 0, end; start < line.length; start = end) {
    const body = labelEnd(line, start, false) || start;
    const label = line.slice(start, body);
    const name = nameOf(label);
    // A keyword is a label after a value or a quote, but not in "52 fruit" or "len(moves)".
    let inSentence = label.some(is('word'));
    for (end = body; end < line.length && !labelEnd(line, end, inSentence); end++) {
      const token = line[end];
      const isSide = token.kind === 'number' && /size|width|height/.test(name);
      if (isValue(token) || isSide || token.kind === 'quote') inSentence = false;
      else if (!isFiller(token)) inSentence = true;
    }
    const sign = label.at(-1)?.text === '+' ? 'append' : label.findLast(isSign)?.kind;
    yield { label, body: line.slice(body, end), name, sign, comment };
  }
}

/** The end of the label that begins at `start`, or 0 if none does. */
function labelEnd(line: Token[], start: number, inSentence: boolean): number {
  const startsStatement = start === 0 || line[start - 1].kind === 'semicolon';
  const name = startsStatement ? skip(line, start, mayLeadName) : start;
  if (!isName(line[name])) return 0;
  const end = signEnd(line, name + 1) || (!inSentence && isHeading(line, name) ? name + 1 : 0);
  if (end || !startsStatement || line[name].kind === 'slip') return end;
  const wordsEnd = skip(line, name, mayBeInName);
  const lastWord = name + line.slice(name, wordsEnd).findLastIndex(isName);
  return signEnd(line, wordsEnd) || listStart(line, lastWord + 1);
}

/** The end of the sign that follows a name, with any type before it, or 0 if none does. */
function signEnd(line: Token[], nameEnd: number): number {
  const sign = skip(line, nameEnd, mayEndName);
  if (!isSign(line[sign])) return 0;
  const repeatsName = line[sign + 1]?.text === line[nameEnd - 1].text;
  if (repeatsName && line[sign + 2]?.text === '+') return sign + 3; // d = d + "RR"
  const type = skip(line, sign + 1, is('open'));
  if (line[sign].kind !== 'colon' || !is('word', 'syntax')(line[type])) return sign + 1;
  const typeEnd = skip(line, type, (token) => !isSign(token) && !isValue(token));
  return (line[typeEnd]?.kind === 'equals' ? typeEnd : sign) + 1;
}

/** Whether a token is a keyword that is followed by a value, by the next heading, or by nothing. */
function isHeading(line: Token[], at: number): boolean {
  if (line[at].kind !== 'keyword') return false;
  const next = line.at(skip(line, at + 1, isFiller));
  return next?.kind === 'keyword' ? line[at + 1].kind !== 'comma' : !is('word', 'symbol')(next);
}

/** Where a list starts right after a name and perhaps a dash, or 0 if none clearly does. */
function listStart(line: Token[], nameEnd: number): number {
  const start = line[nameEnd]?.text === '-' ? nameEnd + 1 : nameEnd;
  const opening = line.slice(start, start + 20);
  const [first, second] = opening.filter((token) => !isFiller(token));
  if (/^(\{|\(["{A-Z])/.test(textOf(opening)) || first?.kind === 'sides') return start;
  if (first?.kind === 'moves' && first.text.length >= LONGEST_WORD) return start;
  return [first, second].every(is('pair')) ? start : 0;
}

function nameOf(label: Token[]): string {
  const sign = skip(label, 0, (token) => !isSign(token));
  const words = textOf(label.slice(0, sign).filter(isName), ' ').replace(/<.*>|\b_+/g, '');
  return words.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();
}

/** The index of the first token from `at` on that fails a test. */
export function skip(tokens: Token[], at: number, test: (token: Token) => boolean): number {
  while (at < tokens.length && test(tokens[at])) at++;
  return at;
}
