import { PEEK_BYTES } from '../logic/colony/recording';
import { InputError } from '../logic/core/input-error';
import { checkIsText } from '../logic/core/text-stream';
import { checkLog } from './check-log';
import { checkTrace } from './check-trace';
import { EXIT_FOUL } from './colony-report';
import { type Peek, peek, readInput } from './input';
import { print } from './output';
import { ProgressLine } from './progress';

const CHECKS = { log: checkLog, trace: checkTrace };

/** `snakes check`: judges a trace or a log, and sets the exit code at a foul. */
export async function check(file: string, { json = false }: { json?: boolean }): Promise<void> {
  const progress = new ProgressLine();
  const { hasFoul, lines } = await readInput(file, async (input) => {
    const peeked = await peek(input);
    const kind = peeked.kind ?? refuse(peeked);
    return CHECKS[kind](peeked.chunks, progress, json);
  }).finally(() => progress.clear());
  if (hasFoul) process.exitCode = EXIT_FOUL;
  await print(lines);
}

/** Says why an input is neither a log nor a trace. */
function refuse({ start, isLonger }: Peek): never {
  checkIsText(start);
  if (!isLonger && start.trim() === '') throw new InputError('The input is empty.');
  const searched = isLonger
    ? `Within the limit of ${PEEK_BYTES / 1024} KB, the input`
    : 'The input';
  throw new InputError(
    `${searched} has neither the size and first state of a log, nor the header of a trace.`,
  );
}
