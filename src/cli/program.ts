import { Command, CommanderError, Option } from 'commander';
import { allowedValues, type SettingName } from '../logic/settings';
import { colony } from './colony';
import { wholeNumber, type WrittenSettings } from './flags';
import { exitWhenOutputFails, warn } from './output';
import { play, USUAL_PORT } from './play';
import { score } from './score';
import { UsageError } from './usage-error';

/** What the commands need to know of the package that they are part of. */
export interface Installation {
  readonly version: string;
  readonly defaults: WrittenSettings;
  /** The folder of the built page. */
  readonly page: URL;
}

const EXIT_USAGE = 2;
const MAX_PORT = 65_535;

const EXAMPLES = `
Examples:
  snakes                            serve the game for a browser
  snakes score input.txt            score a recorded game
  snakes score input.txt --got 321  find out where a wrong score came from
  snakes colony --size 40x16        play a colony to its end`;

/** Runs the command in `args` and returns the exit code. */
export async function run(args: string[], installation: Installation): Promise<number> {
  exitWhenOutputFails();
  // As commander's default command, `play` would take a misspelt command for its own argument.
  const meansPlay = args.length === 0 || args[0].startsWith('--port');
  try {
    await programFor(installation).parseAsync(meansPlay ? ['play', ...args] : args, {
      from: 'user',
    });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
    if (!(error instanceof UsageError)) throw error;
    warn(error.message);
    return EXIT_USAGE;
  }
}

function programFor({ version, defaults, page }: Installation): Command {
  const setting = (flags: string, name: SettingName, meaning: string): Option =>
    new Option(flags, `${meaning}: ${allowedValues(name)} (default: ${defaults[name]})`);
  const tail = (): Option => setting('--tail <rule>', 'tail', 'the tail rule');

  const program = new Command('snakes')
    .description('A colony of snakes that fills its board, and a scorer for recorded games.')
    .version(version)
    .addHelpText('after', EXAMPLES)
    .configureOutput({ outputError: (text) => warn(asOneLine(text)) })
    .exitOverride();

  program
    .command('play')
    .description('serve the game on this machine and print its URL (the default)')
    .option(
      '--port <number>',
      `0 for any free port (default: ${USUAL_PORT}, or a free one if that is taken)`,
      wholeNumber('--port', MAX_PORT),
    )
    .action((flags) => play(flags, page));

  const scoreCommand = program
    .command('score')
    .description('score a recorded game of "Snakes on a spaceship"')
    .argument('[file]', 'the fruit and the moves; "-" or no file reads standard input')
    .addOption(setting('--size <size>', 'puzzleSize', "the board, over the file's own"))
    .addOption(tail())
    .action((file, flags) => score(file, flags, defaults));
  addAlternatives(scoreCommand, [
    new Option('--at <move>', 'print the board after that move, then the score').argParser(
      wholeNumber('--at'),
    ),
    new Option('--steps', 'print every move with its score and board'),
    new Option('--got <score>', 'name the mistake that gives that score').argParser(
      wholeNumber('--got'),
    ),
    new Option('--json', 'print the score, moves, fruit, length and ending as JSON'),
  ]);

  const colonyCommand = program
    .command('colony')
    .description('play a colony to its end, and print the last board and a summary')
    .addOption(setting('--size <size>', 'size', 'the board'))
    .addOption(setting('--seed <seed>', 'seed', 'where food falls'))
    .addOption(setting('--ai <name>', 'ai', 'who steers'))
    .addOption(setting('--snakes <count>', 'snakes', 'starting snakes'))
    .addOption(tail())
    .option('--ticks <count>', 'stop after this many ticks', wholeNumber('--ticks'))
    .action((flags) => colony(flags, defaults));
  addAlternatives(colonyCommand, [
    new Option('--json', 'print the seed, ending, ticks, snakes and cells as JSON'),
    new Option('--trace', 'print every move and food as JSON Lines'),
  ]);

  return program;
}

/** Adds options of which at most one may be given. */
function addAlternatives(command: Command, options: Option[]): void {
  for (const option of options) {
    const others = options.filter((other) => other !== option);
    command.addOption(option.conflicts(others.map((other) => other.attributeName())));
  }
}

function asOneLine(commanderMessage: string): string {
  return commanderMessage
    .replace(/^error: /, '')
    .trim()
    .replaceAll('\n', ' ');
}
