import type { Explanation } from './explanations';
import { stepAcross, stepDown } from './solver';

/** Why a program might have ended the game after move `last`: what is special about the next. */
export function describeEarlyEnd(explanation: Explanation, last: number, moves: string): string {
  const lost = moves.length - last;
  const missing = lost === 1 ? 'the last move is missing' : `the last ${lost} moves are missing`;
  const special = specialityOf(explanation, last + 1, moves);
  return special
    ? `Your program may end the game at move ${last + 1}, which ${special}, or else ${missing}.`
    : `Nothing is special about move ${last + 1}, so your list may be cut short: ${missing}.`;
}

function specialityOf(
  { solver, course }: Explanation,
  move: number,
  moves: string,
): string | undefined {
  const { x, y, age } = arrivalAt(move, moves);
  const length = 1 + course.meals.filter((meal) => meal < move).length;
  if (age === 2 && length === 1) return 'is a reversal at length 1';
  if (age === length) return `enters ${x},${y}, the cell that the tail is leaving`;
  if (age < length) return `runs into the body at ${x},${y}`;
  if (course.meals.includes(move)) return `eats the fruit at ${x},${y}`;
  if (age < Infinity) return `enters ${x},${y}, a cell that the snake had left`;
  const { width, height } = solver.size;
  const [isAcross, isDown] = [moves[move - 1] === 'R', moves[move - 1] === 'D'];
  if (isAcross && x === width - 1) return `enters the last column, at ${x},${y}`;
  return isDown && y === height - 1 ? `enters the last row, at ${x},${y}` : undefined;
}

/** Where a move takes the head, and how many moves ago it was last there. */
function arrivalAt(move: number, moves: string): { x: number; y: number; age: number } {
  let [x, y, age] = [0, 0, Infinity];
  // Summed from the last move back, the steps cancel out wherever the head stood on this cell.
  for (let back = 1; back <= move; back++) {
    x += stepAcross(moves, move - back);
    y += stepDown(moves, move - back);
    if (x === 0 && y === 0) age = Math.min(age, back);
  }
  return { x, y, age };
}
