import { isDeepStrictEqual } from 'node:util';
import { AI_NAMES } from '../logic/ai/ai-list';
import { positionOf } from '../logic/colony/position';
import { Colony, type ColonySetup } from '../logic/colony/rules';
import { mostStartingSnakes } from '../logic/colony/start';
import type { TraceHeader } from '../logic/colony/trace/format';
import { judgeTrace } from '../logic/colony/trace/read';
import type { Chunks } from '../logic/core/text-stream';
import { figuresOf, jsonOf, repeatLine, statusOf, summaryOf, type Verdict } from './colony-report';
import { warn } from './output';
import type { ProgressLine } from './progress';

/** Judges a trace as far as its first foul. A legal one is reported as `snakes colony` would. */
export async function checkTrace(
  chunks: Chunks,
  progress: ProgressLine,
  json: boolean,
): Promise<Verdict> {
  const { header, game, findings } = await judgeTrace(chunks, ({ world, isOver }) => {
    progress.update(() => statusOf(figuresOf(world), world.board.grid.area));
    return !isOver;
  });
  progress.clear();
  for (const note of findings.notes) warn(note);
  const { world, ending } = game;
  if (!ending) {
    const { fouls, foulCount } = findings;
    warn(fouls[0].message);
    const report = { seed: header.seed, ending: null, ...figuresOf(world), fouls, foulCount };
    return { hasFoul: true, lines: json ? [JSON.stringify(report)] : [] };
  }
  if (json) return { hasFoul: false, lines: [jsonOf(world, ending, header.seed)] };
  const setup = seededSetup(header);
  const repeat = setup ? [repeatLine(world, ending, setup)] : [];
  return { hasFoul: false, lines: [...summaryOf(world, ending), ...repeat] };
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
