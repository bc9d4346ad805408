import { ProgressLine } from '../../src/cli/progress';
import { AI_NAMES, type AiName } from '../../src/logic/ai/ai-list';
import type { ColonySetup } from '../../src/logic/colony/rules';
import { mostStartingSnakes } from '../../src/logic/colony/start';
import { TAIL_RULES, type TailRule } from '../../src/logic/core/board';
import { printSize, type Size } from '../../src/logic/core/grid';
import { counted } from '../../src/logic/core/numbers';
import { ABLATIONS, type AstarRule } from './ablations';
import { readOptions } from './ai-options';
import { GamePool } from './ai-pool';
import { tableOf } from './ai-table';
import type { Game } from './ai-worker';
import { figure } from './measure';
import { conclusionOf, verdictOf } from './verdict';

/** Where `npm start` serves the page. */
const PAGE = 'http://localhost:5173/';

/** An AI, or `astar` without one of its rules. */
interface Player {
  readonly name: string;
  readonly ai: AiName;
  readonly without?: AstarRule;
}

/** A player's games on one size of board, in the order of their seeds. */
interface Series extends Player {
  readonly games: Game[];
}

const options = readOptions();
const { seeds, size: sizes, redraw } = options;
const tails = options.tail ? [options.tail] : TAIL_RULES;
const players = choosePlayers();
const pool = new GamePool();
const progress = new ProgressLine();
let gamesPlayed = 0;

console.log(`Seeds ${seeds[0]} to ${seeds.at(-1)}. Ticks, turns and moves are medians.`);
try {
  for (const tail of tails) await playAndReport(tail);
} finally {
  await pool.close();
}

function choosePlayers(): Player[] {
  if (!options.ablate) return (options.ai ?? AI_NAMES).map((ai) => ({ name: ai, ai }));
  const rules = Object.keys(ABLATIONS) as AstarRule[];
  const variants = rules.map((without): Player => ({
    name: `astar without the ${without}`,
    ai: 'astar',
    without,
  }));
  return [{ name: 'astar', ai: 'astar' }, ...variants];
}

async function playAndReport(tail: TailRule): Promise<void> {
  const playAll = (size: Size) => Promise.all(players.map((one) => playSeries(one, tail, size)));
  const bySize = await Promise.all(sizes.map(playAll));
  const everySeries = bySize.flat();
  const eachIn = sizes.length > 1 || options.ablate ? 'row' : 'column';
  console.log(`\n${tableOf(`Tail rule: ${tail}`, everySeries, eachIn)}`);

  if (options.ai || options.ablate) {
    for (const [first, ...others] of bySize) others.forEach((other) => printVerdict(first, other));
  }
  everySeries.forEach(printFouls);
}

async function playSeries(player: Player, tail: TailRule, size: Size): Promise<Series> {
  const snakes = options.crowded ? mostStartingSnakes(size) : 1;
  const games = await Promise.all(seeds.map((seed) => play(player, { size, tail, seed, snakes })));
  const name = sizes.length > 1 ? `${player.name}, ${printSize(size)}` : player.name;
  const seconds = games.reduce((sum, game) => sum + game.seconds, 0);
  progress.clear();
  console.error(`${status()}. ${name}, tail ${tail}: ${figure(seconds / games.length)} s a game`);
  return { ...player, name, games };
}

async function play({ ai, without }: Player, setup: ColonySetup): Promise<Game> {
  const game = await pool.play({ ai, setup, redraw }, without);
  gamesPlayed++;
  progress.update(status);
  return game;
}

function status(): string {
  const total = tails.length * sizes.length * players.length * seeds.length;
  return `Played ${gamesPlayed} of ${counted(total, 'game')}`;
}

function printVerdict(first: Series, other: Series): void {
  const fillsOf = ({ games }: Series) => games.map(({ fillPercent }) => fillPercent);
  const verdict = verdictOf(fillsOf(first), fillsOf(other));
  const { wins, draws, losses, meanDifference, interval } = verdict;
  const range = interval ? ` (95% interval: ${interval.map(signed).join(' to ')})` : '';

  function describeGame(index: number): string {
    const { setup } = first.games[index];
    const fills = [first, other].map(({ games }) => `${games[index].fillPercent.toFixed(1)}%`);
    return `seed ${setup.seed}, ${fills.join(' against ')}${linkTo(setup, first, other)}`;
  }

  console.log(`
${first.name} against ${other.name}: ${wins} won, ${draws} drawn, ${losses} lost.
  Mean difference in fill: ${signed(meanDifference)} points${range}.
  ${conclusionOf(verdict, first.name, other.name)}
  Worst: ${describeGame(verdict.worst)}
  Best: ${describeGame(verdict.best)}`);
}

/** A game that a foul stopped counts with the fill that it had reached, and fails the command. */
function printFouls(series: Series): void {
  const fouled = series.games.filter(({ foul }) => foul);
  if (fouled.length === 0) return;
  const [{ setup, foul }] = fouled;
  process.exitCode = 1;
  console.log(`
A foul stopped ${fouled.length} of ${counted(series.games.length, 'game')} of ${series.name}.
  First: seed ${setup.seed}${linkTo(setup, series)}
  ${foul?.message}`);
}

/** The address at which the page plays a game, after a space. It is empty if the page cannot. */
function linkTo({ size, tail, seed, snakes }: ColonySetup, ...shown: Player[]): string {
  if (redraw !== undefined || shown.some(({ without }) => without)) return '';
  const who = `${shown.length > 1 ? 'compare' : 'ai'}=${shown.map(({ ai }) => ai).join()}`;
  return ` ${PAGE}?${who}&size=${printSize(size)}&tail=${tail}&snakes=${snakes}&seed=${seed}&autoRestart=off`;
}

function signed(points: number): string {
  return points.toLocaleString('en', {
    signDisplay: 'exceptZero',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
}
