import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AIS } from '../../../src/logic/ai/ai-list';
import { ColonyGame } from '../../../src/logic/colony/game';
import { positionOf } from '../../../src/logic/colony/position';
import { playedSetup, playOut } from '../../support/colonies';

test.each(Object.entries(AIS))('%s plays any drawn board to its end', (_, createAi) => {
  fc.assert(
    fc.property(playedSetup, (setup) => {
      const game = ColonyGame.start(
        { ...setup, size: { width: 25, height: 25 }, snakes: 1 },
        createAi,
      );
      expect(positionOf(game.world)).toEqual(setup.board);
      expect(playOut(game).world.board.covered).toBeGreaterThanOrEqual(
        setup.board.snakes.flat().length,
      );
    }),
    { seed: 2, numRuns: 15 },
  );
});
