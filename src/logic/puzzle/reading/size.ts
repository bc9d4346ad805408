import { MAX_SIDE, type Point, type Size } from '../../core/grid';
import { grouped } from '../../core/numbers';
import type { Label } from './labels';
import { trimmed } from './prose';
import type { Source, Span } from './source';
import { FILLER, NUMBER } from './tokens';

type Side = keyof Size;

const BOARD = '(?:(?:game )?(?:board|grid|map|field|arena) ?)';
const ONE = NUMBER;
const CROSSED = String.raw`${NUMBER} ?(?:[x*]|by) ?${NUMBER}`;
/** In "size 8 3,3" the 3 belongs to a fruit. */
const LISTED = String.raw`${NUMBER}(?:"?,[\s"]*| +(?!\d+, \d))${NUMBER}(?!,\d)`;

/** The labels that state a size, with the sides that each gives and how it may write them. */
const STATEMENTS = [
  statement(
    `${BOARD}?(?:sizes?(?: ?(?:list|locations|positions))?|dim|dims|dimensions?|width (?:and )?height|w h)`,
    ['width', 'height'],
    [CROSSED, LISTED, ONE],
  ),
  statement(BOARD, ['width', 'height'], [CROSSED, `${ONE}(?! ?,[\\s"]*\\d)`]),
  statement(`${BOARD}?(?:width|w|cols|columns)`, ['width'], [`${ONE}(?! ?, ?\\d)`]),
  statement(`${BOARD}?(?:height|h|rows)`, ['height'], [`${ONE}(?! ?,\\s*\\d)`]),
];

const BAD_SIZE = `is not a size. Write one such as 8x8, with sides from 1 to ${grouped(MAX_SIDE)}`;

/** Whether a pair, read as width and height, is a board with room for all of some fruit. */
export function couldBeSize([width, height]: Point, fruit: readonly Point[]): boolean {
  return fruit.length > 0 && fruit.every(([x, y]) => x < width && y < height);
}

/** Gathers what a text says of the board's size. */
export class SizeReader {
  private readonly source: Source;
  private readonly plain: string;
  private readonly sides: Partial<Record<Side, { length: number; span: Span }>> = {};

  constructor(source: Source, plain: string) {
    this.source = source;
    this.plain = plain;
  }

  /**
   * Reads the value of a label that states a size, which ends before `limit`.
   * Returns the offset after it, or `undefined` if the label is about something else.
   */
  readAfter(label: Label, limit: number): number | undefined {
    const statement = STATEMENTS.find(({ name }) => name.test(label.name));
    if (!statement) return undefined;
    const rest = this.plain.slice(label.end, limit);
    const match = statement.value.exec(rest);
    if (match) {
      const end = label.end + match[0].length;
      this.read({ start: end - match[1].length, end }, statement.sides);
      return end;
    }
    if (label.name !== 'size') return undefined;
    const other = new RegExp(`[^${FILLER}].*`).exec(rest);
    if (!other) return limit;
    return this.source.refuse(trimmed(other[0], label.end + other.index), BAD_SIZE);
  }

  /** Takes the one or two numbers in a span for these sides. Refuses a second, different size. */
  read(span: Span, sides: readonly Side[] = ['width', 'height']): void {
    const written = this.plain.slice(span.start, span.end).match(new RegExp(NUMBER, 'g')) ?? [];
    sides.forEach((side, index) => {
      const length = Number(written[index] ?? written[0]);
      if (!Number.isInteger(length) || length < 1 || length > MAX_SIDE) {
        this.source.refuse(span, BAD_SIZE);
      }
      if (length !== (this.sides[side] ??= { length, span }).length) {
        this.source.refuse(span, 'is a second size, which differs from the first');
      }
    });
  }

  /** The size, if both sides were stated. One side alone is skipped with a note. */
  finish(): Size | undefined {
    const { width, height } = this.sides;
    if (width && height) return { width: width.length, height: height.length };
    const alone = width ?? height;
    if (alone) this.source.note(alone.span, 'is skipped, since a size needs a width and a height');
    return undefined;
  }
}

function statement(
  name: string,
  sides: Side[],
  values: string[],
): { name: RegExp; sides: Side[]; value: RegExp } {
  return {
    name: new RegExp(`^${name}(?: is)?$`),
    sides,
    value: new RegExp(`^[${FILLER}]*(${values.join('|')})(?![x.]?\\d)`, 'i'),
  };
}
