import { expect, test } from 'vitest';
import { diagnose } from '../../../src/logic/puzzle/diagnosis';
import { outcomeOf } from '../../../src/logic/puzzle/outcome';
import { drawnPuzzle, EXAMPLE } from '../../support/puzzles';
import { confidentShare, generatedGame } from './chance';

test('on a large game it tries fewer combinations, and says so', () => {
  const game = { ...drawnPuzzle('.1', 'RDLU'.repeat(1_000_000)), size: { width: 6, height: 6 } };
  expect(diagnose(game, 4_000_099).lines[1]).toMatch(/^The likely mistake is scoring a fruit/);
  expect(diagnose(game, 9_999_999).lines.at(-1)).toContain(
    'too large to try every combination of 2',
  );
});

test('fewer than 1 random wrong score in 20 gets a confident answer', () => {
  for (const game of [EXAMPLE, generatedGame(1), generatedGame(2)]) {
    expect(confidentShare(game, 0, outcomeOf(game).score, 200)).toBeLessThan(0.05);
  }
});
