import { MAX_SIDE, type Size } from '../../core/grid';
import { grouped } from '../../core/numbers';
import { type Clause, clauseAt, endOf } from './grammar';
import type { Source } from './source';

/** Where a size is stated. Only the first of these places that has one counts. */
const [SECTION, ELSEWHERE, COMMENT] = [0, 1, 2];
const NAME =
  /^(?:game )?(?:board|grid|map|field|arena)? ?(?:(sizes?(?: list)?|dims?|dimensions?|width (?:and )?height|w h)|(width|w|cols|columns)|(height|h|rows))?(?: is)?$/;
/** A value is whole if nothing goes on with it. In a program it has to end its statement. */
const VALUE = /(?:[px]|n\*?n|n(?!\*?n))[)\]"]*(?![)\]"]|[-+*?]{1,2}[n(]|w{1,9}n)/y;
const VALUE_IN_CODE = /x[)\]"]*|[pn][)\]"]*(?=w?$|w?\n|[;#ckz}]|,(?![np])|w"?[=:])/y;
const SECOND_SIZE = 'is a second size, which differs from the first';
const BAD_SIZE = `is not a size. Write one such as 8x8, with sides from 1 to ${grouped(MAX_SIDE)}`;

/** Gathers what a text says of the board's size. */
export class SizeReader {
  private readonly stated: ({ start: number; end: number; place: number } & Partial<Size>)[] = [];

  constructor(private readonly source: Source) {}

  /** Reads the size that a label states and returns the token after it, or 0 if it states none. */
  readAfter({ start, body, name, sign, inComment }: Clause): number {
    const { source } = this;
    const [isSize, isBoth, isWidth, isHeight] = NAME.exec(name) ?? [];
    if (!isSize || sign === '&') return 0;
    const at = endOf(/(?:[\n"([{,;:=b]|c\n){0,99}/y, source.shape, body);
    const end = endOf(sign === '=' ? VALUE_IN_CODE : VALUE, source.shape, at);
    const value = source.shape.slice(at, end).replace(/[)\]"]/g, '');
    const isSection = name === 'size' && sign !== '=' && endOf(/(?<!.)z/y, source.shape, start);
    const fits = isBoth ? value : value === 'n' || (!isWidth && !isHeight && /x|\*/.test(value));
    if (fits && !(inComment && sign === '=' && value !== 'x')) {
      const [width, height] = source.pair(at, end);
      const place = inComment ? COMMENT : isSection && value !== 'n*n' ? SECTION : ELSEWHERE;
      const sides = isWidth ? { width } : isHeight ? { height } : { width, height };
      if (areSides(width, height)) {
        this.stated.push({ start, end, place, ...sides });
        return end;
      }
      if (!inComment && name.includes('size')) source.refuse(BAD_SIZE, at, end);
    }
    const next = clauseAt(source, at, inComment);
    if (isBoth && next.sign) source.take(start, body);
    else if (isSection && /\w/.test(next.shape)) source.refuse(BAD_SIZE, at, next.end);
    return 0;
  }

  /** Reads a token with two sides, such as `8x8`, that stands under no such label. */
  readBare(start: number): void {
    const [width, height] = this.source.pair(start);
    if (!areSides(width, height)) this.source.refuse(BAD_SIZE, start);
    this.stated.push({ start, end: start + 1, place: ELSEWHERE, width, height });
  }

  /** The size, if both sides are stated. Unless it is in a `size` section, it gets a note. */
  finish(): Size | undefined {
    const best = this.stated.reduce((first, { place }) => Math.min(first, place), COMMENT);
    const counted = this.stated.filter(({ place }) => place === best);
    const [width, height] = (['width', 'height'] as const).map((side) => {
      const length = counted.find((one) => one[side])?.[side];
      const other = counted.find((one) => one[side] && one[side] !== length);
      if (other) this.source.refuse(SECOND_SIZE, other.start, other.end);
      return length;
    });
    if (!width || !height) return undefined;
    for (const { start, end } of counted) {
      if (best === SECTION) this.source.take(start, end);
      else this.source.takeFor(`the puzzle's own size, ${width}x${height}`, start, end);
    }
    return { width, height };
  }
}

function areSides(...lengths: number[]): boolean {
  return lengths.every((length) => Number.isInteger(length) && length >= 1 && length <= MAX_SIDE);
}
