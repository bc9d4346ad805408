import * as v from 'valibot';
import { TAIL_RULES } from '../../core/board';
import { Grid, type Point } from '../../core/grid';
import { InputError } from '../../core/input-error';
import { type Chunks, linesOf } from '../../core/text-stream';
import { lengthFault, type Position, sizeFault } from '../position';
import { type Ending, ENDINGS } from '../rules';
import { TRACE_FORMAT, type TraceEntry, type TraceHeader } from './format';

/** Holds the first line of the largest board when it is full. */
const LONGEST_LINE = 20_000_000;

const whole = v.pipe(v.number(), v.safeInteger());
const point = v.strictTuple([whole, whole]);
const points = v.array(point);

/** For each field its schema, and the words that complete "it must be …". */
const FIELDS = {
  format: [v.literal(TRACE_FORMAT), String(TRACE_FORMAT)],
  side: [v.pipe(whole, v.minValue(1)), 'a whole number, 1 or more'],
  tail: [v.picklist(TAIL_RULES), '"vacates" or "solid"'],
  snakes: [v.pipe(v.array(points), v.nonEmpty()), 'a list of snakes, each a list of [x, y] cells'],
  firstFood: [point, 'one [x, y] cell'],
  moves: [
    v.pipe(v.string(), v.regex(/^[UDLR.]*$/i), v.toUpperCase()),
    'a string of U, D, L, R and dots',
  ],
  food: [v.nullish(points, []), 'a list of [x, y] cells, such as [[3, 4]]'],
  ending: [v.picklist(ENDINGS), '"full", "gridlock", "starved" or "limit"'],
} as const;

const ourSeed = v.pipe(whole, v.minValue(0), v.maxValue(2 ** 32 - 1));

/** Whether the start of a text is that of a trace, even a damaged one, and not of a JSON puzzle. */
export function looksLikeTrace(start: string): boolean {
  const text = start.replaceAll('\0', '');
  if (/\{.*\bsnakes["']?\s*:\s*\[/s.test(text)) return true;
  const tickLines = text.match(/^[ \t]*\{\W*moves\b/gm) ?? [];
  return !/fruit/i.test(text) && (tickLines.length > 1 || /\{\W*format\W+\d/.test(text));
}

/**
 * Reads a trace's header, and its entries as they are asked for; the last of them is the end.
 * Either throws an {@link InputError} at a cut or malformed line. The rules are not checked here.
 */
export async function parseTrace(
  chunks: Chunks,
): Promise<{ header: TraceHeader; entries: AsyncIterable<TraceEntry> }> {
  const lines = jsonLines(chunks);
  const first = await lines.next();
  if (first.done) throw new InputError('The trace is empty.');
  try {
    return { header: headerOf(first.value), entries: entriesOf(lines) };
  } catch (error) {
    await lines.return();
    throw error;
  }
}

function headerOf(line: JsonLine): TraceHeader {
  line.read('format', FIELDS.format);
  const size = { width: line.read('width', FIELDS.side), height: line.read('height', FIELDS.side) };
  const tail = line.read('tail', FIELDS.tail);
  const start = {
    size,
    snakes: line.read('snakes', FIELDS.snakes),
    food: line.read('food', FIELDS.firstFood),
  };
  const fault = sizeFault(size) ?? startFault(start);
  if (fault) throw line.refusal(fault);
  // Another program's seed or name may be anything, and is no reason to refuse its game.
  const { seed, ai } = line.fields;
  return {
    start,
    tail,
    seed: v.is(ourSeed, seed) ? seed : undefined,
    ai: typeof ai === 'string' ? ai : undefined,
  };
}

function startFault({ size, snakes, food }: Required<Position>): string | undefined {
  const grid = new Grid(size);
  const isTaken = new Uint8Array(grid.span);
  const isFree = (at: Point): boolean => grid.contains(...at) && !isTaken[grid.cellAt(...at)];
  const touch = ([x, y]: Point, [u, w]: Point): boolean => Math.abs(x - u) + Math.abs(y - w) === 1;

  for (const [id, body] of snakes.entries()) {
    const snake = `Snake ${id + 1} (the oldest is 1)`;
    const fault = lengthFault(body.length);
    if (fault) return `${snake} ${fault}`;
    for (const [index, at] of body.entries()) {
      if (!isFree(at)) return `${snake} lies on ${at}, which is off the board or taken.`;
      if (index > 0 && !touch(body[index - 1], at)) return `${snake} has a gap before ${at}.`;
      isTaken[grid.cellAt(...at)] = 1;
    }
  }
  return isFree(food) ? undefined : `The food at ${food} is not on an empty cell.`;
}

async function* entriesOf(lines: AsyncIterable<JsonLine>): AsyncIterable<TraceEntry> {
  let ending: Ending | undefined;
  for await (const line of lines) {
    if (ending) throw line.refusal('Nothing may follow the ending.');
    if (line.has('ending')) ending = line.read('ending', FIELDS.ending);
    if (ending && !line.has('moves')) continue;
    yield { moves: line.read('moves', FIELDS.moves), food: line.read('food', FIELDS.food) };
  }
  yield { ending };
}

async function* jsonLines(chunks: Chunks): AsyncGenerator<JsonLine, void> {
  let number = 0;
  for await (const line of linesOf(chunks, LONGEST_LINE)) {
    number++;
    const text = line.trim();
    if (text !== '') yield new JsonLine(text, number);
  }
}

/** A line that holds one JSON object, and whose refusals name it. */
class JsonLine {
  readonly fields: Readonly<Record<string, unknown>>;
  private readonly number: number;

  constructor(text: string, number: number) {
    this.number = number;
    if (!text.startsWith('{')) {
      throw this.refusal(`Each line must be a JSON object, but this is ${excerpt(text)}`);
    }
    try {
      this.fields = JSON.parse(text);
    } catch {
      const cause = text.endsWith('}')
        ? 'is not valid JSON'
        : 'is cut short, or is not one whole JSON object';
      throw this.refusal(`This line ${cause}: ${excerpt(text)}`);
    }
  }

  has(name: string): boolean {
    return (this.fields[name] ?? null) !== null;
  }

  read<Value>(
    name: string,
    [schema, allowed]: readonly [v.GenericSchema<unknown, Value>, string],
  ): Value {
    const result = v.safeParse(schema, this.fields[name], { abortEarly: true });
    if (result.success) return result.output;
    const given = this.has(name) ? excerpt(JSON.stringify(this.fields[name])) : 'missing';
    throw this.refusal(`"${name}" is ${given}, but it must be ${allowed}.`);
  }

  refusal(sentence: string): InputError {
    return new InputError(sentence, this.number);
  }
}

/** The start of a text, safe to print on a terminal. */
function excerpt(text: string): string {
  const most = 40;
  return text.slice(0, most).replace(/\p{C}/gu, '?') + (text.length > most ? '…' : '');
}
