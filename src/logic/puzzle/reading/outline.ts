import { grouped } from '../../core/numbers';
import { couldBeMoves, type Label, labelsIn } from './labels';
import { kindOf, List } from './list';
import { ProseFinder, trimmed } from './prose';
import type { SizeReader } from './size';
import type { Source, Span } from './source';
import { type Token, tokensIn } from './tokens';

/** Far more than a solver's whole program has, and few enough to read at once. */
const MOST_PARTS = 50_000;

/** After a label: a bracket, a quote or the end of the line, which shows where its list begins. */
const OPENS_LIST = /^[ :=]*(?:\( *)?(?:[[{("]|$)/;
/** After a label: an equals sign and then a bracket or a quote. */
const ASSIGNS_LIST = /^[ [\]]*= *[[{("]/;

/** Splits a plain text into its lists. Sizes go to `sizes`, and prose is skipped with a note. */
export function listsIn(source: Source, plain: string, sizes: SizeReader): List[] {
  return new Outline(source, plain, sizes).read();
}

/** Sorts the tokens of a text into its labelled lists. */
class Outline {
  private readonly source: Source;
  private readonly plain: string;
  private readonly sizes: SizeReader;
  private readonly prose: ProseFinder;
  private readonly lists: List[] = [];
  /** The list that the next value may continue. */
  private open: List | undefined;
  private parts = 0;

  constructor(source: Source, plain: string, sizes: SizeReader) {
    this.source = source;
    this.plain = plain;
    this.sizes = sizes;
    this.prose = new ProseFinder(plain);
  }

  read(): List[] {
    let last: Label | undefined;
    for (const label of labelsIn(this.plain)) {
      this.readSection(last, label.start);
      this.countPart(label.start);
      last = label;
    }
    this.readSection(last, this.plain.length);
    return this.lists;
  }

  /** Reads a label and all that follows it, up to `end`. */
  private readSection(label: Label | undefined, end: number): void {
    if (!label) return this.readLines({ start: 0, end });
    const afterSize = this.sizes.readAfter(label, end);
    if (afterSize !== undefined) {
      this.open = undefined;
      return this.readLines({ start: afterSize, end });
    }
    const [line] = this.plain.slice(label.end, end).split('\n', 1);
    const lineEnd = label.end + line.length;
    const list = new List(label.start, label);
    if (!list.heading && this.isAside(line, label.end)) {
      this.skipProse({ start: label.start, end: label.end + line.trimEnd().length });
      return this.readLines({ start: lineEnd, end });
    }
    this.openLabelled(list, label, line);
    if (list.heading || !isWholeArray(line)) {
      return this.readLines({ start: label.end, end }, lineEnd);
    }
    this.readValues({ start: label.end, end: lineEnd });
    this.open = undefined;
    this.readLines({ start: lineEnd, end });
  }

  /** True of the rest of `Author: me`, `Score: 1,024`, `Screen: 80x24` and `Start: 0,0`. */
  private isAside(line: string, offset: number): boolean {
    if (/^[ :=(]*(?:0, ?0|\d+,\d{3}|\d+ ?x ?\d+)[ );]*$/.test(line)) return true;
    return !/^[ ":=]*[([{]/.test(line) && this.prose.isProse(trimmed(line, offset));
  }

  /** A label right under a heading, as `d =` is under `# Moves`, adds nothing to it. */
  private openLabelled(list: List, label: Label, line: string): void {
    const { open } = this;
    const isNamed = list.mentions('fruit') || list.mentions('moves');
    if (open?.heading && open.isEmpty && (!isNamed || list.mentions(open.heading))) {
      if (!isNamed) open.doubtfulLabel = label;
      return;
    }
    const isCertain = couldBeMoves(label)
      ? ASSIGNS_LIST.test(line)
      : isNamed || OPENS_LIST.test(line);
    if (!isCertain) list.doubtfulLabel = label;
    this.begin(list);
  }

  /** Reads values, and from the offset `proseFrom` on skips the lines that are prose. */
  private readLines({ start, end }: Span, proseFrom = start): void {
    for (const line of this.prose.linesIn({ start: proseFrom, end })) {
      this.readValues({ start, end: line.start });
      if (this.continuesOpenList(line)) this.readValues(line);
      else this.skipProse(line);
      start = line.end;
    }
    this.readValues({ start, end });
  }

  /** Within a list, a line with its values in it is a damaged part of it, whatever else it says. */
  private continuesOpenList({ start, end }: Span): boolean {
    const line = this.plain.slice(start, end);
    if (this.open?.expects === 'fruit') return /\d ?, ?\d|\d,\S|\S,\d/.test(line);
    if (this.open?.expects !== 'moves') return false;
    return /^\W*[UDLR]{2}/.test(line) || (this.open.isEmpty && /^\W*[udlr]+\W*$/i.test(line));
  }

  private readValues(span: Span): void {
    for (const token of tokensIn(this.plain, span)) {
      if (token.type === 'sides') this.readBareSize(token);
      else if (this.isLoneNumber(token)) this.skipProse(token);
      else this.listFor(token).add(token);
    }
  }

  private readBareSize(token: Token): void {
    this.sizes.read(token);
    if (!this.hasOwnLine(token)) this.source.note(token, 'is taken for the size of the board');
  }

  /** A year above the game, or a score below it. Among fruit it would be half of one. */
  private isLoneNumber(token: Token): boolean {
    return token.type === 'number' && this.open?.kind !== 'fruit' && this.hasOwnLine(token);
  }

  private hasOwnLine({ start, end }: Span): boolean {
    const before = this.plain.slice(Math.max(0, start - 80), start);
    return /(?:^|\n)\W*$/.test(before) && /^\W*?(?:\n|$)/.test(this.plain.slice(end, end + 80));
  }

  /** The open list, unless the token is a value of the other kind, which starts a list. */
  private listFor(token: Token): List {
    const { open } = this;
    const kind = kindOf(token);
    const fits = open && (!kind || !open.expects || kind === open.expects);
    return fits ? open : this.begin(new List(token.start));
  }

  private begin(list: List): List {
    this.countPart(list.start);
    this.lists.push(list);
    return (this.open = list);
  }

  private countPart(start: number): void {
    if (++this.parts <= MOST_PARTS) return;
    const verdict = `comes after ${grouped(MOST_PARTS)} labels, lists and lines of prose, which is no game`;
    this.source.refuse({ start, end: start + 1 }, verdict);
  }

  private skipProse(span: Span): void {
    this.countPart(span.start);
    this.source.skip(span);
    if (this.open) this.open.prose ??= span;
  }
}

/** Whether a line assigns an array and closes it, so that the next line cannot add to it. */
function isWholeArray(line: string): boolean {
  return /^ *= *\[/.test(line) && line.split('[').length === line.split(']').length;
}
