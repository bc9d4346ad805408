import type { Game } from './ai-worker';
import { quantile } from './measure';

type Figure = (games: Game[]) => string;

/** A median is infinite, and shown as a dash, when most games never got that far. */
const shown = (value: number, unit = '') =>
  Number.isFinite(value) ? value.toLocaleString('en', { maximumFractionDigits: 2 }) + unit : '–';

const median = (pick: (game: Game) => number, unit?: string) => (games: Game[]) =>
  shown(quantile(games.map(pick), 0.5), unit);

const fillOf = ({ fillPercent }: Game) => fillPercent;

const FIGURES: Record<string, Figure> = {
  'Games that fill every cell': (games) =>
    shown((100 * games.filter(({ isFull }) => isFull).length) / games.length, '%'),
  'Median fill': median(fillOf, '%'),
  'Fill that 19 games in 20 reach': (games) => shown(quantile(games.map(fillOf), 0.05), '%'),
  'Worst fill (its seed)': (games) => {
    const [worst] = games.toSorted((a, b) => a.fillPercent - b.fillPercent);
    return `${shown(worst.fillPercent, '%')} (${worst.setup.seed})`;
  },
  'Ticks to 25% fill': median(({ milestones }) => milestones[25]?.tick ?? Infinity),
  'Ticks to 50% fill': median(({ milestones }) => milestones[50]?.tick ?? Infinity),
  'Ticks to the end': median(({ ticks }) => ticks),
  'Turns spent stuck, up to 90% fill': median(
    ({ milestones }) => milestones[90]?.stuckPercent ?? Infinity,
    '%',
  ),
  'Moves that roam, up to 25% fill': median(
    ({ milestones }) => milestones[25]?.roamingPercent ?? 0,
    '%',
  ),
};

/**
 * The figures of some sets of games, as a Markdown table.
 *
 * @param eachIn Whether each set has a row of its own, or a column.
 */
export function tableOf(
  title: string,
  sets: { name: string; games: Game[] }[],
  eachIn: 'row' | 'column',
): string {
  const heading = [title, ...Object.keys(FIGURES)];
  const body = sets.map(({ name, games }) => [
    name,
    ...Object.values(FIGURES).map((figureOf) => figureOf(games)),
  ]);
  const rows = [heading, ...body];
  return markdownOf(eachIn === 'row' ? rows : transposed(rows));
}

function transposed(rows: string[][]): string[][] {
  return rows[0].map((_, column) => rows.map((row) => row[column]));
}

function markdownOf(rows: string[][]): string {
  const widths = transposed(rows).map((column) => Math.max(...column.map(({ length }) => length)));
  const rule = widths.map((width) => '-'.repeat(width));
  return rows
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
