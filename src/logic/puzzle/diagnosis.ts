import { describeEarlyEnd } from './diagnosis/early-end';
import { explain, type Explanation, MOST_MISTAKES } from './diagnosis/explanations';
import type { PuzzleGame } from './game';
import type { Outcome } from './outcome';
import { FRUIT_POINTS } from './replay';
import { type Course, firstDeparture, scoreOf } from './diagnosis/solver';

/** A way to arrive at the solver's score. */
export interface Suspect {
  /** The mistakes that it takes, in words. None if an early end is enough. */
  readonly mistakes: readonly string[];
  /** The last move that scored, if the program also has to have ended too early. */
  readonly endsAfter?: number;
  /** The first move after which the mistaken score is not the right one. */
  readonly departsAt: number;
}

/** The answer to "I got N". */
export interface Diagnosis {
  /** Fewest assumptions first. Empty if the score is right or nothing known gives it. */
  readonly suspects: readonly Suspect[];
  /** Whether the first suspect is called likely. Otherwise it only fits, as it might by chance. */
  readonly isConfident: boolean;
  /** The verdict, then a line for each suspect, then any closing remarks. */
  readonly lines: readonly string[];
}

/** Finds the known mistakes that give the score `got`, at the end or else after move `at`. */
export function diagnose(game: PuzzleGame, outcome: Outcome, got: number, at?: number): Diagnosis {
  const right = courseUpTo(outcome, at);
  const score = scoreOf(right);
  const when = at === undefined ? '' : ` after move ${at}`;
  if (got === score) {
    return { suspects: [], isConfident: false, lines: [`${got} is the right score${when}.`] };
  }

  const { explanations, isConfident, triedTogether } = explain(game, score, got, at);
  const suspects = explanations.map((explanation) => suspectOf(explanation, right));
  const findings = explanations.map((explanation, rank) => {
    const { mistakes, departsAt } = suspects[rank];
    const departure =
      mistakes.length > 0 ? ` It first departs from the right game at move ${departsAt}.` : '';
    return `${openingOf(mistakes.length, rank, isConfident)} ${describe(explanation, got, game.moves)}${departure}`;
  });

  const lines = [`The right score${when} is ${score}, not ${got}.`, ...findings];
  if (findings.length === 0) {
    const move = at === undefined ? 'a move' : 'an earlier move';
    lines.push(`Nothing known fits that score. To narrow it down, give your score after ${move}.`);
  }
  if (!isConfident && triedTogether < MOST_MISTAKES) {
    lines.push(
      `The game is too large to try every combination of ${triedTogether + 1} or more mistakes.`,
    );
  }
  return { suspects, isConfident, lines };
}

function courseUpTo({ moves, meals }: Outcome, at = Infinity): Course {
  return {
    moves: Math.min(moves, at),
    meals: meals.filter((meal) => meal <= at),
    fruitPoints: FRUIT_POINTS,
  };
}

function suspectOf({ mistakes, course, endsAfter }: Explanation, right: Course): Suspect {
  return {
    mistakes: mistakes.map(({ name }) => name),
    ...(endsAfter !== undefined && { endsAfter }),
    departsAt: Math.min(firstDeparture(course, right), (endsAfter ?? Infinity) + 1),
  };
}

function openingOf(mistakes: number, rank: number, isConfident: boolean): string {
  if (rank > 0) return 'This fits too:';
  if (!isConfident) return 'This fits, though it may be chance:';
  return mistakes === 1 ? 'The likely mistake is' : 'The likely mistakes are';
}

function describe(explanation: Explanation, got: number, moves: string): string {
  const { mistakes, endsAfter } = explanation;
  const names = mistakes.map(({ name }) => name).join('; and ');
  if (endsAfter === undefined) return `${names}.`;
  const match = names
    ? `${names}; and an early end, since that scores ${got} after move ${endsAfter}`
    : `${got} is the right score after move ${endsAfter}`;
  return `${match}. ${describeEarlyEnd(explanation, endsAfter, moves)}`;
}
