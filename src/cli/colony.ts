import { STRATEGIES } from '../logic/ai/strategies';
import { parseDrawing, printDrawing } from '../logic/colony/drawing';
import { ColonyGame } from '../logic/colony/game';
import { type Position, positionOf } from '../logic/colony/position';
import type { Ending } from '../logic/colony/rules';
import { traceOf } from '../logic/colony/trace';
import type { World } from '../logic/colony/world';
import { type Chunks, readText } from '../logic/core/text-stream';
import { figuresOf, repeatLine, statusOf, summaryOf } from './colony-report';
import { settingsFrom, type WrittenSettings } from './flags';
import { readInput } from './input';
import { print } from './output';
import { ProgressLine } from './progress';
import { UsageError } from './usage-error';

/** The flags of `snakes colony`. */
export interface ColonyFlags {
  readonly size?: string;
  readonly seed?: string;
  readonly ai?: string;
  readonly snakes?: string;
  readonly tail?: string;
  readonly board?: string;
  readonly ticks?: number;
  readonly json?: boolean;
  readonly trace?: boolean;
  readonly draw?: boolean;
}

/** `snakes colony`: plays a colony to its end, with no picture until the last board. */
export async function colony(flags: ColonyFlags, defaults: WrittenSettings): Promise<void> {
  const { size, seed, ai, snakes, tail } = flags;
  const settings = settingsFrom({ size, seed, ai, snakes, tail }, defaults);
  const board = flags.board === undefined ? undefined : await readInput(flags.board, readDrawing);
  const game = ColonyGame.start({ ...settings, board }, STRATEGIES[settings.ai], flags.ticks);
  const { world } = game;
  if (flags.trace) {
    if (world.board.isFull) {
      throw new UsageError('The board is full, so there is no game to trace.');
    }
    const lines = traceOf(game, settings);
    // On a terminal the trace is its own progress, and the two would overwrite each other.
    return print(process.stdout.isTTY ? lines : withProgress(lines, world));
  }

  const ending = playOut(game);
  if (flags.json) return print([figuresOf(world, ending, settings.seed)]);
  if (flags.draw) return print([printDrawing(positionOf(world))]);
  return print([...summaryOf(world, ending), repeatLine(world, ending, settings, flags.board)]);
}

async function readDrawing(chunks: Chunks): Promise<Position> {
  return parseDrawing(await readText(chunks));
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
