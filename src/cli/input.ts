import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  kindShownBy,
  PEEK_BYTES,
  type RecordingKind,
  recordingKind,
} from '../logic/colony/recording';
import { InputError, LINE_END } from '../logic/core/input-error';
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

/** The start of an input, and what it shows the input to be. */
export interface Peek {
  readonly kind: RecordingKind | undefined;
  readonly start: string;
  /** Whether more may follow the start. */
  readonly isLonger: boolean;
  /** All of the input, from its first byte. */
  readonly chunks: Chunks;
}

/** Reads just enough of an input to tell a trace or a log. How it is cut up makes no difference. */
export async function peek(input: Chunks): Promise<Peek> {
  const rest = input[Symbol.asyncIterator]();
  let bytes = Buffer.alloc(0);
  let start = '';
  while (bytes.length < PEEK_BYTES && !kindShownBy(wholeLinesOf(start))) {
    const { done, value } = await rest.next();
    if (done) break;
    bytes = Buffer.concat([bytes, value]);
    start = await readText(Readable.from([bytes.subarray(0, PEEK_BYTES)]));
  }
  async function* chunks(): Chunks {
    yield bytes;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  const isLonger = bytes.length >= PEEK_BYTES;
  return { kind: recordingKind(start), start, isLonger, chunks: chunks() };
}

function wholeLinesOf(text: string): string[] {
  return text.split(LINE_END).slice(0, -1);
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
