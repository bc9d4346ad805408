import { STRATEGIES } from '../logic/ai/strategies';
import { ColonyGame } from '../logic/colony/game';
import type { Ending } from '../logic/colony/rules';
import { traceOf } from '../logic/colony/trace';
import type { World } from '../logic/colony/world';
import { counted } from '../logic/core/numbers';
import { printGrid } from '../logic/core/print-grid';
import { printSetting } from '../logic/settings';
import { settingsFrom, type WrittenSettings } from './flags';
import { print } from './output';
import { ProgressLine } from './progress';

/** The flags of `snakes colony`. */
export interface ColonyFlags {
  readonly size?: string;
  readonly seed?: string;
  readonly ai?: string;
  readonly snakes?: string;
  readonly tail?: string;
  readonly ticks?: number;
  readonly json?: boolean;
  readonly trace?: boolean;
}

const ENDINGS: Record<Ending, string> = {
  full: 'every cell is covered',
  gridlock: 'no snake can move',
  starved: 'nothing has been eaten for too long',
  limit: 'the ticks asked for are played',
};

/** `snakes colony`: plays a colony to its end, with no picture until the last board. */
export async function colony(flags: ColonyFlags, defaults: WrittenSettings): Promise<void> {
  const { size, seed, ai, snakes, tail } = flags;
  const settings = settingsFrom({ size, seed, ai, snakes, tail }, defaults);
  const game = ColonyGame.start(settings, STRATEGIES[settings.ai], flags.ticks);
  if (flags.trace) {
    const lines = traceOf(game, settings);
    // On a terminal the trace is its own progress, and the two would overwrite each other.
    return print(process.stdout.isTTY ? lines : withProgress(lines, game.world));
  }

  const ending = playOut(game);
  const { world } = game;
  if (flags.json) {
    const figures = { ticks: world.tick, snakes: world.snakes.length, cells: world.board.covered };
    return print([JSON.stringify({ seed: settings.seed, ending, ...figures })]);
  }
  const again = (['size', 'seed', 'ai', 'snakes', 'tail'] as const)
    .map((name) => `--${name} ${printSetting(settings[name])}`)
    .concat(ending === 'limit' ? `--ticks ${world.tick}` : []);
  return print([
    printColony(world),
    '',
    `Ending: ${ending} (${ENDINGS[ending]})`,
    `Result: ${statusOf(world)}`,
    `Repeat: snakes colony ${again.join(' ')}`,
  ]);
}

function playOut(game: ColonyGame): Ending {
  const progress = new ProgressLine();
  while (game.ending === undefined) {
    game.advance();
    progress.update(() => statusOf(game.world));
  }
  progress.clear();
  return game.ending;
}

function* withProgress(lines: Iterable<string>, world: World): Generator<string> {
  const progress = new ProgressLine();
  for (const line of lines) {
    yield line;
    progress.update(() => statusOf(world));
  }
  progress.clear();
}

function statusOf({ tick, snakes, board }: World): string {
  const { area } = board.grid;
  // Rounded down, so that only a full board reads 100%.
  const fill = Math.floor((1000 * board.covered) / area) / 10;
  const population = counted(snakes.length, 'snake');
  return `tick ${tick}, ${population}, ${board.covered} cells of ${area} (${fill}%)`;
}

/** `H` is a head, `S` the rest of a snake and `F` the food. */
function printColony({ board, snakes, food }: World): string {
  return printGrid(board.grid, (cell) => {
    if (board.isEmpty(cell)) return cell === food ? 'F' : '.';
    return snakes[board.occupant(cell)].head === cell ? 'H' : 'S';
  });
}
