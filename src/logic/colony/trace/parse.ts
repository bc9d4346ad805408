import * as v from 'valibot';
import { TAIL_RULES } from '../../core/board';
import { InputError } from '../../core/input-error';
import { grouped } from '../../core/numbers';
import { type Chunks, excerpt, type Line, linesOf } from '../../core/text-stream';
import type { Findings } from '../findings';
import { sizeFault, startFault } from '../position';
import { type Ending, ENDINGS } from '../rules';
import { TRACE_FORMAT, type TraceEntry, type TraceHeader } from './format';

type Fields = Readonly<Record<string, unknown>>;

/** More lists and objects than the first line of the largest board has when it is full. */
const MOST_LISTS = 1_500_000;
/** The start, middle or end of a trace's line. To skip it might lose a tick. `{x=1}` is Java's. */
const MEANT_AS_JSON = /^\{(?![^:"]*=)|^\[\s*[[{]|"moves"\s*:|^[^{"]*"[^{]*\}$/;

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

/** Another program's seed or name may be anything, and is no reason to refuse its game. */
const labels = v.object({
  seed: v.fallback(v.optional(v.pipe(whole, v.minValue(0), v.maxValue(2 ** 32 - 1))), undefined),
  ai: v.fallback(v.optional(v.string()), undefined),
});

/** Whether the start of a text is that of a trace, even a damaged one, and not of a JSON puzzle. */
export function looksLikeTrace(text: string): boolean {
  if (/^[^{]*\{.*\bsnakes["']?\s*:\s*\[/s.test(text)) return true;
  const tickLines = text.match(/^[ \t]*\{[^\w{]*moves\b/gm) ?? [];
  return !/fruit/i.test(text) && (tickLines.length > 1 || /\{[^\w{]*format\W+\d/.test(text));
}

/**
 * Reads a trace's header, and its entries as they are asked for; the last of them is the end.
 * Either throws an {@link InputError} at a cut or malformed line. The rules are not checked here.
 */
export async function parseTrace(
  chunks: Chunks,
  findings: Findings,
): Promise<{ header: TraceHeader; entries: AsyncIterable<TraceEntry> }> {
  const lines = jsonLines(chunks, findings);
  const first = await lines.next();
  if (first.done) throw new InputError('The trace is empty.');
  return { header: headerOf(first.value), entries: entriesOf(lines) };
}

function headerOf(line: JsonLine): TraceHeader {
  line.read('format', FIELDS.format);
  const size = { width: line.read('width', FIELDS.side), height: line.read('height', FIELDS.side) };
  const tail = line.read('tail', FIELDS.tail);
  const snakes = line.read('snakes', FIELDS.snakes);
  const start = { size, snakes, food: line.read('food', FIELDS.firstFood) };
  const fault = sizeFault(size) ?? startFault(start);
  if (fault) throw line.refusal(fault);
  return { start, tail, ...v.parse(labels, line.fields) };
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

async function* jsonLines(chunks: Chunks, findings: Findings): AsyncGenerator<JsonLine, void> {
  let firstSkipped: Line | undefined;
  let isEmpty = true;
  for await (const line of linesOf(chunks)) {
    if (line.text === '') continue;
    const fields = fieldsOf(line);
    if (fields) {
      isEmpty = false;
      yield new JsonLine(fields, line.number);
    } else {
      firstSkipped ??= line;
      findings.addNote('A line that is not JSON is skipped', `line ${line.number}`);
    }
  }
  if (isEmpty && firstSkipped) throw notAnObject(firstSkipped, ', or a size or a state of a log');
}

/** The object on a line, or nothing if the line is plainly not JSON. */
function fieldsOf(line: Line): Fields | undefined {
  const { text, number } = line;
  if (text.length > MOST_LISTS && text.split(/[[{]/, MOST_LISTS + 2).length > MOST_LISTS + 1) {
    throw new InputError(`This line is above the limit of ${grouped(MOST_LISTS)} lists.`, number);
  }
  try {
    const value = JSON.parse(text);
    if (text.startsWith('{')) return value;
  } catch {
    if (!MEANT_AS_JSON.test(text)) return undefined;
  }
  if (!text.startsWith('{')) throw notAnObject(line);
  const cause = text.endsWith('}')
    ? 'is not valid JSON'
    : 'is cut short, or is not one whole JSON object';
  throw new InputError(`This line ${cause}: ${excerpt(text)}`, number);
}

function notAnObject({ text, number }: Line, or = ''): InputError {
  const rule = `Each line must be a JSON object${or}`;
  return new InputError(`${rule}, but this is ${excerpt(text)}`, number);
}

/** A line that holds one JSON object, and whose refusals name it. */
class JsonLine {
  constructor(
    readonly fields: Fields,
    private readonly number: number,
  ) {}

  has(name: string): boolean {
    return (this.fields[name] ?? null) !== null;
  }

  read<Value>(
    name: string,
    [schema, allowed]: readonly [v.GenericSchema<unknown, Value>, string],
  ): Value {
    const result = v.safeParse(schema, this.fields[name], { abortEarly: true });
    if (result.success) return result.output;
    // An excerpt needs few values, and a list nested deeply would overflow the stack.
    let values = 0;
    const json = JSON.stringify(this.fields[name], (_, value) => (values++ < 50 ? value : 0));
    const given = this.has(name) ? excerpt(json) : 'missing';
    throw this.refusal(`"${name}" is ${given}, but it must be ${allowed}.`);
  }

  refusal(sentence: string): InputError {
    return new InputError(sentence, this.number);
  }
}
