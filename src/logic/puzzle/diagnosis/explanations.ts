import type { PuzzleGame } from '../game';
import { combinationsUpTo, type Mistake, mistakesFor } from './mistakes';
import { type Course, firstDeparture, moveScoring, playAs, scoreOf, type Solver } from './solver';

/** A program that would have arrived at the solver's score. */
export interface Explanation {
  readonly mistakes: readonly Mistake[];
  readonly course: Course;
  /** The first move after which its score is not the right one. */
  readonly departsAt: number;
  /** The last move that it scored, if it also has to have ended too early. */
  readonly endsAfter?: number;
}

/** What a search for explanations found. */
export interface Explanations {
  /** The best few, fewest assumptions first. None is another with a needless mistake added. */
  readonly explanations: readonly Explanation[];
  /** Whether the first is too exact a match for chance. */
  readonly isConfident: boolean;
  /** Up to this many mistakes together, every combination was tried. */
  readonly triedTogether: number;
}

/** More would explain almost any score, and so would this many with an early end as well. */
export const MOST_MISTAKES = 3;
/** The moves, fruit and cells after which no further combination is played. */
const MOST_WORK = 30_000_000;
/** An explanation is likely if those as simple as it cover at most this share of the scores. */
const MOST_CHANCE = 0.03;
const MOST_SHOWN = 5;

/**
 * Plays a game as the `right` solver does, but with each combination of mistakes, to
 * find the score `got`.
 */
export function explain(game: PuzzleGame, right: Solver, got: number): Explanations {
  const rightCourse = playAs(right, game);
  const found: Explanation[] = [];
  /** Each score that a combination ends with, and the fewest mistakes that it takes. */
  const reached = new Map<number, number>();
  let work = 0;
  let triedTogether = MOST_MISTAKES;

  for (const mistakes of combinationsUpTo(MOST_MISTAKES, mistakesFor(game, right.moves))) {
    if (mistakes.length > 1 && work > MOST_WORK) {
      triedTogether = mistakes.length - 1;
      break;
    }
    const solver = mistakes.reduce((made, { change }) => ({ ...made, ...change }), right);
    const course = playAs(solver, game);
    work += course.moves + game.fruit.length + solver.size.width * solver.size.height;
    if (!reached.has(scoreOf(course))) reached.set(scoreOf(course), mistakes.length);
    const explanation = explanationBy(mistakes, course, rightCourse, got);
    if (explanation && !found.some((other) => covers(other, explanation))) found.push(explanation);
  }

  found.sort((a, b) => assumptionsOf(a) - assumptionsOf(b));
  const count = found.at(0)?.mistakes.length ?? 0;
  const asSimple = [...reached.values()].filter((fewest) => fewest <= count).length;
  const isConfident =
    standsOut(found) && count <= triedTogether && asSimple <= MOST_CHANCE * scoreOf(rightCourse);
  return { explanations: worthShowing(found, isConfident), isConfident, triedTogether };
}

/** How the course of some mistakes gives the score `got`, at its end or on its way, if it does. */
function explanationBy(
  mistakes: readonly Mistake[],
  course: Course,
  rightCourse: Course,
  got: number,
): Explanation | undefined {
  const move = moveScoring(course, got);
  const endsEarly = move !== course.moves;
  if (move === undefined || (endsEarly && mistakes.length === MOST_MISTAKES)) return undefined;
  const departsAt = Math.min(firstDeparture(course, rightCourse), move + 1);
  return { mistakes, course, departsAt, endsAfter: endsEarly ? move : undefined };
}

/** Single mistakes are listed by how common they are. Between combinations there is no telling. */
function standsOut(ranked: readonly Explanation[]): boolean {
  const best = ranked.at(0);
  const second = ranked.at(1);
  if (!best || best.endsAfter !== undefined) return false;
  return best.mistakes.length === 1 || !second || assumptionsOf(second) > assumptionsOf(best);
}

/**
 * Beside a likely explanation, its equals and an early end at the same move. Else the
 * next best.
 */
function worthShowing(ranked: readonly Explanation[], isConfident: boolean): Explanation[] {
  const [best] = ranked;
  const isClose = (other: Explanation): boolean => {
    const more = assumptionsOf(other) - assumptionsOf(best);
    return isConfident
      ? more === 0 || (more < 1 && other.endsAfter === best.course.moves)
      : more < 2;
  };
  return ranked.filter(isClose).slice(0, MOST_SHOWN);
}

/** An early end may fall on any move, so it assumes more than one mistake does, but not two. */
function assumptionsOf({ mistakes, endsAfter }: Explanation): number {
  return mistakes.length + (endsAfter === undefined ? 0 : 1.5);
}

/** Whether one explanation makes another needless. */
function covers(simpler: Explanation, other: Explanation): boolean {
  if (simpler.endsAfter !== undefined && other.endsAfter === undefined) return false;
  const families = other.mistakes.map(({ name, family = name }) => family);
  return simpler.mistakes.every(({ name, family = name }) => families.includes(family));
}
