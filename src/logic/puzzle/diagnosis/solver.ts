import type { TailRule } from '../../core/board';
import { DIRECTIONS, type Point, type Size } from '../../core/grid';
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

/** Takes the fruit at `x,y` off the board, and returns whether there was one. */
type Eating = (x: number, y: number) => boolean;

/** More moves than any input holds. A cell that was never visited was left longer ago still. */
const FOREVER = 2 ** 28;
const [UP, RIGHT, DOWN, LEFT] = DIRECTIONS.map((letter) => letter.charCodeAt(0));

/**
 * What the move at this index adds to x. Character codes are several times quicker
 * than letters.
 */
export function stepAcross(moves: string, index: number): number {
  const code = moves.charCodeAt(index);
  if (code === RIGHT) return 1;
  return code === LEFT ? -1 : 0;
}

/** What the move at this index adds to y. */
export function stepDown(moves: string, index: number): number {
  const code = moves.charCodeAt(index);
  if (code === DOWN) return 1;
  return code === UP ? -1 : 0;
}

/**
 * Plays a game as this solver would, in time linear in its moves, fruit and cells. It keeps no
 * body: a cell is under the snake if the head was there fewer moves ago than the snake is long.
 */
export function playAs(solver: Solver, { fruit, moves }: Puzzle): Course {
  const { width, height } = solver.size;
  const lastVisit = new Int32Array(width * height).fill(-FOREVER, 1);
  const eatsAt = solver.showsAllFruit ? allAtOnce(solver, fruit) : oneAtATime(solver, fruit);
  const meals: number[] = [];
  let x = 0;
  let y = 0;
  for (let move = 1; move <= solver.moves; move++) {
    x += stepAcross(moves, move - 1);
    y += stepDown(moves, move - 1);
    const eats = eatsAt(x, y);
    let isFatal = solver.obstacles !== 'nothing';
    if (isInside(solver.size, x, y)) {
      const cell = y * width + x;
      isFatal = bites(solver, move - lastVisit[cell], meals.length + 1, eats);
      lastVisit[cell] = move;
    }
    if (isFatal) return { moves: solver.countsFatalMove ? move : move - 1, meals, solver };
    if (eats) meals.push(move);
  }
  return { moves: solver.moves, meals, solver };
}

/** Shows the fruit in the order of the list. */
function oneAtATime({ swapsAxes }: Solver, fruit: readonly Point[]): Eating {
  let eaten = 0;
  return (x, y) => {
    if (eaten === fruit.length) return false;
    const next = fruit[eaten];
    const eats = swapsAxes ? next[0] === y && next[1] === x : next[0] === x && next[1] === y;
    if (eats) eaten++;
    return eats;
  };
}

/** Puts all fruit on the board from the start. */
function allAtOnce({ size, swapsAxes }: Solver, fruit: readonly Point[]): Eating {
  const hasFruit = new Uint8Array(size.width * size.height);
  for (const point of fruit) {
    const [x, y] = swapsAxes ? point.toReversed() : point;
    if (isInside(size, x, y)) hasFruit[y * size.width + x] = 1;
  }
  return (x, y) => {
    const cell = y * size.width + x;
    const eats = isInside(size, x, y) && hasFruit[cell] === 1;
    if (eats) hasFruit[cell] = 0;
    return eats;
  };
}

function isInside({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** Whether it is fatal to enter a cell in which the head was `age` moves ago. */
function bites(solver: Solver, age: number, length: number, eats: boolean): boolean {
  return age <= memoryOf(solver.obstacles, length, eats) || (solver.forbidsReversal && age === 2);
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
    const from = eaten === 0 ? 0 : meals[eaten - 1];
    const until = meals.at(eaten) ?? moves + 1;
    if (move >= from && move < until) return move;
  }
  return undefined;
}

/**
 * The move at which two courses part: a meal that they score differently, or an end
 * of only one.
 */
export function firstDeparture(one: Course, other: Course): number {
  let shared = 0;
  if (one.solver.fruitPoints === other.solver.fruitPoints) {
    while (shared < one.meals.length && one.meals[shared] === other.meals[shared]) shared++;
  }
  return Math.min(...[one, other].map(({ meals, moves }) => meals.at(shared) ?? moves + 1));
}
