import { MAX_SIDE, type Point, type Size } from '../core/grid';
import { allowedValues, parseSetting, printSetting } from '../settings';
import { checkInputSize } from './decode';
import { type Place, placeAt } from '../core/input-error';
import { type Fault, PuzzleError } from './puzzle-error';
import { skipTitle } from './title';
import { hasHeader, type Section, type Token, tokenize } from './tokens';

/** What a puzzle file says. */
export interface Puzzle {
  /** In the order in which they appear. */
  readonly fruit: readonly Point[];
  /** The capitals U, D, L and R, and nothing else. */
  readonly moves: string;
  /** The board, if the file states one. */
  readonly size?: Size;
}

/** The section that a token opens in a file without that section's header. */
const SECTION_OF: Partial<Record<Token['type'], Section>> = {
  point: 'fruit',
  moves: 'moves',
  sides: 'size',
};

const EXPECTED: Record<Section, string> = {
  fruit: 'among the fruit, which are x,y pairs such as 3,5',
  moves: 'among the moves, which are the letters U, D, L and R',
  size: 'in the size, which is one value such as 8x8',
};

/** Reads a puzzle however it was saved or copied. Throws a {@link PuzzleError} rather than guess. */
export function parsePuzzle(text: string): Puzzle {
  checkInputSize(text.length);
  if (text.trim() === '') throw new PuzzleError('empty', 'The input is empty.');
  return new Parser(text).parse();
}

/** The plain form of a puzzle, which {@link parsePuzzle} reads back. */
export function printPuzzle({ fruit, moves, size }: Puzzle): string {
  const sizeSection = size ? `size\n${printSetting(size)}\n` : '';
  return `${sizeSection}fruit\n${fruit.join(' ')}\nmoves\n${moves}\n`;
}

/** Whether a text starts as {@link printPuzzle} prints a game with a size, but lacks the end. */
export function isCutShort(text: string): boolean {
  return text.startsWith('size\n') && !/\nmoves\n.*\n/.test(text);
}

/** Where the fruit with this index is written, in a text that parses. */
export function placeOfFruit(text: string, index: number): Place | undefined {
  let seen = 0;
  for (const { type, offset } of tokenize(text, skipTitle(text))) {
    if (type === 'point' && seen++ === index) return placeAt(text, offset);
  }
  return undefined;
}

class Parser {
  private readonly text: string;
  private readonly start: number;
  private readonly opened = new Set<Section>();
  private readonly fruit: Point[] = [];
  private readonly moves: string[] = [];
  private size: Size | undefined;
  private section: Section | undefined;

  constructor(text: string) {
    this.text = text;
    this.start = skipTitle(text);
  }

  parse(): Puzzle {
    for (const token of tokenize(this.text, this.start)) {
      if (token.type === 'header') {
        this.open(token.parts[0] as Section, token);
        continue;
      }
      this.openWithoutHeader(token);
      this.read(token);
    }
    this.requireBothLists();
    const { fruit, size } = this;
    return { fruit, moves: this.moves.join('').toUpperCase(), ...(size && { size }) };
  }

  /** A list needs no header. But where it has one, the same token elsewhere is out of place. */
  private openWithoutHeader(token: Token): void {
    const section = SECTION_OF[token.type];
    if (!section || this.opened.has(section) || hasHeader(section, this.text, this.start)) return;
    this.open(section, token);
  }

  private open(section: Section, token: Token): void {
    if (this.opened.has(section)) {
      this.refuse('repeated section', token, `a second ${section} section starts here.`);
    }
    this.opened.add(section);
    this.section = section;
  }

  private read(token: Token): void {
    const { section } = this;
    const { type, parts } = token;
    if (section === 'moves' && type === 'moves') this.moves.push(parts[0]);
    else if (section === 'fruit' && type === 'point') this.readFruit(token);
    else if (section === 'size' && !this.size) this.readSize(token);
    else if (type === 'number' && section !== 'moves' && section !== 'size') {
      this.refuse('half a coordinate', token, `${quote(token)} is half a coordinate. Write x,y.`);
    } else {
      const where = section ? EXPECTED[section] : 'before the fruit and the moves';
      this.refuse('stray text', token, `${quote(token)} does not belong ${where}.`);
    }
  }

  private readFruit(token: Token): void {
    const [x, y] = token.parts.map((part) => Number(part.replace('−', '-')));
    const flaw = flawOf(x) ?? flawOf(y);
    if (flaw) {
      const number = this.fruit.length + 1;
      this.refuse('bad coordinate', token, `fruit ${number}, ${quote(token)}, ${flaw}.`);
    }
    this.fruit.push([x, y]);
  }

  private readSize(token: Token): void {
    this.size = parseSetting('puzzleSize', token.parts.join(','));
    if (this.size) return;
    const allowed = allowedValues('puzzleSize');
    this.refuse('bad size', token, `the size is ${quote(token)}, but it must be ${allowed}.`);
  }

  private requireBothLists(): void {
    const missing = (['fruit', 'moves'] as const).filter((section) => !this.opened.has(section));
    if (missing.length === 0) return;
    throw new PuzzleError(
      'missing section',
      `The input has no ${missing.join(' and no ')} section. A game is a line "fruit" above ` +
        'pairs such as 3,5 and a line "moves" above letters such as DDRU.',
    );
  }

  private refuse(fault: Fault, { offset }: Token, sentence: string): never {
    throw new PuzzleError(fault, sentence, placeAt(this.text, offset));
  }
}

function flawOf(coordinate: number): string | undefined {
  if (coordinate < 0) return 'has a negative coordinate. The top left cell is 0,0';
  if (coordinate >= MAX_SIDE) return `is off even the largest board, ${MAX_SIDE}x${MAX_SIDE}`;
  return Number.isInteger(coordinate) ? undefined : 'has a fraction. Cells are whole numbers';
}

const LONGEST_QUOTE = 24;

/** A token as a message shows it: cut short if long, and by its code if it cannot be seen. */
function quote({ parts }: Token): string {
  const text = parts.join(',');
  if (/^\p{C}$/u.test(text)) {
    return `the character U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  }
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}
