import { createReadStream } from 'node:fs';
import { type Command, Option } from 'commander';
import { InputError } from '../logic/core/input-error';
import { checkInputSize, decodePuzzle } from '../logic/puzzle/decode';
import { describeEnding, describeSum, printBoard, tailRuleNotice } from '../logic/puzzle/describe';
import { diagnose } from '../logic/puzzle/diagnosis';
import { type LoadOptions, loadPuzzle, type PuzzleGame } from '../logic/puzzle/load';
import { type Outcome, outcomeOf } from '../logic/puzzle/outcome';
import { Replay } from '../logic/puzzle/replay';
import {
  addAlternatives,
  badFlag,
  settingOption,
  settingsFrom,
  wholeNumber,
  type WrittenSettings,
} from './flags';
import { print, warn } from './output';
import { systemReason, UsageError } from './usage-error';

/** The flags of `snakes score`. */
interface ScoreFlags {
  readonly size?: string;
  readonly tail?: string;
  readonly at?: number;
  readonly steps?: boolean;
  readonly got?: number;
  readonly json?: boolean;
}

const STANDARD_INPUT = '-';

/** Adds `snakes score`, which scores a recorded game and shows as much of it as the flags ask. */
export function addScoreCommand(program: Command, defaults: WrittenSettings): void {
  const scoreCommand = program
    .command('score')
    .description('score a recorded game of "Snakes on a spaceship"')
    .argument('[file]', 'the fruit and the moves; "-" or no file reads standard input')
    .addOption(
      settingOption('--size <size>', 'puzzleSize', "the board, over the file's own", defaults),
    )
    .addOption(settingOption('--tail <rule>', 'tail', 'the tail rule', defaults))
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
}

async function score(
  file: string | undefined,
  flags: ScoreFlags,
  defaults: WrittenSettings,
): Promise<void> {
  const { puzzleSize, tail } = settingsFrom({ puzzleSize: flags.size, tail: flags.tail }, defaults);
  const chosenSize = flags.size === undefined ? undefined : puzzleSize;
  const game = await load(file ?? STANDARD_INPUT, { chosenSize, defaultSize: puzzleSize, tail });
  const outcome = outcomeOf(game);
  const lines = report(game, outcome, flags);
  game.notes.forEach((note) => warn(note));
  const notice = tailRuleNotice(game, outcome);
  if (notice) warn(`${notice} Choose with --tail.`);
  await print(lines);
}

function report(game: PuzzleGame, outcome: Outcome, flags: ScoreFlags): Iterable<string> {
  if (flags.at !== undefined) return boardAfter(flags.at, game, outcome);
  if (flags.steps) return walkThrough(game, outcome);
  if (flags.got !== undefined) return diagnose(game, outcome, flags.got).lines;
  const { score, moves, meals, length, ending } = outcome;
  if (flags.json) return [JSON.stringify({ score, moves, fruit: meals.length, length, ending })];
  return [String(score)];
}

function boardAfter(move: number, game: PuzzleGame, outcome: Outcome): string[] {
  if (move > game.moves.length) {
    throw badFlag('--at', move, `from 0 to ${game.moves.length}, the last move of this input`);
  }
  if (move > outcome.lastMove) warn(`This is the last board. ${describeEnding(outcome)}`);
  const replay = new Replay(game);
  while (replay.tick < move && !replay.isOver) replay.advance();
  return [printBoard(replay), String(replay.score)];
}

function* walkThrough(game: PuzzleGame, outcome: Outcome): Generator<string> {
  const replay = new Replay(game);
  yield `Start: score 0\n${printBoard(replay)}\n`;
  while (!replay.isOver) {
    replay.advance();
    const { tick, score, lastEvent } = replay;
    const remark = { moved: '', ate: ', eats', crashed: ', fatal' }[lastEvent?.type ?? 'moved'];
    yield `Move ${tick} (${game.moves[tick - 1]}${remark}): score ${score}\n${printBoard(replay)}\n`;
  }
  yield describeEnding(outcome);
  yield describeSum(outcome);
}

async function load(file: string, options: LoadOptions): Promise<PuzzleGame> {
  const name = file === STANDARD_INPUT ? 'standard input' : file;
  try {
    return loadPuzzle(decodePuzzle(await readWithinLimit(file)), options);
  } catch (error) {
    if (error instanceof InputError) throw new UsageError(`${name}: ${error.message}`);
    throw new UsageError(`Cannot read ${name}: ${systemReason(error)}.`);
  }
}

/** Counts as it reads, because a pipe does not say its size and may never end. */
async function readWithinLimit(file: string): Promise<Buffer> {
  const isPiped = file === STANDARD_INPUT;
  if (isPiped && process.stdin.isTTY) warn('Paste a game, then press Ctrl+D (Ctrl+Z on Windows).');
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of isPiped ? process.stdin : createReadStream(file)) {
    bytes += chunk.length;
    checkInputSize(bytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
