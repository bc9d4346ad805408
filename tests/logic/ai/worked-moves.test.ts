import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type AiName, AIS } from '../../../src/logic/ai/ai-list';
import { firstPlan } from '../../support/colonies';

/** A `board` block, then the move that the text gives in bold, and the link to that move. */
const WORKED_MOVE = /```board\n(.*?)```.*?goes\s+\*\*(\w+)\*\*.*?\((http:\S+?)\)/gs;

const manual = readFileSync('docs/ai.md', 'utf8');
const workedMoves = [...manual.matchAll(WORKED_MOVE)].map(([, block, way, link]) => {
  const query = new URL(link).searchParams;
  const rows = block.trim().split('\n').slice(0, -1);
  const pictured = rows.map((row) => row.split(/ {3,}/)[0].replaceAll(' ', '')).join('/');
  return { pictured, way, linked: query.get('board'), ai: query.get('ai') as AiName };
});

test('every board in the lesson on the AI has a worked move', () => {
  expect(workedMoves).toHaveLength(manual.split('```board').length - 1);
});

test.each(workedMoves)('$ai goes $way on $pictured', ({ pictured, way, linked, ai }) => {
  expect(linked).toBe(pictured);
  expect(firstPlan(AIS[ai], pictured).plan.move).toBe(way[0].toUpperCase());
});
