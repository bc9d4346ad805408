import { MAX_SIDE, type Point } from '../../core/grid';
import type { Label } from './labels';
import type { Remark, Span } from './source';
import { isMistypedMoves, type Token } from './tokens';

/** The two lists of a game. */
export type Kind = 'fruit' | 'moves';

const AMONG: Record<Kind, string> = {
  fruit: 'among the fruit, which are x,y pairs such as 3,5',
  moves: 'among the moves, which are the letters U, D, L and R',
};

/** Completes a remark on something that stands in a list of this kind and is none of its values. */
export function outOfPlace(kind: Kind): string {
  return `does not belong ${AMONG[kind]}`;
}

/** The list that a token would be a value of, slips and all. */
export function kindOf({ type, text }: Token): Kind | undefined {
  if (type === 'pair') return 'fruit';
  return type === 'moves' || (type === 'word' && isMistypedMoves(text)) ? 'moves' : undefined;
}

/**
 * A run of values of one kind, with the label above it. It may turn out to be no part of the game,
 * so it keeps its first fault and throws nothing.
 */
export class List {
  readonly label: Label | undefined;
  /** The kind that the label is the very name of, as `Moves` is and `Best moves` is not. */
  readonly heading: Kind | undefined;
  readonly start: number;
  end: number;
  /** The kind of its values, once it has one. */
  kind: Kind | undefined;
  readonly fruit: Point[] = [];
  /** Where each fruit is written. */
  readonly fruitOffsets: number[] = [];
  moves = '';
  /** The first of its moves, the first in capitals, and the first with a small letter. */
  readonly first: Partial<Record<'moves' | 'capitals' | 'small', Span>> = {};
  /** The first prose that was skipped within it. */
  prose: Span | undefined;
  /** Why the label may be something else than it was taken for. */
  doubtfulLabel: Span | undefined;
  private stray: Token | undefined;
  private flaw: Remark | undefined;

  constructor(start: number, label?: Label) {
    this.start = start;
    this.end = label?.end ?? start;
    this.label = label;
    const name = /^(fruit|move)s? ?(?:list|locations|positions)?$/.exec(label?.name ?? '')?.[1];
    this.heading = name === undefined ? undefined : name === 'fruit' ? 'fruit' : 'moves';
  }

  /** What its next value has to be, if that is settled. */
  get expects(): Kind | undefined {
    return this.kind ?? this.heading;
  }

  get isEmpty(): boolean {
    return !this.kind && !this.stray;
  }

  /** Whether its label has this kind's name anywhere in it. */
  mentions(kind: Kind): boolean {
    return this.label?.name.includes(kind === 'fruit' ? 'fruit' : 'move') ?? false;
  }

  /** Takes the next token, which is no value of the other kind. */
  add(token: Token): void {
    this.end = token.end;
    this.kind ??= kindOf(token) ?? (token.type === 'number' && !this.label ? 'fruit' : undefined);
    if (token.type === 'pair') this.addFruit(token);
    else if (token.type === 'moves') this.addMoves(token);
    else this.stray ??= token;
  }

  /** The first thing that keeps it from being the game's list of this kind. */
  faultAs(kind: Kind): Remark | undefined {
    const { stray, flaw, prose } = this;
    if (stray && !(flaw && flaw.start < stray.start)) return strayFault(stray, kind);
    // An empty list is believed only if nothing at all stands in it.
    return flaw ?? (this.isEmpty && prose ? { ...prose, verdict: outOfPlace(kind) } : undefined);
  }

  private addFruit({ text, start, end }: Token): void {
    const comma = text.indexOf(',');
    const x = parseFloat(text);
    const y = Number(text.slice(comma + 1).replace(/^[ \n"+]+/, ''));
    const verdict = flawOf(x) ?? flawOf(y);
    if (verdict) this.flaw ??= { start, end, verdict };
    this.fruit.push([x, y]);
    this.fruitOffsets.push(start);
  }

  private addMoves(token: Token): void {
    const capitals = token.text.toUpperCase();
    this.first.moves ??= token;
    this.first[capitals === token.text ? 'capitals' : 'small'] ??= token;
    this.moves += capitals.replace(/[^UDLR]+/g, '');
  }
}

function strayFault({ type, text, start, end }: Token, kind: Kind): Remark {
  if (kind === 'fruit' && type === 'number') {
    return { start, end, verdict: 'is half a coordinate. Write x,y' };
  }
  const isSlip = kind === 'moves' && type === 'word' && isMistypedMoves(text);
  const slip = start + text.search(/[^udlr]/i);
  return {
    ...(isSlip ? { start: slip, end: slip + 1 } : { start, end }),
    verdict: outOfPlace(kind),
  };
}

function flawOf(coordinate: number): string | undefined {
  if (coordinate < 0) return 'has a negative coordinate. The top left cell is 0,0';
  if (coordinate >= MAX_SIDE) return `is off even the largest board, ${MAX_SIDE}x${MAX_SIDE}`;
  return Number.isInteger(coordinate) ? undefined : 'has a fraction. Cells are whole numbers';
}
