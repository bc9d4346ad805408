import jStat from 'jstat';

/** How one AI fared against another on the same seeds. Differences are in points of fill. */
export interface Verdict {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** The first AI's fill less the other's, on average. */
  readonly meanDifference: number;
  /** The 95% confidence interval of that mean, by Student's t. One game gives none. */
  readonly interval?: readonly [low: number, high: number];
  /** The index of the game in which the first AI was furthest behind, or least ahead. */
  readonly worst: number;
  /** The index of the game in which it was furthest ahead, or least behind. */
  readonly best: number;
}

/** Compares two lists of fills, in which the same index is the same seed. */
export function verdictOf(fills: readonly number[], otherFills: readonly number[]): Verdict {
  const differences = fills.map((fill, index) => fill - otherFills[index]);
  const count = (sign: number) => differences.filter((gap) => Math.sign(gap) === sign).length;
  return {
    wins: count(1),
    draws: count(0),
    losses: count(-1),
    meanDifference: jStat.mean(differences),
    interval:
      differences.length > 1 ? jStat.tci(jStat.mean(differences), 0.05, differences) : undefined,
    worst: differences.indexOf(jStat.min(differences)),
    best: differences.indexOf(jStat.max(differences)),
  };
}

/** What a verdict comes to, as a sentence. */
export function conclusionOf({ interval }: Verdict, name: string, otherName: string): string {
  if (!interval) return 'One game is too few to tell.';
  const [low, high] = interval;
  if (low > 0) return `${name} fills more than ${otherName}.`;
  if (high < 0) return `${name} fills less than ${otherName}.`;
  return 'These games show no clear difference.';
}
