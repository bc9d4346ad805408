import { judgeLog } from '../logic/colony/log/read';
import type { LogReferee } from '../logic/colony/log/referee';
import type { Position } from '../logic/colony/position';
import { starvationTicks } from '../logic/colony/rules';
import type { Chunks } from '../logic/core/text-stream';
import { type Figures, statusOf, type Verdict } from './colony-report';
import type { ProgressLine } from './progress';
import { playRivals, RIVAL_SEED, rivalLine } from './rivals';

/** Judges a log to its end, and sets our AIs beside it. */
export async function checkLog(
  chunks: Chunks,
  progress: ProgressLine,
  json: boolean,
): Promise<Verdict> {
  const { referee, start } = await judgeLog(chunks, ({ tick }) =>
    progress.update(() => `tick ${tick}`),
  );
  const lines = json ? [jsonReport(referee, start)] : textReport(referee, start);
  return { hasFoul: referee.findings.foulCount > 0, lines };
}

function jsonReport(referee: LogReferee, start?: Position): string {
  const { fouls, foulCount, notes } = referee.findings;
  return JSON.stringify({
    ...lastFiguresOf(referee),
    fouls,
    foulCount,
    notes,
    lastMeal: referee.lastMeal,
    jammed: jamOf(referee),
    ais: start ? [...playRivals(start, referee)] : [],
  });
}

/** The verdict comes first, so that it is on the screen while our AIs play. */
function* textReport(referee: LogReferee, start?: Position): Generator<string> {
  yield verdictOn(referee).join('\n');
  if (!start) {
    yield 'Our AIs cannot play from this start.';
    return;
  }
  yield `Our AIs from the same start, with seed ${RIVAL_SEED}:`;
  for (const rival of playRivals(start, referee)) {
    yield rivalLine(rival, referee.grid.area, referee.tick);
  }
}

function verdictOn(referee: LogReferee): string[] {
  const { findings, lastMeal, grid } = referee;
  const { fouls, foulCount, notes } = findings;
  const listed = foulCount > fouls.length ? `, of which ${fouls.length} are listed` : '';
  const jammed = jamOf(referee);
  return [
    ...fouls.map(({ message }) => message),
    `Fouls: ${foulCount || 'none'}${listed}`,
    ...notes.map((note) => `Note: ${note}`),
    `Result: ${statusOf(lastFiguresOf(referee), grid.area)}`,
    `Last meal: ${lastMeal > 0 ? `tick ${lastMeal}` : 'none'}`,
    `Jammed: ${jammed === null ? 'no' : `after tick ${jammed}`}`,
  ];
}

function lastFiguresOf({ tick, snakes }: LogReferee): Figures {
  const cells = snakes.reduce((sum, { body }) => sum + body.length, 0);
  return { ticks: tick, snakes: snakes.length, cells };
}

/**
 * The tick after which nothing moves, or else after which the colony starves. A full
 * board has none.
 */
function jamOf(referee: LogReferee): number | null {
  const { tick, lastMove, lastMeal, grid } = referee;
  if (lastFiguresOf(referee).cells >= grid.area) return null;
  if (lastMove < tick) return lastMove;
  return tick - lastMeal >= starvationTicks(grid) ? lastMeal : null;
}
