import { Grid, type Point, type Size } from '../../core/grid';
import { InputError } from '../../core/input-error';
import { type Chunks, limited, linesOf, MAX_RECORDING_BYTES } from '../../core/text-stream';
import { Findings } from '../findings';
import { type Position, startFault } from '../position';
import { parseLine, type StateLine } from './parse';
import { LogReferee } from './referee';
import { type LogSnake, unpack } from './state';

const MOST_MB_HELD = 256;
/** About what an array costs beside its content. */
const BYTES_PER_ARRAY = 200;
/** A stored snake is its id, parent, tick of birth, meals and length, and then its cells. */
const NUMBERS_BEFORE_CELLS = 5;
const NO_STATE = 'No state follows the size. A state is a line such as "7,3 | 4,1 3,1 2,1 1,1".';

/** A whole log, at 4 bytes a cell and 20 a snake. It is well formed, but may break the rules. */
export interface Log {
  readonly kind: 'log';
  readonly size: Size;
  /** The first state, if a game of ours can start from it. */
  readonly start?: Position;
  /** The tick of the last state. */
  readonly ticks: number;
  readonly findings: Findings;
  /** The state after a tick from 0 to `ticks`, with its snakes in order of their ids. */
  stateAt(tick: number): { food?: Point; snakes: LogSnake[] };
}

/**
 * Reads a log to its end.
 * @throws An {@link InputError} at a damaged line, or at a limit.
 */
export async function readLog(chunks: Chunks): Promise<Log> {
  const foods: LogReferee['food'][] = [];
  const states: Int32Array[] = [];
  let bytes = 0;
  function keep({ food, snakes }: LogReferee, line: number): void {
    const numbers = snakes.flatMap(({ id, parent, bornAt, meals, body }) =>
      [id, parent, bornAt, meals, body.length].concat(body),
    );
    foods.push(food);
    states.push(new Int32Array(numbers));
    bytes += 4 * numbers.length + BYTES_PER_ARRAY;
    if (bytes <= MOST_MB_HELD * 2 ** 20) return;
    throw new InputError(`The states are above the limit of ${MOST_MB_HELD} MB in memory.`, line);
  }
  const { referee, start } = await judgeLog(limited(chunks, MAX_RECORDING_BYTES), keep);

  const stateAt: Log['stateAt'] = (tick) => {
    const food = foods[tick];
    return { food: food === undefined ? food : unpack(food), snakes: snakesIn(states[tick]) };
  };
  const { grid: size, tick: ticks, findings } = referee;
  return { kind: 'log', size, start, ticks, findings, stateAt };
}

/**
 * Judges a log to its end as it is read, and keeps only its first state and its last.
 * @throws An {@link InputError} at a damaged line.
 */
export async function judgeLog(
  chunks: Chunks,
  onState: (referee: LogReferee, line: number) => void,
): Promise<{ referee: LogReferee; start?: Position }> {
  const findings = new Findings();
  let referee: LogReferee | undefined;
  let start: Position | undefined;
  let last: StateLine | undefined;
  let sizeLine = 1;
  for await (const line of linesOf(chunks)) {
    const parsed = parseLine(line, last);
    if (!parsed) {
      if (line.text) findings.addNote('A line of other text is skipped', `line ${line.number}`);
    } else if ('width' in parsed) {
      referee = new LogReferee(new Grid(parsed), findings);
      sizeLine = line.number;
    } else {
      if (!referee) throw new InputError('A log begins with its size, such as 25x25.', line.number);
      if (!last) start = startOf(referee.grid, parsed);
      last = parsed;
      referee.judge(parsed);
      onState(referee, line.number);
    }
  }
  if (!referee || !last) throw new InputError(NO_STATE, sizeLine);
  referee.finish();
  return { referee, start };
}

/** The snakes of a stored state, in order of their ids. */
function snakesIn(numbers: Int32Array): LogSnake[] {
  const snakes: LogSnake[] = [];
  let start = 0;
  while (start < numbers.length) {
    const cellsStart = start + NUMBERS_BEFORE_CELLS;
    const [id, parent, bornAt, meals, length] = numbers.subarray(start, cellsStart);
    start = cellsStart + length;
    const body = Array.from(numbers.subarray(cellsStart, start), unpack);
    snakes.push({ id, parent, bornAt, meals, body });
  }
  return snakes.sort((a, b) => a.id - b.id);
}

function startOf(size: Size, { food, bodies }: StateLine): Position | undefined {
  const snakes = bodies.map((body) => body.map(unpack));
  const start = { size, snakes, food: food === undefined ? food : unpack(food) };
  return startFault(start) ? undefined : start;
}
