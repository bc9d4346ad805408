import { DIRECTIONS, type Point } from '../../../src/logic/core/grid';
import { below, seeded } from '../../../src/logic/core/random';
import { diagnose } from '../../../src/logic/puzzle/diagnosis';
import type { PuzzleGame } from '../../../src/logic/puzzle/game';
import { outcomeOf } from '../../../src/logic/puzzle/outcome';
import { Replay } from '../../../src/logic/puzzle/replay';
import { EXAMPLE } from '../../support/puzzles';

/** A game like the puzzle's own, 6 to 20 cells a side: a snake makes for its fruit until trapped. */
export function generatedGame(seed: number): PuzzleGame {
  const random = seeded(seed);
  const side = 6 + below(random, 15);
  const fruit = Array.from({ length: 3 * side }, (): Point => [
    below(random, side),
    below(random, side),
  ]);
  const game = { ...EXAMPLE, fruit, moves: '', size: { width: side, height: side } };

  const replay = new Replay(game);
  const { board, snake } = replay;
  const distance = (cell: number) => board.grid.distance(cell, replay.fruit);
  while (replay.eaten < fruit.length && game.moves.length < 1000 && board.canMove(snake)) {
    const [nearest] = board.exits(snake).sort((a, b) => distance(a) - distance(b));
    game.moves += board.grid.directionTo(snake.head, nearest);
    replay.advance();
  }
  // The real input goes on after its fatal move.
  for (let extra = 0; extra < 50; extra++) game.moves += DIRECTIONS[below(random, 4)];
  return game;
}

/** The share of wrong scores, drawn evenly from `least` to `most`, whose cause is called likely. */
export function confidentShare(
  game: PuzzleGame,
  least: number,
  most: number,
  draws: number,
): number {
  const random = seeded(most);
  const outcome = outcomeOf(game);
  let confident = 0;
  for (let drawn = 0; drawn < draws;) {
    const got = least + below(random, most - least + 1);
    if (got === outcome.score) continue;
    drawn++;
    if (diagnose(game, got).isConfident) confident++;
  }
  return confident / draws;
}
