import { createReadStream } from 'node:fs';
import { InputError } from '../logic/core/input-error';
import type { Chunks } from '../logic/core/text-stream';
import { warn } from './output';
import { systemReason, UsageError } from './usage-error';

/** The file name that stands for standard input. */
export const STANDARD_INPUT = '-';

/** Lets `read` consume a file, and turns whatever is wrong with it into a {@link UsageError}. */
export async function readInput<Result>(
  file: string,
  read: (chunks: Chunks) => Promise<Result>,
): Promise<Result> {
  const isPiped = file === STANDARD_INPUT;
  const name = isPiped ? 'standard input' : file;
  if (isPiped && process.stdin.isTTY) {
    warn('Paste the text, then press Ctrl+D (Ctrl+Z on Windows).');
  }
  try {
    return await read(isPiped ? process.stdin : createReadStream(file));
  } catch (error) {
    if (error instanceof InputError) throw new UsageError(`${name}: ${error.message}`);
    throw new UsageError(`Cannot read ${name}: ${systemReason(error)}.`);
  }
}
