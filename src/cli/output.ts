import { getSystemErrorMap } from 'node:util';
import { printable } from '../logic/core/text-stream';

/**
 * Lines are written in batches of about this many characters, or this often if they
 * come slowly.
 */
const BATCH = { characters: 2 ** 16, milliseconds: 100 };

/** Writes lines to standard output, and asks for the next ones only as fast as they are read. */
export async function print(lines: Iterable<string>): Promise<void> {
  let batch = '';
  let due = 0;
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < BATCH.characters && performance.now() < due) continue;
    await write(batch);
    batch = '';
    due = performance.now() + BATCH.milliseconds;
  }
  if (batch) await write(batch);
}

/** Tells the user something on standard error. Escapes in a file's name or a flag stay text. */
export function warn(message: string): void {
  process.stderr.write(`snakes: ${printable(message)}\n`);
}

/** Ends the process when its output cannot be written: quietly if the reader has merely left. */
export function exitWhenOutputFails(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    warn(`Cannot write the output: ${systemReason(error)}.`);
    process.exit(1);
  });
}

/** The system's plain words for a failed call, such as "permission denied". Rethrows a bug. */
export function systemReason(error: unknown): string {
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  if (!known) throw error;
  const [code, reason] = known;
  return code === 'EISDIR' ? 'it is a directory' : reason;
}

/** A failed write never settles: {@link exitWhenOutputFails} ends the process instead. */
function write(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
}
