import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { PEEK_BYTES, recordingKind } from '../logic/colony/recording';
import { InputError } from '../logic/core/input-error';
import { type Chunks, readText } from '../logic/core/text-stream';
import { systemReason, warn } from './output';

/** The file name that stands for standard input. */
export const STANDARD_INPUT = '-';

/** Lets `read` consume a file, and turns whatever is wrong with it into an {@link InputError}. */
export async function readInput<Result>(
  file: string,
  read: (chunks: Chunks) => Promise<Result>,
): Promise<Result> {
  const isPiped = file === STANDARD_INPUT;
  const name = isPiped ? 'standard input' : file;
  if (isPiped && process.stdin.isTTY) {
    warn('Paste the text, then press Ctrl+D (Ctrl+Z on Windows).');
  }
  const stream = isPiped ? process.stdin : createReadStream(file);
  try {
    return await read(stream);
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
