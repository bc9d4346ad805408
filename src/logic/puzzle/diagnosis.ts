import type { PuzzleGame } from './load';
import { type Course, mistakesFor } from './mistakes';
import { type Outcome, outcomeOf } from './outcome';
import { FRUIT_POINTS } from './replay';

/** A mistake that gives the solver's score. */
export interface Suspect {
  /** Completes "the likely mistake is …". */
  readonly mistake: string;
  /** The first move after which the mistaken score is not the right one. */
  readonly departsAt: number;
}

/** The answer to "I got N". */
export interface Diagnosis {
  /** Likeliest first. Empty if the score is right or no known mistake gives it. */
  readonly suspects: readonly Suspect[];
  /** The same in words, a sentence or two to a line. */
  readonly lines: readonly string[];
}

/** Finds the known mistakes that give the score `got`, at the end or else after move `at`. */
export function diagnose(game: PuzzleGame, right: Outcome, got: number, at?: number): Diagnosis {
  if (at !== undefined) {
    const opening = { ...game, moves: game.moves.slice(0, at) };
    return diagnose(opening, outcomeOf(opening), got);
  }
  if (got === right.score) return { suspects: [], lines: [`${got} is the right score.`] };

  const byKind = new Map<string, Suspect>();
  for (const { kind, name, play } of mistakesFor(game, right)) {
    if (byKind.has(kind)) continue;
    const course = play();
    if (scoreOf(course) !== got) continue;
    byKind.set(kind, { mistake: name, departsAt: firstDeparture(course, right) });
  }
  const suspects = [...byKind.values()];
  const verdict = `The right score is ${right.score}, not ${got}.`;
  const findings = suspects.length > 0 ? suspects.map(describeSuspect) : [NONE_FITS];
  return { suspects, lines: [verdict, ...findings] };
}

const NONE_FITS = 'None of the known mistakes gives that score on this input.';

function describeSuspect({ mistake, departsAt }: Suspect, rank: number): string {
  const opening = rank === 0 ? 'The likely mistake is' : 'Another that fits is';
  return `${opening} ${mistake}. It first departs from the right game at move ${departsAt}.`;
}

function scoreOf({ moves, meals, fruitPoints = FRUIT_POINTS }: Course): number {
  return moves + fruitPoints * meals.length;
}

/** Two courses part at the first meal that they score differently, or where only one goes on. */
function firstDeparture(wrong: Course, right: Course): number {
  let shared = 0;
  if (wrong.fruitPoints === undefined) {
    while (shared < right.meals.length && wrong.meals[shared] === right.meals[shared]) shared++;
  }
  return Math.min(
    wrong.meals.at(shared) ?? Infinity,
    right.meals.at(shared) ?? Infinity,
    Math.min(wrong.moves, right.moves) + 1,
  );
}
