import { InputError } from '../../logic/core/input-error';
import { tailRuleNotice } from '../../logic/puzzle/describe';
import type { PuzzleGame } from '../../logic/puzzle/game';
import { type LoadOptions, loadPuzzle } from '../../logic/puzzle/load';
import { type Outcome, outcomeOf } from '../../logic/puzzle/outcome';
import { parseSetting, RULES } from '../../logic/settings';
import type { Draft } from './draft';

/** A puzzle with its outcome, which is known before the first move is drawn. */
export interface ScoredGame {
  readonly game: PuzzleGame;
  readonly outcome: Outcome;
  /** Set if the other tail rule gives another score. */
  readonly tailNotice: string | undefined;
}

/** What decides a score besides the puzzle's text and the size that was chosen for it. */
export type PuzzleRules = Omit<LoadOptions, 'chosenSize'>;

/**
 * Reads and scores a puzzle.
 *
 * @throws An {@link InputError} if its text or its size is refused.
 */
export function scoreDraft({ text, size }: Draft, rules: PuzzleRules): ScoredGame {
  const chosenSize = parseSetting('puzzleSize', size);
  if (size.trim() && !chosenSize) {
    const { allowed } = RULES.puzzleSize;
    throw new InputError(`The puzzle size is "${size}", but it must be ${allowed}.`);
  }
  const game = loadPuzzle(text, { ...rules, chosenSize });
  const outcome = outcomeOf(game);
  return { game, outcome, tailNotice: tailRuleNotice(game, outcome) };
}
