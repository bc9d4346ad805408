import { printSize, type Size } from '../../core/grid';
import { EXAMPLE_SIZE, type PuzzleGame } from '../game';
import { withOtherTailRule } from '../outcome';
import { FRUIT_POINTS } from '../replay';
import type { Solver } from './solver';

/** A way in which solvers get the puzzle wrong. */
export interface Mistake {
  /** Completes "the likely mistake is …". */
  readonly name: string;
  /** The one option that it gets wrong. Two mistakes in the same option exclude each other. */
  readonly change: Partial<Solver>;
  /** Mistakes of one family differ only in degree, so one of them is explanation enough. */
  readonly family?: string;
}

/** The board of the puzzle's real input, which is easily mixed up with that of its example. */
const REAL_SIZE: Size = { width: 20, height: 20 };

/** The solver that plays a game by the rules, to its end or as far as move `at`. */
export function rightSolver({ moves, size, tail }: PuzzleGame, at = moves.length): Solver {
  return {
    moves: Math.min(at, moves.length),
    size,
    obstacles: tail,
    forbidsReversal: false,
    swapsAxes: false,
    showsAllFruit: false,
    fruitPoints: FRUIT_POINTS,
    countsFatalMove: false,
  };
}

/** The mistakes that could be made on a game that is checked after move `at`, likeliest first. */
export function mistakesFor(game: PuzzleGame, at = game.moves.length): Mistake[] {
  const { tail } = withOtherTailRule(game);
  const may = tail === 'solid' ? 'may not' : 'may';
  const otherRule = `the other tail rule, "${tail}", under which a head ${may} enter the cell that its tail is leaving`;
  const hundred = `scoring a fruit move as ${FRUIT_POINTS} instead of ${FRUIT_POINTS + 1}`;
  const oneMore = 'numbering the moves from 0, so that one more is played';
  const noBody = 'no collision check against the body, or a snake that never grows';
  const noCheck = 'no collision check at all, so the snake passes through the walls and itself';
  const allFruit = 'putting all fruit on the board at once instead of one at a time';
  const reversal = 'ending the game at a reversal, which is legal at length 1';
  const trail = 'a tail that is never cleared, so the snake bites its own trail';
  const wrongSize = (size: Size): string =>
    `the wrong board size, ${printSize(size)} instead of ${printSize(game.size)}`;
  return [
    { change: { countsFatalMove: true }, name: 'counting the fatal move, which scores nothing' },
    { change: { fruitPoints: FRUIT_POINTS - 1 }, name: hundred },
    ...(at < game.moves.length ? [{ change: { moves: at + 1 }, name: oneMore }] : []),
    { change: { obstacles: tail }, name: otherRule },
    // A snake that never grows has no body to run into, so the two always score alike.
    { change: { obstacles: 'walls' }, name: noBody, family: 'collisions' },
    { change: { obstacles: 'trail' }, name: trail },
    { change: { forbidsReversal: true }, name: reversal },
    ...wrongSizes(game).map((size) => ({
      change: { size },
      name: wrongSize(size),
      family: 'sizes',
    })),
    { change: { obstacles: 'nothing' }, name: noCheck, family: 'collisions' },
    { change: { swapsAxes: true }, name: 'x and y swapped, reading each fruit as y,x' },
    { change: { showsAllFruit: true }, name: allFruit },
  ];
}

/** Every way to make none of these mistakes, then one, then two, and so on up to `most`. */
export function combinationsUpTo(most: number, mistakes: readonly Mistake[]): Mistake[][] {
  const all: Mistake[][] = [[]];
  for (const made of all) {
    if (made.length === most) break;
    const options = made.flatMap(({ change }) => Object.keys(change));
    for (const next of mistakes.slice(mistakes.indexOf(made[made.length - 1]) + 1)) {
      if (!options.some((option) => option in next.change)) all.push([...made, next]);
    }
  }
  return all;
}

/** The boards that a solver might have used instead: a well-known one, one off, or on its side. */
function wrongSizes({ size, statedSize }: PuzzleGame): Size[] {
  const { width, height } = size;
  const sizes = [
    statedSize ?? size,
    REAL_SIZE,
    EXAMPLE_SIZE,
    { width: width + 1, height: height + 1 },
    { width: width - 1, height: height - 1 },
    { width: height, height: width },
  ];
  const byName = new Map(sizes.map((other) => [printSize(other), other]));
  byName.delete(printSize(size));
  return [...byName.values()].filter((other) => other.width > 0 && other.height > 0);
}
