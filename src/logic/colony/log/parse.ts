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
/** A line that begins like a state, or holds a snake of one. To skip it might lose a tick. */
const MEANT_AS_STATE = /^(-?\d+ ?, ?(-?\d|$|\|)|- ?\|)|\| ?\d+ ?, ?\d+[ ,]+\d+ ?, ?\d/;
/** A pair, or else the rest of the text. */
const PAIRS = /(-?\d+) ?, ?(-?\d+)(?: ?, ?| |$)|.+/gsy;

/** A state as it is written, before its snakes are known. */
export interface StateLine {
  readonly food?: Packed;
  readonly bodies: readonly Body[];
  readonly segments: number;
}

/** Whether the start of a text is that of a log, even one that is cut or lacks its size. */
export function looksLikeLog(start: string): boolean {
  const text = start.replace(/.+/g, plain).trim();
  const size = /^\d+ ?[x×] ?\d+($|\s+(-|\d+ ?, ?\d+) ?\|)/i;
  return size.test(text) || /^(-|\d+ ?, ?\d+) ?\| ?\d+ ?, ?\d+[ ,]+\d+ ?, ?\d/m.test(text);
}

/** Reads a size or a state, and gives nothing for other text. Throws an {@link InputError}. */
export function parseLine(line: Line, before?: StateLine): Size | StateLine | undefined {
  const text = plain(line.text);
  const sides = SIZE.exec(text);
  if (!sides) return MEANT_AS_STATE.test(text) ? stateOf(text, line, before) : undefined;
  const size = { width: Number(sides[1]), height: Number(sides[2]) };
  const fault = before ? 'This is a second size, but a log holds one game.' : sizeFault(size);
  if (fault) throw new InputError(fault, line.number);
  return size;
}

/** A line with no brackets, and with single spaces. */
function plain(text: string): string {
  return text.replace(/[\s()[\]{}]{2,}|[^\S ]|[()[\]{}]/g, ' ').trim();
}

function stateOf(text: string, { number, isEnded }: Line, before?: StateLine): StateLine {
  let segments = 0;
  function refuse(cause: string): never {
    throw new InputError(`This state ${cause}.`, number);
  }
  function pointsOf(part: string): Packed[] {
    return Array.from(part.trim().matchAll(PAIRS), ([token, x, y]) => {
      if (!x) refuse(`is cut or damaged: "${excerpt(token)}" is not a cell, such as 4,1`);
      if (Math.max(Math.abs(+x), Math.abs(+y)) > MAX_COORDINATE) {
        refuse(`has a coordinate beyond the limit of ${grouped(MAX_COORDINATE)}`);
      }
      if (++segments > MOST.cells) refuse(`is above the limit of ${grouped(MOST.cells)} cells`);
      return pack(+x, +y);
    });
  }

  const [first, ...rest] = text.split('|', MOST.snakes + 2);
  if (rest.length > MOST.snakes) refuse(`is above the limit of ${grouped(MOST.snakes)} snakes`);
  const foods = first.trim() === '-' ? [undefined] : pointsOf(first);
  if (foods.length !== 1) refuse('must begin with one food, or with - for none');
  segments = 0;
  const bodies = rest.map(pointsOf);
  if (rest.length === 0 || bodies.some((body) => body.length === 0)) {
    refuse('is cut or damaged: after the food come the snakes, each after a |');
  }
  if (!isEnded && before && (segments < before.segments || lacksDigit(bodies[rest.length - 1]))) {
    refuse('seems cut short: some of it is missing, and so is its line end');
  }
  return { food: foods[0], bodies, segments };
}

/** Whether a body ends as `4,9 4,10` does when its last digit is lost: 8 rows or more too high. */
function lacksDigit(body: Body): boolean {
  const [beforeLast, last] = body.slice(-2).map((point) => unpack(point)[1]);
  return beforeLast - last >= 8;
}
