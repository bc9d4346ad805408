import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { PEEK_BYTES, recordingKind } from '../logic/colony/recording';
import { InputError } from '../logic/core/input-error';
import { grouped } from '../logic/core/numbers';
import { type Chunks, readText } from '../logic/core/text-stream';
import { systemReason, warn } from './output';

/** The file name that stands for standard input. */
export const STANDARD_INPUT = '-';
/** Terminals cut a pasted line in silence: those of macOS at 1,023 bytes, of Linux at 4,095. */
const DOUBTFUL_LINE_BYTES = 1000;

/** Lets `read` consume a file, and turns whatever is wrong with it into an {@link InputError}. */
export async function readInput<Result>(
  file: string,
  read: (chunks: Chunks) => Promise<Result>,
): Promise<Result> {
  const isPiped = file === STANDARD_INPUT;
  const name = isPiped ? 'standard input' : file;
  const stream = isPiped ? process.stdin : createReadStream(file);
  try {
    return await read(isPiped && process.stdin.isTTY ? fromTerminal() : stream);
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${name}: ${error.message}`);
    throw new InputError(`Cannot read ${name}: ${systemReason(error)}.`);
  } finally {
    stream.destroy();
  }
}

/** Reads just enough of an input to tell a trace or a log, and gives all of its chunks back. */
export async function peek(input: Chunks): Promise<{ kind?: 'trace' | 'log'; chunks: Chunks }> {
  const rest = input[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  let kind: 'trace' | 'log' | undefined;
  while (!kind && start.length < PEEK_BYTES) {
    const { done, value } = await rest.next();
    if (done) break;
    start = Buffer.concat([start, value]);
    kind = recordingKind(await readText(Readable.from([start])));
  }
  async function* chunks(): Chunks {
    yield start;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { kind, chunks: chunks() };
}

/** What is typed or pasted at the prompt. It is read to its end, so none is left for the shell. */
async function* fromTerminal(): Chunks {
  warn('Paste the text, then press Ctrl+D (Ctrl+Z on Windows).');
  const bytes = await buffer(process.stdin);
  const lines = bytes.toString('latin1').split('\n');
  const index = lines.findIndex((line) => line.length >= DOUBTFUL_LINE_BYTES);
  if (index >= 0) {
    const cause = `A terminal may cut a line of ${grouped(DOUBTFUL_LINE_BYTES)} bytes or more.`;
    throw new InputError(`${cause} Save the text in a file, and give its name.`, index + 1);
  }
  yield bytes;
}
