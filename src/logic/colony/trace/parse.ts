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

/** Whether a line is a trace's header, even a damaged one, and not a JSON puzzle. */
export function isHeaderLine(text: string): boolean {
  const hasFormat = /^[^{]*\{.*\bformat["']?\s*:\s*\d/.test(text);
  return hasFormat && /\b(width|snakes)\b/.test(text) && !/["']fruit["']\s*:/.test(text);
}

/**
 * Whether a line holds a trace's starting snakes, or is a tick, as in one whose
 * header is at fault.
 */
export function isPartOfTrace(text: string): boolean {
  return /\bsnakes["']\s*:\s*\[|^\s*\{\s*"(format"\s*:\s*\d[^}]*$|moves"\s*:\s*"[^"]*"\s*\})/.test(
    text,
  );
}

/**
 * Reads a trace's header, and its entries as they are asked for; the last of them is the end.
 * The rules are not checked here.
 * @throws An {@link InputError} at a cut or malformed line, and so do the entries.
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
  for await (const line of linesOf(chunks)) {
    if (line.text === '') continue;
    const fields = fieldsOf(line);
    if (fields) yield new JsonLine(fields, line.number);
    else findings.addNote('A line that is not JSON is skipped', `line ${line.number}`);
  }
}

/** The object on a line, or nothing if the line is plainly not JSON. */
function fieldsOf({ text, number }: Line): Fields | undefined {
  if (text.length > MOST_LISTS && text.split(/[[{]/, MOST_LISTS + 2).length > MOST_LISTS + 1) {
    throw new InputError(`This line is above the limit of ${grouped(MOST_LISTS)} lists.`, number);
  }
  try {
    const value = JSON.parse(text);
    if (text.startsWith('{')) return value;
  } catch {
    if (!MEANT_AS_JSON.test(text)) return undefined;
  }
  if (!text.startsWith('{')) {
    throw new InputError(`Each line must be a JSON object, but this is ${excerpt(text)}`, number);
  }
  const cause = text.endsWith('}')
    ? 'is not valid JSON'
    : 'is cut short, or is not one whole JSON object';
  throw new InputError(`This line ${cause}: ${excerpt(text)}`, number);
}

/** Reads the fields of one line of a trace. Its errors name that line. */
class JsonLine {
  constructor(
    readonly fields: Fields,
    private readonly number: number,
  ) {}

  /** Whether the line has a field that is not `null`. */
  has(name: string): boolean {
    return (this.fields[name] ?? null) !== null;
  }

  /** The value of a field. Throws an {@link InputError} if its schema does not allow it. */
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

  /** An error that names this line. */
  refusal(sentence: string): InputError {
    return new InputError(sentence, this.number);
  }
}
