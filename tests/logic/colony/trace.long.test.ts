import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AI_NAMES, AIS } from '../../../src/logic/ai/ai-list';
import { ColonyGame } from '../../../src/logic/colony/game';
import { traceOf } from '../../../src/logic/colony/trace/print';
import { judgeTrace, readTrace, replayTrace } from '../../../src/logic/colony/trace/read';
import { chunksOf } from '../../support/chunks';
import { smallSetup } from '../../support/colonies';
import { draw } from '../../support/drawn-board';

const anyGame = fc.tuple(smallSetup, fc.constantFrom(...AI_NAMES), fc.nat(200));

test('any game prints, reads and replays to the same trace and board', async () => {
  await fc.assert(
    fc.asyncProperty(
      anyGame,
      fc.integer({ min: 1, max: 300 }),
      async ([setup, ai, limit], chunkSize) => {
        const live = ColonyGame.start(setup, AIS[ai], limit);
        const text = [...traceOf(live, { seed: setup.seed, ai })].join('\n');
        const trace = await readTrace(chunksOf(text, chunkSize));
        const replay = replayTrace(trace);
        expect([...traceOf(replay, trace)].join('\n')).toBe(text);
        expect([draw(replay.world), trace.ticks]).toEqual([draw(live.world), live.tick]);

        const { game } = await judgeTrace(chunksOf(text, chunkSize), ({ isOver }) => !isOver);
        expect([draw(game.world), game.ending]).toEqual([draw(live.world), live.ending]);
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});
