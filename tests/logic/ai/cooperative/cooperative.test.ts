import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cooperative } from '../../../../src/logic/ai/cooperative/cooperative';
import { ColonyGame } from '../../../../src/logic/colony/game';
import { TAIL_RULES } from '../../../../src/logic/core/board';
import { anySetup, expectSameAfterRestore, playWatched, reasons, setupOf } from './games';

test('while there is room every snake is on the move, and none goes to a room', () => {
  const game = ColonyGame.start(setupOf(16, 16), cooperative);
  const seen = new Set<string>();
  while (game.world.board.covered < 56) {
    game.advance();
    for (const purpose of reasons(game)) seen.add(purpose);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['hunting', 'roaming']));
  expect([...seen]).not.toContain('nesting');
  expect([...seen]).not.toContain('stuck');
});

test('a restored game plays on as the first one does', () => {
  fc.assert(fc.property(anySetup, fc.nat(60), expectSameAfterRestore), { seed: 2, numRuns: 5 });
});

test.each(TAIL_RULES)('a plan names a room just if it is nesting, where the tail is %s', (tail) => {
  const lastRooms: (readonly number[] | undefined)[] = [];
  const sleepers = new Set<number>();
  playWatched(setupOf(10, 10, { tail }), 380, ({ snake, plan }) => {
    if (plan.reason.kind === 'asleep' && !sleepers.has(snake.id)) {
      sleepers.add(snake.id);
      expect(lastRooms[snake.id]?.toSorted()).toEqual(snake.cells().sort());
    }
    expect(plan.room !== undefined).toBe(plan.purpose === 'nesting');
    lastRooms[snake.id] = plan.room;
  });
  expect(sleepers.size).toBeGreaterThan(10);
});
