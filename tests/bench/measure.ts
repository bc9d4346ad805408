import { Bench } from 'tinybench';
import type { AiFactory } from '../../src/logic/ai/ai';
import type { ColonyGame } from '../../src/logic/colony/game';

/** One measured claim. */
export interface Finding {
  readonly subject: string;
  /** The raw figures behind the result. */
  readonly details: string;
  readonly result: string;
  readonly target: string;
  readonly isMet: boolean;
}

/** A row of the benchmark. Those that play a colony play it with `createAi`. */
export type Row = (createAi: AiFactory) => Finding[] | Promise<Finding[]>;

/** Work to be timed. `prepare` runs before each sample, off the clock. */
export interface Side {
  prepare?(): void;
  run(): void;
}

const ROUNDS = 15;

/**
 * The microseconds that each side takes, after a warm-up. The sides take turns for a few rounds
 * and each reports its median, so that a busy moment of the machine does not decide a ratio.
 */
export function timeSideBySide(sides: Side[], samplesPerRound: number): number[] {
  const bench = new Bench({
    time: 0,
    iterations: samplesPerRound,
    warmupTime: 0,
    warmupIterations: samplesPerRound,
    throws: true,
  });
  sides.forEach(({ run, prepare }, index) =>
    bench.add(String(index), run, { beforeEach: prepare, async: false }),
  );

  const rounds = Array.from({ length: ROUNDS }, () => {
    bench.reset();
    return bench
      .runSync()
      .map(({ result }) => ('latency' in result ? 1000 * result.latency.p50 : NaN));
  });
  return sides.map((_, side) =>
    quantile(
      rounds.map((round) => round[side]),
      0.5,
    ),
  );
}

/** The value that has this share of the others below it. */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

/** A figure to three significant digits. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** Plays exactly this many ticks and returns the turns in them. A shorter game would be no measure. */
export function playTicks(game: ColonyGame, ticks: number): number {
  let turns = 0;
  for (let tick = 0; tick < ticks; tick++) {
    if (game.isOver) {
      throw new Error(`The game ended as "${game.ending}" while it was being timed.`);
    }
    game.advance();
    turns += game.turns.length;
  }
  return turns;
}

/** A restored game has touched none of its memory yet, which is not what a tick costs. */
const SETTLING_TICKS = 3;

/** A side that plays the same `ticks` of a game in each sample, starting just after its present. */
export function replaying(game: ColonyGame, ticks: number): Side & { fresh(): ColonyGame } {
  const checkpoint = game.checkpoint();
  const fresh = () => {
    const restored = checkpoint.restore();
    playTicks(restored, SETTLING_TICKS);
    return restored;
  };
  let current = game;
  return { fresh, prepare: () => (current = fresh()), run: () => playTicks(current, ticks) };
}
