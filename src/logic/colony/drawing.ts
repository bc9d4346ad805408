import { type Cell, DIRECTIONS, Grid, type Point } from '../core/grid';
import { InputError } from '../core/input-error';
import { counted } from '../core/numbers';
import { checkIsText } from '../core/text-stream';
import { refusalAt, type Row, rowsIn, usualWidth } from './drawing-rows';
import { lengthFault, type Position, sizeFault } from './position';

const HEADS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** In the order of {@link DIRECTIONS}. */
const ARROWS = '^>v<';
const FOOD = '*';
const EMPTY = '.';
const STRAY_MARK = /[^A-Z^>v<*.]/u;

const NOTATION = 'A capital is a head, ^ > v < are segments, * is the food and . is empty.';
const TITLE_LIKE_A_ROW = ' If this line is a title, it looks too much like a row.';
const FORK = 'This segment points at the same cell as another, but a snake cannot fork.';
const CAPITAL_V = ' A capital V is a head: the segment that points down is a small v.';

/** A cell of a puzzle's fruit list, or the name of one of its sections. */
const SIGN_OF_A_PUZZLE = /\d\W+\d|fruit|moves/i;

/** A program's comment. In a link the same marks may be rows, but those hold no word or number. */
const BLOCK_COMMENT = /\/\*\*?(?=[^*]{0,200}[\da-uw-z])[^]{0,2000}?\*\//g;

/** So many characters tell what a text is, and a long puzzle is not read twice. */
const TELLING_START = 2 ** 16;

/**
 * The position in a drawing. Snakes take turns by letter, and then in reading order.
 * @throws An {@link InputError} at the first fault.
 */
export function parseDrawing(text: string): Position {
  checkIsText(text);
  return new Drawing(text).position();
}

/** The rows of a position, joined by newlines, which {@link parseDrawing} reads back. */
export function printDrawing({ size, snakes, food }: Position): string {
  const grid = new Grid(size);
  const marks = new Array<string>(grid.span).fill(EMPTY);
  const bodies = snakes.map((points) => points.map(([x, y]) => grid.cellAt(x, y)));
  const letters = lettersFor(bodies.map(([head]) => head));
  bodies.forEach((body, id) => {
    marks[body[0]] = letters[id];
    for (let index = 1; index < body.length; index++) {
      marks[body[index]] = ARROWS[grid.offsets.indexOf(body[index - 1] - body[index])];
    }
  });
  if (food) marks[grid.cellAt(...food)] = FOOD;
  return grid.print((cell) => marks[cell]);
}

/** Whether a text is meant as a drawing, even a damaged one, and not as a puzzle. */
export function looksLikeDrawing(whole: string): boolean {
  const text = whole.slice(0, TELLING_START).replace(BLOCK_COMMENT, '');
  const rows = rowsIn(text);
  if (rows.length === 0 || SIGN_OF_A_PUZZLE.test(text.slice(rows[0].offset))) return false;
  const marks = rows.map((row) => row.marks).join('');
  // A puzzle may give its moves as arrows, or end with a picture of its board, but has no snake.
  const hasSnake = /[A-Z]/.test(marks) && /[\^>v<]/.test(marks);
  return hasSnake || (/[.*]/.test(marks) && !SIGN_OF_A_PUZZLE.test(text));
}

/**
 * A letter each while there are enough. Otherwise snakes share one for as long as their heads come
 * in reading order, and those left at `Z` share that, so the oldest keep their turns.
 */
function lettersFor(heads: readonly Cell[]): string[] {
  let letter = 0;
  return heads.map((head, id) => {
    if (id > 0 && (heads.length <= HEADS.length || head < heads[id - 1])) letter++;
    return HEADS[Math.min(letter, HEADS.length - 1)];
  });
}

/** A board written as text, from which the snakes and the food are read. */
class Drawing {
  private readonly rows: readonly Row[];
  private readonly grid: Grid;

