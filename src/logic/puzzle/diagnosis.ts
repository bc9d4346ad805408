import {
  explain,
  type Explanation,
  type Explanations,
  MOST_MISTAKES,
} from './diagnosis/explanations';
import { rightSolver } from './diagnosis/mistakes';
import { type Course, playAs, scoreOf, stepAcross, stepDown } from './diagnosis/solver';
import type { PuzzleGame } from './game';

/**
 * The answer to "I got N". It has no explanation if the score is right, or nothing
 * known gives it.
 */
export interface Diagnosis extends Omit<Explanations, 'triedTogether'> {
  /** The verdict, then a line for each explanation, then any closing remarks. */
  readonly lines: readonly string[];
}

/** Finds the known mistakes that give the score `got`, at the end or else after move `at`. */
export function diagnose(game: PuzzleGame, got: number, at?: number): Diagnosis {
  const right = rightSolver(game, at);
  const score = scoreOf(playAs(right, game));
  const when = at === undefined ? '' : ` after move ${at}`;
  if (got === score) {
    return { explanations: [], isConfident: false, lines: [`${got} is the right score${when}.`] };
  }
  const { explanations, isConfident, triedTogether } = explain(game, right, got);
  const lines = [`The right score${when} is ${score}, not ${got}.`];
  explanations.forEach((explanation, rank) => {
    const { mistakes, departsAt } = explanation;
    const likely = mistakes.length === 1 ? 'The likely mistake is' : 'The likely mistakes are';
    const first = isConfident ? likely : 'This fits, though it may be chance:';
    const departure = mistakes[0]
      ? ` It first departs from the right game at move ${departsAt}.`
      : '';
    const opening = rank > 0 ? 'This fits too:' : first;
    lines.push(`${opening} ${describe(explanation, got, game.moves)}${departure}`);
  });
  if (explanations.length === 0) {
    const move = at === undefined ? 'a move' : 'an earlier move';
    lines.push(`Nothing known fits that score. To narrow it down, give your score after ${move}.`);
  }
  if (!isConfident && triedTogether < MOST_MISTAKES) {
    const untried = `${triedTogether + 1} or more mistakes`;
    lines.push(`The game is too large to try every combination of ${untried}.`);
  }
  return { explanations, isConfident, lines };
}

function describe(explanation: Explanation, got: number, moves: string): string {
  const { mistakes, endsAfter } = explanation;
  const names = mistakes.map(({ name }) => name).join('; and ');
  if (endsAfter === undefined) return `${names}.`;
  const match = names
    ? `${names}; and an early end, since that scores ${got} after move ${endsAfter}`
    : `${got} is the right score after move ${endsAfter}`;
  const lost = moves.length - endsAfter;
  const missing = lost === 1 ? 'the last move is missing' : `the last ${lost} moves are missing`;
  const special = specialityOf(explanation.course, endsAfter + 1, moves);
  return special
    ? `${match}. Your program may end the game at move ${endsAfter + 1}, which ${special}, or else ${missing}.`
    : `${match}. Nothing is special about move ${endsAfter + 1}, so your list may be cut short: ${missing}.`;
}

/** Why a program might take a move for the end of the game. */
function specialityOf({ meals, solver }: Course, move: number, moves: string): string | undefined {
  const { x, y, age } = arrivalOf(move, moves);
  const length = 1 + meals.filter((meal) => meal < move).length;
  if (age === 2 && length === 1) return 'is a reversal at length 1';
  if (age === length) return `enters ${x},${y}, the cell that the tail is leaving`;
  if (age < length) return `runs into the body at ${x},${y}`;
  if (meals.includes(move)) return `eats the fruit at ${x},${y}`;
  if (age < Infinity) return `enters ${x},${y}, a cell that the snake had left`;
  const { width, height } = solver.size;
  const letter = moves[move - 1];
  if (letter === 'R' && x === width - 1) return `enters the last column, at ${x},${y}`;
  return letter === 'D' && y === height - 1 ? `enters the last row, at ${x},${y}` : undefined;
}

/**
 * The cell that a move enters, and how many moves ago the head was last there:
 * `Infinity` if never.
 */
function arrivalOf(move: number, moves: string): { x: number; y: number; age: number } {
  let x = 0;
  let y = 0;
  let age = Infinity;
  // Summed from this move back, the steps cancel out wherever the head stood on its cell before.
  for (let back = 1; back <= move; back++) {
    x += stepAcross(moves, move - back);
    y += stepDown(moves, move - back);
    if (x === 0 && y === 0) age = Math.min(age, back);
  }
  return { x, y, age };
}
