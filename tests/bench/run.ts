import { cpus } from 'node:os';
import { Argument, Command, Option } from 'commander';
import { AI_NAMES, type AiName, AIS } from '../../src/logic/ai/ai-list';
import type { Row } from './measure';
import { crowd } from './rows/crowd';
import { download } from './rows/download';
import { heap } from './rows/heap';
import { lone } from './rows/lone';
import { search } from './rows/search';

const ROWS: Record<string, Row> = { search, crowd, lone, heap, download };

/** These take minutes, and run only when they are named. */
const LONG_ROWS = ['heap'];

const program = new Command('npm run bench --')
  .description('Measures speed, memory and download size against their targets.')
  .addArgument(
    new Argument('[rows...]', `the rows to run, if not all but ${LONG_ROWS}`).choices(
      Object.keys(ROWS),
    ),
  )
  .addOption(new Option('--ai <name>', 'who steers').choices(AI_NAMES).default('cooperative'))
  .parse();
const { ai } = program.opts<{ ai: AiName }>();

console.log(`Node ${process.version}, ${cpus()[0]?.model}, the ${ai} AI`);
const usualRows = Object.keys(ROWS).filter((name) => !LONG_ROWS.includes(name));
for (const name of program.args.length > 0 ? program.args : usualRows) {
  try {
    for (const { subject, details, result, target, isMet } of await ROWS[name](AIS[ai])) {
      console.log(`\n${name}: ${subject}\n  ${details}`);
      console.log(`  ${result} (target: ${target}) ${isMet ? 'met' : 'MISSED'}`);
    }
  } catch (error) {
    console.error(`\n${name}: could not be measured.`, error);
    process.exitCode = 1;
  }
}
