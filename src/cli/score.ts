import { type Command, Option } from 'commander';
import { readText } from '../logic/core/text-stream';
import { describeEnding, describeSum, printBoard, tailRuleNotice } from '../logic/puzzle/describe';
import { diagnose } from '../logic/puzzle/diagnosis';
import type { PuzzleGame } from '../logic/puzzle/game';
import { loadPuzzle } from '../logic/puzzle/load';
import { type Outcome, outcomeOf } from '../logic/puzzle/outcome';
import { Replay } from '../logic/puzzle/replay';
import { badFlag, settingOption, settingsFrom, wholeNumber, type WrittenSettings } from './flags';
import { readInput, STANDARD_INPUT } from './input';
import { print, warn } from './output';

/** The flags of `snakes score`. */
interface ScoreFlags {
  readonly size?: string;
  readonly tail?: string;
  readonly at?: number;
  readonly steps?: boolean;
  readonly got?: number;
  readonly json?: boolean;
}

/** Adds `snakes score`, which scores a recorded game and shows as much of it as the flags ask. */
export function addScoreCommand(program: Command, defaults: WrittenSettings): void {
  const steps = new Option('--steps', 'print every move with its score and board');
  const json = new Option('--json', 'print the figures as JSON, with --steps a line for each move');
  const got = 'find the mistakes that give that score, with --at after that move';
  program
    .command('score')
    .description('score a recorded game of "Snakes on a spaceship"')
    .argument('[file]', 'the fruit and the moves; "-" or no file reads standard input')
    .addOption(
      settingOption('--size <size>', 'puzzleSize', "the board, over the file's own", defaults),
    )
    .addOption(settingOption('--tail <rule>', 'tail', 'the tail rule', defaults))
    .option('--at <move>', 'print the board after that move, then the score', wholeNumber('--at'))
    .option('--got <score>', got, wholeNumber('--got'))
    .addOption(steps.conflicts(['at', 'got']))
    .addOption(json.conflicts(['at', 'got']))
    .action((file, flags) => score(file ?? STANDARD_INPUT, flags, defaults));
}

async function score(file: string, flags: ScoreFlags, defaults: WrittenSettings): Promise<void> {
  const { puzzleSize, tail } = settingsFrom({ puzzleSize: flags.size, tail: flags.tail }, defaults);
  const chosenSize = flags.size === undefined ? undefined : puzzleSize;
  const game = await readInput(file, async (chunks) => {
    return loadPuzzle(await readText(chunks), { chosenSize, defaultSize: puzzleSize, tail });
  });
  const outcome = outcomeOf(game);
  const lines = report(game, outcome, flags);
  game.notes.forEach((note) => warn(note));
  const notice = tailRuleNotice(game, outcome);
  if (notice) warn(`${notice} Choose with --tail.`);
  await print(lines);
}

function report(game: PuzzleGame, outcome: Outcome, flags: ScoreFlags): Iterable<string> {
  const { at, got } = flags;
  if (at !== undefined && at > game.moves.length) {
    throw badFlag('--at', at, `from 0 to ${game.moves.length}, the last move of this input`);
  }
  if (got !== undefined) return diagnose(game, got, at).lines;
  if (at !== undefined) return boardAfter(at, game, outcome);
  if (flags.steps) return flags.json ? moveLog(game) : walkThrough(game, outcome);
  const { score, moves, meals, length, ending } = outcome;
  if (flags.json) return [JSON.stringify({ score, moves, fruit: meals.length, length, ending })];
  return [String(score)];
}

function boardAfter(move: number, game: PuzzleGame, outcome: Outcome): string[] {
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

/** A JSON line for each move played. The fatal one leaves the snake as it was, and says why. */
function* moveLog(game: PuzzleGame): Generator<string> {
  const replay = new Replay(game);
  while (!replay.isOver) {
    replay.advance();
    const { tick, snake, board, score, lastEvent } = replay;
    yield JSON.stringify({
      move: tick,
      letter: game.moves[tick - 1],
      head: board.grid.pointOf(snake.head),
      length: snake.length,
      score,
      fatal: lastEvent?.type === 'crashed' ? lastEvent.into : undefined,
    });
  }
}
