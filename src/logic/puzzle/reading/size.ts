import { MAX_SIDE, type Size } from '../../core/grid';
import { grouped } from '../../core/numbers';
import { type Clause, skip } from './grammar';
import type { Source } from './source';
import { is, isFiller, pairIn, textOf, type Token } from './tokens';

/** Where a size is stated. Only the first of these places that has one counts. */
const [SECTION, ELSEWHERE, COMMENT] = [0, 1, 2];
const NAME =
  /^(?:game )?(?:board|grid|map|field|arena)? ?(?:(sizes?(?: list)?|dims?|dimensions?|width (?:and )?height|w h)|(width|w|cols|columns)|(height|h|rows))?(?: is)?$/;
const SECOND_SIZE = 'is a second size, which differs from the first';
const BAD_SIZE = `is not a size. Write one such as 8x8, with sides from 1 to ${grouped(MAX_SIDE)}`;

/** Gathers what a text says of the board's size. */
export class SizeReader {
  private readonly stated: ({ tokens: Token[]; place: number } & Partial<Size>)[] = [];
  /** A label that has had no value on its own line. */
  private waiting?: Clause;

  constructor(private readonly source: Source) {}

  /** Reads the size that a clause states. Returns what follows the size, if it states one. */
  read(clause: Clause): Token[] | undefined {
    const { body, comment } = clause;
    const head = clause.name || comment ? clause : (this.waiting ?? clause);
    const { label, name, sign } = head;
    const [isSize, isBoth, isWidth, isHeight] = NAME.exec(name) ?? [];
    const start = skip(body, 0, (token) => isFiller(token) && token.kind !== 'call');
    if (this.waiting && clause.name) this.source.take(this.waiting.label);
    this.waiting = isBoth && start === body.length ? head : undefined;
    if (this.waiting) return body;
    if (!isSize || sign === 'append') return undefined;

    const value = sizeIn(body.slice(start), sign === 'equals');
    const isSection = name === 'size' && sign !== 'equals' && !comment && label[0].kind !== 'open';
    const isCrossed = value[0]?.kind === 'sides' || value[1]?.text === '*';
    const isSide = value.length === 1 && value[0].kind === 'number';
    const fits = isBoth ? value.length > 0 : isSide || (isCrossed && !isWidth && !isHeight);
    if (!fits && isSection) this.source.refuse(body.slice(start), BAD_SIZE);
    if (!fits || (head.comment && sign === 'equals' && !isCrossed)) return undefined;
    const [width, height] = pairIn({ text: textOf(value, ' ') });
    if (!areSides(width, height)) {
      return comment || !name.includes('size') ? undefined : this.source.refuse(value, BAD_SIZE);
    }
    const end = skip(body, start + value.length, is('close', 'quote'));
    const place = comment ? COMMENT : isSection && value.length < 3 ? SECTION : ELSEWHERE;
    const sides = isWidth ? { width } : isHeight ? { height } : { width, height };
    this.stated.push({ tokens: label.concat(body.slice(0, end)), place, ...sides });
    return body.slice(end);
  }

  /** Reads a token with two sides, such as `8x8`, that stands under no such label. */
  readBare(token: Token): void {
    const [width, height] = pairIn(token);
    if (!areSides(width, height)) this.source.refuse([token], BAD_SIZE);
    this.stated.push({ tokens: [token], place: ELSEWHERE, width, height });
  }

  /** The size, if both sides are stated. Unless it is in a `size` section, it gets a note. */
  finish(): Size | undefined {
    const best = this.stated.reduce((first, { place }) => Math.min(first, place), COMMENT);
    const counted = this.stated.filter(({ place }) => place === best);
    const [width, height] = (['width', 'height'] as const).map((side) => {
      const length = counted.find((one) => one[side])?.[side];
      const other = counted.find((one) => one[side] && one[side] !== length);
      return other ? this.source.refuse(other.tokens, SECOND_SIZE) : length;
    });
    if (!width || !height) return undefined;
    const meaning = best === SECTION ? undefined : `the puzzle's own size, ${width}x${height}`;
    for (const { tokens } of counted) this.source.take(tokens, meaning);
    return { width, height };
  }
}

/** The size that some tokens begin with, whole or not at all. In code, `10 * 2` is a product. */
function sizeIn(tokens: Token[], isCode: boolean): Token[] {
  if (!is('number', 'pair')(tokens[0])) return tokens.slice(0, 1).filter(is('sides'));
  const second = tokens[1]?.text === '*' ? 2 : 1;
  const length = !isCode && [tokens[0], tokens[second]].every(is('number')) ? second + 1 : 1;
  const goesOn = ({ kind, text }: Token): boolean =>
    kind === 'number' || (isCode && (kind === 'symbol' || text === '+'));
  return tokens.slice(length).some(goesOn) ? [] : tokens.slice(0, length);
}

function areSides(...lengths: number[]): boolean {
  return lengths.every((length) => Number.isInteger(length) && length >= 1 && length <= MAX_SIDE);
}
