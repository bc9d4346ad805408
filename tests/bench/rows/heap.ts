import { setTimeout } from 'node:timers/promises';
import { ProgressLine } from '../../../src/cli/progress';
import { ColonyGame } from '../../../src/logic/colony/game';
import { HISTORY_CAP, Timeline } from '../../../src/logic/core/timeline';
import { figure, type Row } from '../measure';

const CHECKPOINT_SPACING = 32;

const mebibytes = (bytes: number) => `${figure(bytes / 2 ** 20)} MiB`;

/** The memory that a long game with history keeps alive, over what the process held before it. */
export const heap: Row = async (createAi) => {
  const before = await liveBytes();
  const setup = {
    size: { width: 256, height: 256 },
    tail: 'vacates',
    seed: 1,
    snakes: 1000,
  } as const;
  const progress = new ProgressLine();
  const timeline = new Timeline(ColonyGame.start(setup, createAi), CHECKPOINT_SPACING, ({ tick }) =>
    progress.update(() => `tick ${tick} of 100000`),
  );
  const heapAt = async (tick: number) => {
    timeline.seek(tick);
    progress.clear();
    const { game } = timeline;
    if (game.tick < tick) {
      throw new Error(`The game ended as "${game.ending}" at tick ${game.tick}.`);
    }
    return (await liveBytes()) - before;
  };
  const early = await heapAt(10_000);
  const late = await heapAt(100_000);
  return [
    {
      subject: 'Heap after 100,000 ticks against after 10,000, from 1,000 snakes on 256×256',
      details: `${mebibytes(late)} against ${mebibytes(early)}`,
      result: `${figure(late / early)}×, with ${mebibytes(timeline.bytes)} of history`,
      target: `at most 2×, with history under ${mebibytes(HISTORY_CAP.bytes)}`,
      isMet: late / early <= 2 && timeline.bytes <= HISTORY_CAP.bytes,
    },
  ];
};

/** Typed arrays count too. They live outside V8's heap and are freed a moment after a collection. */
async function liveBytes(): Promise<number> {
  if (!globalThis.gc) throw new Error('Measuring the heap needs "node --expose-gc".');
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await setTimeout(50);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
