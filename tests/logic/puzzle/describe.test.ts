import { expect, test } from 'vitest';
import { describeEnding, describeSum, tailRuleNotice } from '../../../src/logic/puzzle/describe';
import { outcomeOf } from '../../../src/logic/puzzle/outcome';
import { drawnPuzzle, EXAMPLE } from '../../support/puzzles';

test('the score is shown as its sum', () => {
  expect(describeSum(outcomeOf(EXAMPLE))).toBe('20 moves + 3 × 100 = 320');
  expect(describeSum(outcomeOf(drawnPuzzle('.1', 'R')))).toBe('1 move + 1 × 100 = 101');
});

test.each([
  ['RU', 'Move 2 hits the wall at 1,-1.'],
  ['RRLRR', 'Move 3 bites the body at 1,0. That leaves 2 moves ignored.'],
  ['RR', 'The moves run out after move 2, with no collision.'],
  ['', 'There are no moves to play.'],
])('the ending of %j is put in words', (moves, words) => {
  expect(describeEnding(outcomeOf(drawnPuzzle('.12.', moves)))).toBe(words);
});

test('the tail rule is mentioned only where it changes the score', () => {
  const reversing = drawnPuzzle('.1.', 'RLR');
  expect(tailRuleNotice(reversing, outcomeOf(reversing))).toMatch(
    /move 2 .* 103 with "vacates" and 101 with "solid"/,
  );
  expect(tailRuleNotice(EXAMPLE, outcomeOf(EXAMPLE))).toBeUndefined();
});
