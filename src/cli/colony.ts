import { AIS } from '../logic/ai/ai-list';
import { parseDrawing, printDrawing } from '../logic/colony/drawing';
import { ColonyGame } from '../logic/colony/game';
import { type Position, positionOf } from '../logic/colony/position';
import { traceOf } from '../logic/colony/trace/print';
import { InputError } from '../logic/core/input-error';
import { type Chunks, readText } from '../logic/core/text-stream';
import type { SettingName } from '../logic/settings';
import { EXIT_FOUL, figuresOf, jsonOf, repeatLine, statusOf, summaryOf } from './colony-report';
import { settingsFrom, type WrittenSettings } from './flags';
import { readInput } from './input';
import { print, warn } from './output';
import { ProgressLine } from './progress';

/** The flags of `snakes colony`. */
export interface ColonyFlags extends Partial<Record<SettingName, string>> {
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
  const game = ColonyGame.start({ ...settings, board }, AIS[settings.ai], flags.ticks);
  if (flags.trace) await printTrace(game, settings);
  else playToEnd(game);

  const { world, ending, foul } = game;
  if (foul) {
    warn(foul.message);
    process.exitCode = EXIT_FOUL;
  }
  if (!ending || flags.trace) return;
  if (flags.json) return print([jsonOf(world, ending, settings.seed)]);
  if (flags.draw) return print([printDrawing(positionOf(world))]);
  return print([...summaryOf(world, ending), repeatLine(world, ending, settings, flags.board)]);
}

function playToEnd(game: ColonyGame): void {
  const progress = new ProgressLine();
  const status = (): string => statusOfGame(game);
  while (!game.isOver) {
    game.advance();
    progress.update(status);
  }
  progress.clear();
}

async function printTrace(game: ColonyGame, labels: { seed: number; ai: string }): Promise<void> {
  if (game.world.board.isFull) {
    throw new InputError('The board is full, so there is no game to trace.');
  }
  const progress = new ProgressLine();
  function showProgress(): void {
    // On a terminal the trace is its own progress, and the two would overwrite each other.
    if (!process.stdout.isTTY) progress.update(() => statusOfGame(game));
  }
  await print(traceOf(game, labels, showProgress));
  progress.clear();
}

function statusOfGame({ world }: ColonyGame): string {
  return statusOf(figuresOf(world), world.board.grid.area);
}

async function readDrawing(chunks: Chunks): Promise<Position> {
  return parseDrawing(await readText(chunks));
}
