import { isDeepStrictEqual } from 'node:util';
import { AI_NAMES, type AiName, STRATEGIES } from '../logic/ai/strategies';
import { ColonyGame } from '../logic/colony/game';
import { judgeLog } from '../logic/colony/log/read';
import type { LogReferee } from '../logic/colony/log/referee';
import { type Position, positionOf } from '../logic/colony/position';
import { Colony, type ColonySetup, starvationTicks } from '../logic/colony/rules';
import { mostStartingSnakes } from '../logic/colony/start';
import type { TraceHeader } from '../logic/colony/trace/format';
import { judgeTrace } from '../logic/colony/trace/read';
import type { Chunks } from '../logic/core/text-stream';
import { type Figures, figuresOf, jsonOf, repeatLine, statusOf, summaryOf } from './colony-report';
import { peek, readInput } from './input';
import { print, warn } from './output';
import { ProgressLine } from './progress';

const EXIT_FOUL = 1;
/** How our AIs play beside a log. Each is stopped in time, as the log's board may be huge. */
const RIVALS = { seed: 1, tail: 'vacates', milliseconds: 5000 } as const;

/** `snakes check`: judges a trace or a log, and sets the exit code at a foul. */
export async function check(file: string, { json }: { json?: boolean }): Promise<void> {
  const progress = new ProgressLine();
  const lines = await readInput(file, async (input) => {
    const { kind, chunks } = await peek(input);
    return (kind === 'log' ? checkLog : checkTrace)(chunks, progress, json);
  }).finally(() => progress.clear());
  await print(lines);
}

async function checkTrace(chunks: Chunks, progress: ProgressLine, json = false): Promise<string[]> {
  const { header, game, findings } = await judgeTrace(chunks, ({ world, isOver }) => {
    progress.update(() => statusOf(figuresOf(world), world.board.grid.area));
    return !isOver;
  });
  progress.clear();
  for (const note of findings.notes) warn(note);
  const { world, ending } = game;
  if (!ending) {
    warn(findings.fouls[0].message);
    process.exitCode = EXIT_FOUL;
    return [];
  }
  if (json) return [jsonOf(world, ending, header.seed)];
  const setup = seededSetup(header);
  return summaryOf(world, ending).concat(setup ? repeatLine(world, ending, setup) : []);
}

/** The settings for which `snakes colony` writes this very header, if there are any. */
function seededSetup(header: TraceHeader): (ColonySetup & { ai: string }) | undefined {
  const { start, tail, seed } = header;
  const { size, snakes } = start;
  const ai = AI_NAMES.find((name) => name === header.ai);
  if (seed === undefined || !ai || snakes.length > mostStartingSnakes(size)) return undefined;
  const setup = { size, tail, seed, snakes: snakes.length, ai };
  return isDeepStrictEqual(positionOf(Colony.start(setup).world), start) ? setup : undefined;
}

async function checkLog(chunks: Chunks, progress: ProgressLine, json = false): Promise<string[]> {
  const { referee, start } = await judgeLog(chunks, ({ tick }) =>
    progress.update(() => `tick ${tick}`),
  );
  const { tick: ticks, snakes, grid, lastMeal } = referee;
  const { fouls, foulCount, notes } = referee.findings;
  const cells = snakes.reduce((sum, { body }) => sum + body.length, 0);
  const figures = { ticks, snakes: snakes.length, cells };
  const jammed = cells < grid.area ? jamOf(referee) : null;
  const ais = start ? AI_NAMES.map((ai) => ({ ai, ...playRival(ai, start, ticks) })) : [];
  if (foulCount > 0) process.exitCode = EXIT_FOUL;
  if (json) return [JSON.stringify({ ...figures, fouls, foulCount, notes, lastMeal, jammed, ais })];
  return [
    ...fouls.map(({ message }) => message),
    `Fouls: ${foulCount || 'none'}${foulCount > fouls.length ? `, of which ${fouls.length} are listed` : ''}`,
    ...notes.map((note) => `Note: ${note}`),
    `Result: ${statusOf(figures, grid.area)}`,
    `Last meal: ${lastMeal > 0 ? `tick ${lastMeal}` : 'none'}`,
    `Jammed: ${jammed === null ? 'no' : `after tick ${jammed}`}`,
    start
      ? `Our AIs from the same start, with seed ${RIVALS.seed}:`
      : 'Our AIs cannot play from this start.',
    ...ais.map((rival) => {
      const then = rival.ticks > ticks ? `; ${rival.cellsThen} at tick ${ticks}` : '';
      return `  ${rival.ai.padEnd(12)} ${statusOf(rival, grid.area)}${then}`;
    }),
  ];
}

/** The tick after which nothing moves, or else after which the colony starves. */
function jamOf({ tick, lastMove, lastMeal, grid }: LogReferee): number | null {
  if (lastMove < tick) return lastMove;
  return tick - lastMeal >= starvationTicks(grid) ? lastMeal : null;
}

/** How far one of our AIs gets, and its cells at the tick where the log ends. */
function playRival(ai: AiName, board: Position, ticks: number): Figures & { cellsThen: number } {
  const setup = { ...RIVALS, size: board.size, snakes: board.snakes.length, board };
  const game = ColonyGame.start(setup, STRATEGIES[ai]);
  const due = performance.now() + RIVALS.milliseconds;
  const isLate = (): boolean => performance.now() > due;
  let cellsThen = game.world.board.covered;
  while (!game.isOver && !isLate() && game.advance(isLate)) {
    if (game.tick <= ticks) cellsThen = game.world.board.covered;
  }
  return { ...figuresOf(game.world), cellsThen };
}
