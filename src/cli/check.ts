import { isDeepStrictEqual } from 'node:util';
import { AI_NAMES } from '../logic/ai/strategies';
import { positionOf } from '../logic/colony/position';
import { Colony, type ColonySetup } from '../logic/colony/rules';
import { mostStartingSnakes } from '../logic/colony/start';
import { judgeTrace, type TraceHeader } from '../logic/colony/trace';
import { figuresOf, repeatLine, statusOf, summaryOf } from './colony-report';
import { readInput } from './input';
import { print } from './output';
import { ProgressLine } from './progress';

/** The flags of `snakes check`. */
export interface CheckFlags {
  readonly json?: boolean;
}

/** The verdict on a trace that is well formed, but breaks a rule. */
export class FoulTrace extends Error {
  override readonly name = 'FoulTrace';
}

/** `snakes check`: replays a trace under the rules. */
export async function check(file: string, { json }: CheckFlags): Promise<void> {
  const progress = new ProgressLine();
  const { header, game } = await readInput(file, (chunks) =>
    judgeTrace(chunks, (world) => progress.update(() => statusOf(world))),
  ).finally(() => progress.clear());

  const { world, ending, foul } = game;
  if (!ending) throw new FoulTrace(foul?.message);
  if (json) return print([figuresOf(world, ending, header.seed)]);
  const setup = seededSetup(header);
  return print(summaryOf(world, ending).concat(setup ? repeatLine(world, ending, setup) : []));
}

/** The settings for which `snakes colony` writes this very header, if there are any. */
function seededSetup({
  start,
  tail,
  seed,
  ai,
}: TraceHeader): (ColonySetup & { ai: string }) | undefined {
  const { size, snakes } = start;
  const ours = AI_NAMES.find((name) => name === ai);
  if (seed === undefined || !ours || snakes.length > mostStartingSnakes(size)) return undefined;
  const setup = { size, tail, seed, snakes: snakes.length, ai: ours };
  return isDeepStrictEqual(positionOf(Colony.start(setup).world), start) ? setup : undefined;
}