  constructor(private readonly text: string) {
    this.rows = rowsIn(text);
    if (this.rows.length === 0) throw new InputError(`There is no board in this text. ${NOTATION}`);
    const size = { width: usualWidth(this.rows), height: this.rows.length };
    for (const row of this.rows) this.checkRow(row, size.width);
    const fault = sizeFault(size);
    if (fault) throw refusalAt(text, this.rows[0], 0, fault);
    this.grid = new Grid(size);
  }

  /**
   * What lies on the board.
   * @throws An {@link InputError} if that is no legal position.
   */
  position(): Position {
    const { grid } = this;
    const [food, secondFood] = this.cellsWith(FOOD);
    if (secondFood) throw this.refusal(secondFood, 'This is a second food, but a board has one.');
    return {
      size: { width: grid.width, height: grid.height },
      snakes: this.bodies().map((body) => body.map((cell): Point => grid.pointOf(cell))),
      ...(food && { food: grid.pointOf(food) }),
    };
  }

  private checkRow(row: Row, width: number): void {
    const stray = STRAY_MARK.exec(row.marks);
    if (stray) {
      const hint = row === this.rows[0] ? TITLE_LIKE_A_ROW : '';
      const sentence = `${JSON.stringify(stray[0])} is no mark of a board. ${NOTATION}${hint}`;
      throw refusalAt(this.text, row, stray.index, sentence);
    }
    if (row.marks.length === width) return;
    const sentence = `This row has ${counted(row.marks.length, 'cell')}, but others have ${width}.`;
    throw refusalAt(this.text, row, width, sentence);
  }

  private bodies(): Cell[][] {
    const segments = this.cellsWith(ARROWS);
    const behind = this.link(segments);
    const bodies = this.cellsWith(HEADS)
      .sort((a, b) => HEADS.indexOf(this.markAt(a)) - HEADS.indexOf(this.markAt(b)))
      .map((head) => {
        const body = [head];
        for (let cell = behind[head]; cell; cell = behind[cell]) body.push(cell);
        return body;
      });

    const attached = new Set(bodies.flat());
    const loose = segments.find((cell) => !attached.has(cell));
    if (loose) throw this.refusal(loose, 'This segment is loose: its arrows lead to no head.');
    if (bodies.length === 0) {
      throw this.refusal(this.grid.cellAt(0, 0), `The board has no snake. ${NOTATION}`);
    }
    for (const body of bodies) {
      const fault = lengthFault(body.length);
      if (!fault) continue;
      const hint = this.cellsWith('V').length > 0 ? CAPITAL_V : '';
      throw this.refusal(body[0], `Snake ${this.markAt(body[0])} ${fault}${hint}`);
    }
    return bodies;
  }

  /** For each cell the segment that points at it, or 0, which is on the rim. */
  private link(segments: readonly Cell[]): Int32Array {
    const behind = new Int32Array(this.grid.span);
    for (const cell of segments) {
      const ahead = this.grid.step(cell, DIRECTIONS[ARROWS.indexOf(this.markAt(cell))]);
      if ([EMPTY, FOOD].includes(this.markAt(ahead))) {
        throw this.refusal(cell, 'This segment is loose: it points at no head or segment.');
      }
      if (behind[ahead]) throw this.refusal(cell, FORK);
      behind[ahead] = cell;
    }
    return behind;
  }

  /** The cells that bear any of the marks, in reading order. */
  private cellsWith(wanted: string): Cell[] {
    const cells: Cell[] = [];
    this.rows.forEach(({ marks }, y) => {
      for (let x = 0; x < marks.length; x++) {
        if (wanted.includes(marks[x])) cells.push(this.grid.cellAt(x, y));
      }
    });
    return cells;
  }

  /** The rim counts as empty. */
  private markAt(cell: Cell): string {
    return this.rows[this.grid.yOf(cell)]?.marks[this.grid.xOf(cell)] ?? EMPTY;
  }

  private refusal(cell: Cell, sentence: string): InputError {
    return refusalAt(this.text, this.rows[this.grid.yOf(cell)], this.grid.xOf(cell), sentence);
  }
}
