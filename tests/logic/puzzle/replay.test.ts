import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NO_CELL } from '../../../src/logic/core/grid';
import { printBoard } from '../../../src/logic/puzzle/describe';
import type { PuzzleGame } from '../../../src/logic/puzzle/game';
import { outcomeOf } from '../../../src/logic/puzzle/outcome';
import { Replay } from '../../../src/logic/puzzle/replay';
import { Timeline } from '../../../src/logic/core/timeline';
import { rowsOf } from '../../support/drawn-board';
import { anyGame, drawnPuzzle, EXAMPLE, scoreNaively } from '../../support/puzzles';

function after(moves: number, game: PuzzleGame) {
  const replay = new Replay(game);
  while (replay.tick < moves && !replay.isOver) replay.advance();
  return replay;
}

const boardOf = (replay: Replay) => rowsOf(printBoard(replay));

describe("the puzzle's example", () => {
  test('scores as the puzzle says', () => {
    const scores = [5, 6, 9, 19, 20, 21].map((move) => after(move, EXAMPLE).score);
    expect(scores).toEqual([5, 106, 209, 219, 320, 320]);
  });

  test('looks as the puzzle says after move 9', () => {
    expect(boardOf(after(9, EXAMPLE))).toEqual(
      rowsOf(`
        ........
        ........
        ........
        ........
        ...S....
        ..SS....
        ........
        .......F`),
    );
  });

  test('ends at the wall', () => {
    expect(outcomeOf(EXAMPLE)).toEqual({
      score: 320,
      moves: 20,
      meals: [6, 9, 20],
      length: 4,
      ending: 'wall',
      lastMove: 21,
      ignored: 0,
      crash: [7, 8],
    });
  });

  test('scores one more on a board of 20x20', () => {
    const outcome = outcomeOf({ ...EXAMPLE, size: { width: 20, height: 20 } });
    expect(outcome).toMatchObject({ score: 321, ending: 'finished' });
  });
});

test('each move reports what it did, and a fatal one leaves the snake where it was', () => {
  const game = drawnPuzzle('..1', 'RRUL');
  const { grid } = new Replay(game).board;
  expect([0, 1, 2, 3].map((move) => after(move, game).lastEvent)).toEqual([
    undefined,
    { type: 'moved', vacated: grid.cellAt(0, 0) },
    { type: 'ate' },
    { type: 'crashed', into: 'wall', cell: grid.cellAt(2, -1) },
  ]);
  expect(boardOf(after(3, game))).toEqual(['.SS']);
  expect(outcomeOf(game)).toMatchObject({ score: 102, lastMove: 3, ignored: 1 });
});

describe('where the puzzle is silent', () => {
  test('a fruit under the snake waits for a move to land on it', () => {
    const game = drawnPuzzle('1..', 'RL');
    expect([0, 1].map((move) => printBoard(after(move, game)))).toEqual(['S..', 'FS.']);
    expect(outcomeOf(game).meals).toEqual([2]);
  });

  test('a fruit under the tail keeps the tail in place', () => {
    expect(outcomeOf(drawnPuzzle('21.', 'RL'))).toMatchObject({ score: 101, ending: 'self' });
  });

  test('play goes on when the fruit runs out', () => {
    const replay = after(3, drawnPuzzle('.1..', 'RRR'));
    expect(replay).toMatchObject({ score: 103, fruit: NO_CELL, ending: 'finished' });
  });

  test('a game with no moves is over at once', () => {
    expect(new Replay(drawnPuzzle('.1', ''))).toMatchObject({ score: 0, isOver: true });
  });

  test.each([
    ['vacates', 'finished'],
    ['solid', 'self'],
  ] as const)(
    'with a tail that is "%s", a longer snake that enters it ends as %s',
    (tail, ending) => {
      const square = `
      .1
      32`;
      expect(outcomeOf(drawnPuzzle('...', 'RL', tail)).ending).toBe('finished');
      expect(outcomeOf(drawnPuzzle('.1.', 'RL', tail)).ending).toBe(ending);
      expect(outcomeOf(drawnPuzzle(square, 'RDLURDLU', tail)).ending).toBe(ending);
    },
  );
});

test('agrees with a naive scorer, move by move', () => {
  const endings = new Set<string>();
  fc.assert(
    fc.property(anyGame, (game) => {
      const { scores, body, ending } = scoreNaively(game);
      const replay = new Replay(game);
      while (!replay.isOver) {
        replay.advance();
        expect(replay.score).toBe(scores[replay.tick] ?? scores.at(-1));
      }
      expect(replay.snake.cells().map((cell) => String(replay.board.grid.pointOf(cell)))).toEqual(
        body,
      );
      expect(outcomeOf(game)).toMatchObject({
        score: scores.at(-1),
        moves: scores.length - 1,
        ending,
      });
      if (body.length > 4) endings.add(ending);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(endings, 'long snakes meet every ending').toEqual(new Set(['wall', 'self', 'finished']));
});

test('a rewind gives the same game as playing from the start', () => {
  const view = (replay: Replay) => [
    replay.tick,
    replay.score,
    replay.lastEvent,
    printBoard(replay),
  ];
  fc.assert(
    fc.property(anyGame, fc.array(fc.nat(60)), (game, targets) => {
      const timeline = new Timeline(new Replay(game), 4);
      for (const target of targets) {
        timeline.seek(target);
        expect(view(timeline.game)).toEqual(view(after(target, game)));
      }
    }),
    { seed: 1 },
  );
});
