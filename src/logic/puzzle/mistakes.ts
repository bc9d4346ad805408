import { Board } from '../core/board';
import type { Direction, Size } from '../core/grid';
import { printSetting } from '../settings';
import { Snake } from '../core/snake';
import type { PuzzleGame } from './load';
import { type Outcome, outcomeOf, withOtherTailRule } from './outcome';
import { FRUIT_POINTS } from './replay';

/** How a game went for a solver: enough to know the score after every move. */
export interface Course extends Pick<Outcome, 'moves' | 'meals'> {
  /** What a meal added to its move's point, if not {@link FRUIT_POINTS}. */
  readonly fruitPoints?: number;
}

/** A way in which solvers get the puzzle wrong. */
export interface Mistake {
  /** Mistakes of one kind differ only in degree, so one of them is explanation enough. */
  readonly kind: string;
  /** Completes "the likely mistake is …". */
  readonly name: string;
  /** Plays the game with this mistake. */
  play(): Course;
}

/** The boards of the puzzle's real input and of its example, which are easily mixed up. */
const PUZZLE_SIDES = [20, 8];

/** The mistakes that could be made on a game whose true outcome is `right`, likeliest first. */
export function mistakesFor(game: PuzzleGame, right: Outcome): Mistake[] {
  const otherTail = withOtherTailRule(game);
  return [
    {
      kind: 'fatal move',
      name: 'counting the fatal move, which scores nothing',
      play: () => ({ ...right, moves: right.lastMove }),
    },
    {
      kind: 'fruit points',
      name: `scoring a fruit move as ${FRUIT_POINTS} instead of ${FRUIT_POINTS + 1}`,
      play: () => ({ ...right, fruitPoints: FRUIT_POINTS - 1 }),
    },
    {
      kind: 'tail rule',
      name: `the other tail rule, "${otherTail.tail}", under which a head ${
        otherTail.tail === 'solid' ? 'may not' : 'may'
      } enter the cell that its tail is leaving`,
      play: () => outcomeOf(otherTail),
    },
    {
      kind: 'collision',
      name: 'no collision check against the body, so the snake passes through itself',
      play: () => (right.ending === 'self' ? playAsGhost(game, game.size) : right),
    },
    ...wrongSizes(game).map((size) => ({
      kind: 'size',
      name: `the wrong board size, ${printSetting(size)} instead of ${printSetting(game.size)}`,
      play() {
        const isRoomier = size.width >= game.size.width && size.height >= game.size.height;
        return isRoomier && right.ending !== 'wall' ? right : outcomeOf({ ...game, size });
      },
    })),
    {
      kind: 'collision',
      name: 'no collision check at all, so the snake passes through the walls and itself',
      play: () => (right.ending === 'finished' ? right : playAsGhost(game)),
    },
    {
      kind: 'axes',
      name: 'x and y swapped, reading each fruit as row,column',
      play: () => outcomeOf({ ...game, fruit: game.fruit.map(([x, y]) => [y, x]) }),
    },
    {
      kind: 'fruit order',
      name: 'putting all fruit on the board at once instead of one at a time',
      play: () => playWithAllFruit(game),
    },
  ];
}

/** The boards that a solver might have used instead: a well-known one, one off, or on its side. */
function wrongSizes({ size, statedSize }: PuzzleGame): Size[] {
  const { width, height } = size;
  const sizes = [
    statedSize ?? size,
    ...PUZZLE_SIDES.map((side) => ({ width: side, height: side })),
    { width: width + 1, height: height + 1 },
    { width: width - 1, height: height - 1 },
    { width: height, height: width },
  ];
  return sizes.filter(
    (other) => other.width > 0 && other.height > 0 && printSetting(other) !== printSetting(size),
  );
}

/** Plays a head with no body to run into, inside `walls` if there are any. */
function playAsGhost({ fruit, moves }: PuzzleGame, walls?: Size): Course {
  const meals: number[] = [];
  let [x, y] = [0, 0];
  for (let played = 0; played < moves.length; played++) {
    const move = moves[played];
    if (move === 'L' || move === 'R') x += move === 'R' ? 1 : -1;
    else y += move === 'D' ? 1 : -1;
    if (walls && (x < 0 || y < 0 || x >= walls.width || y >= walls.height)) {
      return { moves: played, meals };
    }
    const next = fruit.at(meals.length);
    if (next && next[0] === x && next[1] === y) meals.push(played + 1);
  }
  return { moves: moves.length, meals };
}

function playWithAllFruit({ fruit, moves, size, tail }: PuzzleGame): Course {
  const board = new Board(size, tail);
  const { grid } = board;
  const snake = new Snake(0, [grid.cellAt(0, 0)]);
  board.place(snake);
  const hasFruit = new Uint8Array(grid.span);
  for (const [x, y] of fruit) hasFruit[grid.cellAt(x, y)] = 1;

  const meals: number[] = [];
  for (let played = 0; played < moves.length; played++) {
    const cell = grid.step(snake.head, moves[played] as Direction);
    const eats = hasFruit[cell] === 1;
    if (!board.mayEnter(snake, cell, eats)) return { moves: played, meals };
    board.move(snake, cell, eats);
    hasFruit[cell] = 0;
    if (eats) meals.push(played + 1);
  }
  return { moves: moves.length, meals };
}
