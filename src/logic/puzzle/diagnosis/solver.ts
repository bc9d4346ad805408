import type { TailRule } from '../../core/board';
import { DIRECTIONS, type Size } from '../../core/grid';
import type { Puzzle } from '../format';

/** How a solver's program plays, rightly or wrongly. Each option is independent of the others. */
export interface Solver {
  /** How many moves of the list it plays. */
  readonly moves: number;
  readonly size: Size;
  /**
   * What the head runs into: the walls and the body under a tail rule, the walls and every cell
   * that it has ever been in, only the walls, or nothing.
   */
  readonly obstacles: TailRule | 'trail' | 'walls' | 'nothing';
  /** Whether turning back ends the game even at length 1. */
  readonly forbidsReversal: boolean;
  readonly swapsAxes: boolean;
  readonly showsAllFruit: boolean;
  /** What a meal adds to its move's point. */
  readonly fruitPoints: number;
  readonly countsFatalMove: boolean;
}

/** How a game went for a solver: enough to know its score after every move. */
export interface Course {
  /** Moves that scored. */
  readonly moves: number;
  /** The number of each move that ate a fruit, in order. */
  readonly meals: readonly number[];
  readonly solver: Solver;
}

/** More moves than any input holds. A cell that was never visited was left longer ago still. */
const FOREVER = 2 ** 28;
const [UP, RIGHT, DOWN, LEFT] = DIRECTIONS.map((letter) => letter.charCodeAt(0));

/** What the move at this index adds to x. Character codes are several times quicker than letters. */
export function stepAcross(moves: string, index: number): number {
  const code = moves.charCodeAt(index);
  return code === RIGHT ? 1 : code === LEFT ? -1 : 0;
}

/** What the move at this index adds to y. */
export function stepDown(moves: string, index: number): number {
  const code = moves.charCodeAt(index);
  return code === DOWN ? 1 : code === UP ? -1 : 0;
}

/**
 * Plays a game as this solver would, in time linear in its moves, fruit and cells. It keeps no
 * body: a cell is under the snake if the head was there fewer moves ago than the snake is long.
 */
export function playAs(solver: Solver, { fruit, moves }: Puzzle): Course {
  const { moves: lastMove, obstacles, forbidsReversal, showsAllFruit } = solver;
  const { width, height } = solver.size;
  const xAt = solver.swapsAxes ? 1 : 0;
  const yAt = 1 - xAt;

  const lastVisit = new Int32Array(width * height).fill(-FOREVER, 1);
  const hasFruit = new Uint8Array(width * height);
  for (const point of showsAllFruit ? fruit : []) {
    if (point[xAt] < width && point[yAt] < height) hasFruit[point[yAt] * width + point[xAt]] = 1;
  }

  const meals: number[] = [];
  let next = fruit.at(0);
  for (let move = 1, x = 0, y = 0; move <= lastMove; move++) {
    x += stepAcross(moves, move - 1);
    y += stepDown(moves, move - 1);
    const isInside = x >= 0 && y >= 0 && x < width && y < height;
    const cell = y * width + x;
    const eats = showsAllFruit
      ? isInside && hasFruit[cell] === 1
      : next !== undefined && next[xAt] === x && next[yAt] === y;
    const age = isInside ? move - lastVisit[cell] : 0;
    const isFatal = isInside
      ? age <= memoryOf(obstacles, meals.length + 1, eats) || (forbidsReversal && age === 2)
      : obstacles !== 'nothing';
    if (isFatal) return { moves: solver.countsFatalMove ? move : move - 1, meals, solver };
    if (eats) {
      meals.push(move);
      next = fruit.at(meals.length);
    }
    if (!isInside) continue;
    lastVisit[cell] = move;
    hasFruit[cell] = 0;
  }
  return { moves: lastMove, meals, solver };
}

/** For how many moves after the head was in a cell it is fatal to enter it again. */
function memoryOf(obstacles: Solver['obstacles'], length: number, eats: boolean): number {
  if (obstacles === 'vacates') return eats ? length : length - 1;
  if (obstacles === 'solid') return length;
  return obstacles === 'trail' ? FOREVER : 0;
}

/** The score with which a course ends. */
export function scoreOf({ moves, meals, solver }: Course): number {
  return moves + solver.fruitPoints * meals.length;
}

/** The move after which a course has exactly this score, if there is one. */
export function moveScoring({ moves, meals, solver }: Course, score: number): number | undefined {
  for (let eaten = 0; eaten <= meals.length; eaten++) {
    const move = score - eaten * solver.fruitPoints;
    const [from, until] = [eaten === 0 ? 0 : meals[eaten - 1], meals.at(eaten) ?? moves + 1];
    if (move >= from && move < until) return move;
  }
  return undefined;
}

/** Two courses part at the first meal that they score differently, or where only one goes on. */
export function firstDeparture(one: Course, other: Course): number {
  let shared = 0;
  if (one.solver.fruitPoints === other.solver.fruitPoints) {
    while (shared < one.meals.length && one.meals[shared] === other.meals[shared]) shared++;
  }
  return Math.min(...[one, other].map(({ meals, moves }) => meals.at(shared) ?? moves + 1));
}
