// How often "I got" calls a cause likely for a score that was drawn at random.
// Usage: npx tsx tests/bench/diagnosis.ts [FILE...]
import { createReadStream } from 'node:fs';
import { readText } from '../../src/logic/core/text-stream';
import type { PuzzleGame } from '../../src/logic/puzzle/game';
import { loadPuzzle } from '../../src/logic/puzzle/load';
import { outcomeOf } from '../../src/logic/puzzle/outcome';
import { confidentShare, generatedGame } from '../logic/puzzle/chance';

const GAMES = 50;
const DRAWS = 5000;
const RANGES: Record<string, (right: number) => [least: number, most: number]> = {
  '0 to twice the right score': (right) => [0, 2 * right],
  'within 100 of it': (right) => [Math.max(0, right - 100), right + 100],
};

function report(name: string, games: PuzzleGame[]): void {
  for (const [range, boundsFor] of Object.entries(RANGES)) {
    const shares = games.map((game) =>
      confidentShare(game, ...boundsFor(outcomeOf(game).score), DRAWS / games.length),
    );
    const mean = shares.reduce((sum, share) => sum + share) / games.length;
    console.log(`${name}, ${range}: ${(100 * mean).toFixed(1)}% of ${DRAWS}`);
  }
}

report(
  `${GAMES} generated games`,
  Array.from({ length: GAMES }, (_, seed) => generatedGame(seed)),
);
for (const file of process.argv.slice(2)) {
  const text = await readText(createReadStream(file));
  report(file, [loadPuzzle(text, { defaultSize: { width: 20, height: 20 }, tail: 'vacates' })]);
}
