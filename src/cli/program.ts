import { Command, CommanderError, Option } from 'commander';
import { InputError } from '../logic/core/input-error';
import { check } from './check';
import { colony } from './colony';
import { settingOption, wholeNumber, type WrittenSettings } from './flags';
import { STANDARD_INPUT } from './input';
import { exitWhenOutputFails, warn } from './output';
import { play, USUAL_PORT } from './play';
import { addScoreCommand } from './score';

/** What the commands need to know of the package that they are part of. */
export interface Installation {
  readonly version: string;
  readonly defaults: WrittenSettings;
  /** The folder of the built page. */
  readonly page: URL;
}

const EXIT_USAGE = 2;
const MAX_PORT = 65_535;
const COLONY_OUTPUTS = ['json', 'trace', 'draw'];

const EXAMPLES = `
Examples:
  snakes                            serve the game for a browser
  snakes score input.txt            score a recorded game
  snakes score input.txt --got 321  find out where a wrong score came from
  snakes colony --size 40x16        play a colony to its end
  snakes check game.txt             judge the log or the trace of any colony
  snakes play old.txt new.txt       watch two of them side by side`;

/** Runs the command in `args` and sets the exit code. */
export async function run(args: string[], installation: Installation): Promise<void> {
  exitWhenOutputFails();
  // As commander's default command, `play` would take a misspelt command for its own argument.
  const words = args.length === 0 || args[0].startsWith('--port') ? ['play', ...args] : args;
  try {
    await programFor(installation).parseAsync(words, { from: 'user' });
  } catch (error) {
    if (error instanceof InputError) warn(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode === 0) return;
    process.exitCode = EXIT_USAGE;
  }
}

function programFor({ version, defaults, page }: Installation): Command {
  const program = new Command('snakes')
    .description('A colony of snakes that fills its board, and a scorer for recorded games.')
    .version(version)
    .addHelpText('after', EXAMPLES)
    .configureOutput({ outputError: (text) => warn(asOneLine(text)) })
    .exitOverride();

  program
    .command('play')
    .description('serve the game on this machine and print its URL (the default)')
    .argument('[files...]', 'a puzzle, a drawing, or up to four logs or traces, to open')
    .option(
      '--port <number>',
      `0 for any free port (default: ${USUAL_PORT}, or a free one if that is taken)`,
      wholeNumber('--port', MAX_PORT),
    )
    .action((files, { port }) => play(files, port, page));

  addScoreCommand(program, defaults);

  const board = new Option('--board <file>', 'start from a drawing; "-" reads standard input');
  const output = (name: string, help: string): Option =>
    new Option(`--${name}`, help).conflicts(COLONY_OUTPUTS.filter((other) => other !== name));
  program
    .command('colony')
    .description('play a colony to its end, and print the last board and a summary')
    .addOption(settingOption('--size <size>', 'size', 'the board', defaults))
    .addOption(settingOption('--seed <seed>', 'seed', 'where food falls', defaults))
    .addOption(settingOption('--ai <name>', 'ai', 'who steers', defaults))
    .addOption(settingOption('--snakes <count>', 'snakes', 'starting snakes', defaults))
    .addOption(settingOption('--tail <rule>', 'tail', 'the tail rule', defaults))
    .addOption(board.conflicts(['size', 'snakes']))
    .option('--ticks <count>', 'stop after this many ticks', wholeNumber('--ticks'))
    .addOption(output('json', 'print the seed, ending, ticks, snakes and cells as JSON'))
    .addOption(output('trace', 'print every move and food as JSON Lines'))
    .addOption(output('draw', 'print the last board as a drawing, which --board reads'))
    .action((flags) => colony(flags, defaults));

  program
    .command('check')
    .description('judge the log or the trace of any colony under the rules')
    .argument('[file]', 'the log or trace; "-" or no file reads standard input')
    .option('--json', 'print the figures, fouls and notes as JSON')
    .action((file, flags) => check(file ?? STANDARD_INPUT, flags));

  return program;
}

function asOneLine(commanderMessage: string): string {
  return commanderMessage.replace(/^error: |\s+$/g, '').replaceAll('\n', ' ');
}
