import { MAX_SIDE, type Size } from '../../core/grid';
import { InputError } from '../../core/input-error';
import { grouped } from '../../core/numbers';
import { excerpt, type Line } from '../../core/text-stream';
import { sizeFault } from '../position';
import { BIRTH_SIZE } from '../world';
import { type Body, MAX_COORDINATE, pack, type Packed, unpack } from './state';

/** As many as fill the largest board. */
const MOST = { cells: MAX_SIDE ** 2, snakes: MAX_SIDE ** 2 / BIRTH_SIZE };
const SIZE = /^(\d+) ?[x×] ?(\d+)$/i;
/** A food, a `|` and the first cells of a snake. */
const WHOLE_STATE = /^(-|\d+ ?, ?\d+) ?\| ?\d+ ?, ?\d+[ ,]+\d+ ?, ?\d/;
/** Signs that a line with a `|` is no debug print. To skip it might lose a tick. */
const SIGNS_OF_A_STATE = [
  // It begins with a food.
  /^(-?\d+ ?, ?(-?\d|\|)|- ?\|)/,
  // Two cells follow a bar.
  /\| ?\d+ ?, ?\d+[ ,]+\d+ ?, ?\d/,
  // The eight numbers of a snake follow a bar, in whatever form.
  /\|(?:[^|\d]*\d+(?!\d)){8}/,
];
/** A pair, or else the rest of the text. */
const PAIRS = /(-?\d+) ?, ?(-?\d+)(?: ?, ?| |$)|.+/gsy;

/** A state as it is written, before its snakes are known. */
export interface StateLine {
  readonly food?: Packed;
  readonly bodies: readonly Body[];
  /** The cells of all its snakes. */
  readonly segments: number;
}

/** Whether a line is a size and nothing else, as the first of a log is. */
export function isSizeLine(text: string): boolean {
  return SIZE.test(plain(text));
}

/** Whether a line is so plainly a state that it shows a log, even one that lacks its size. */
export function isWholeState(text: string): boolean {
  return WHOLE_STATE.test(plain(text));
}

/**
 * Reads a line of a log.
 * @param before The last state above this line, if there is one.
 * @returns A size, a state, or nothing for a debug print.
 * @throws An {@link InputError} if the line is meant as a size or a state, and is not one.
 */
export function parseLine(line: Line, before?: StateLine): Size | StateLine | undefined {
  const text = plain(line.text);
  if (text.includes('|')) {
    if (!SIGNS_OF_A_STATE.some((sign) => sign.test(text))) return undefined;
    const state = stateOf(text, line.number);
    if (line.isEnded || !before || !seemsCut(state, before)) return state;
    throw refusal('seems cut short: some of it is missing, and so is its line end', line.number);
  }
  const sides = SIZE.exec(text);
  if (!sides) return undefined;
  const size = { width: Number(sides[1]), height: Number(sides[2]) };
  const fault = before ? 'This is a second size, but a log holds one game.' : sizeFault(size);
  if (fault) throw new InputError(fault, line.number);
  return size;
}

/** A line with no brackets, and with single spaces. */
function plain(text: string): string {
  return text.replace(/[\s()[\]{}]{2,}|[^\S ]|[()[\]{}]/g, ' ').trim();
}

function stateOf(text: string, line: number): StateLine {
  const [foodPart, ...snakeParts] = text.replace(/\|$/, '').split('|', MOST.snakes + 2);
  if (snakeParts.length > MOST.snakes) {
    throw refusal(`is above the limit of ${grouped(MOST.snakes)} snakes`, line);
  }
  const foods = foodPart.trim() === '-' ? [undefined] : pointsOf(foodPart, MOST.cells, line);
  if (foods.length !== 1) throw refusal('must begin with one food, or with - for none', line);
  let segments = 0;
  const bodies = snakeParts.map((part) => {
    const body = pointsOf(part, MOST.cells - segments, line);
    segments += body.length;
    return body;
  });
  if (bodies.length === 0 || bodies.some((body) => body.length === 0)) {
    throw refusal('is cut or damaged: after the food come the snakes, each after a |', line);
  }
  return { food: foods[0], bodies, segments };
}

/** The cells between two bars, of which the state has `room` for only so many more. */
function pointsOf(part: string, room: number, line: number): Packed[] {
  return Array.from(part.trim().matchAll(PAIRS), ([token, x, y], index) => {
    if (!x) {
      throw refusal(`is cut or damaged: "${excerpt(token)}" is not a cell, such as 4,1`, line);
    }
    if (Math.max(Math.abs(Number(x)), Math.abs(Number(y))) > MAX_COORDINATE) {
      throw refusal(`has a coordinate beyond the limit of ${grouped(MAX_COORDINATE)}`, line);
    }
    if (index >= room) throw refusal(`is above the limit of ${grouped(MOST.cells)} cells`, line);
    return pack(Number(x), Number(y));
  });
}

/** Whether a state has lost cells, or ends as `4,9 4,10` does without its last digit. */
function seemsCut({ bodies, segments }: StateLine, before: StateLine): boolean {
  const [beforeLast, last] = bodies[bodies.length - 1].slice(-2).map((point) => unpack(point)[1]);
  const lacksDigit = beforeLast - last >= 8;
  return segments < before.segments || lacksDigit;
}

function refusal(cause: string, line: number): InputError {
  return new InputError(`This state ${cause}.`, line);
}
