import { Command, InvalidArgumentError, Option } from 'commander';
import { ProgressLine } from '../../src/cli/progress';
import { AI_NAMES, type AiName, STRATEGIES } from '../../src/logic/ai/strategies';
import type { StrategyFactory } from '../../src/logic/ai/strategy';
import { ColonyGame } from '../../src/logic/colony/game';
import { positionOf } from '../../src/logic/colony/position';
import { mostStartingSnakes } from '../../src/logic/colony/start';
import { TAIL_RULES, type TailRule } from '../../src/logic/core/board';
import type { Size } from '../../src/logic/core/grid';
import { parseSetting, printSetting, RULES } from '../../src/logic/settings';
import { ASTAR_WITHOUT } from './ablations';
import { figuresOf, type GameFigures } from './game-figures';
import { figure, quantile } from './measure';

type Game = GameFigures & { readonly seed: number };
type Player = [name: string, strategy: StrategyFactory];

/** A median is infinite, and shown as a dash, when most games never got that far. */
const shown = (value: number, unit = '') =>
  Number.isFinite(value) ? value.toLocaleString('en', { maximumFractionDigits: 2 }) + unit : '–';

const median = (pick: (game: Game) => number, unit?: string) => (games: Game[]) =>
  shown(quantile(games.map(pick), 0.5), unit);

const FIGURES: Record<string, (games: Game[]) => string> = {
  'Games that fill every cell': (games) =>
    shown((100 * games.filter(({ isFull }) => isFull).length) / games.length, '%'),
  'Median fill': median(({ fillPercent }) => fillPercent, '%'),
  'Fill that 19 games in 20 reach': (games) =>
    shown(
      quantile(
        games.map(({ fillPercent }) => fillPercent),
        0.05,
      ),
      '%',
    ),
  'Worst fill (its seed)': (games) => {
    const [worst] = games.toSorted((a, b) => a.fillPercent - b.fillPercent);
    return `${shown(worst.fillPercent, '%')} (${worst.seed})`;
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

function parseSeeds(range: string): number[] {
  const ends = range.split('-').map((end) => parseSetting('seed', end) ?? NaN);
  const [first, last = first] = ends;
  if (ends.length > 2 || !(first <= last)) {
    throw new InvalidArgumentError('It must be like 7 or 1-100.');
  }
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function parseSize(written: string, before: Size[] = []): Size[] {
  const size = parseSetting('size', written);
  if (!size) throw new InvalidArgumentError(`It must be ${RULES.size.allowed}.`);
  return [...before, size];
}

function parseTick(written: string): number {
  if (!/^\d+$/.test(written)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(written);
}

const options = new Command('npm run bench:ai --')
  .description('Plays many colonies and prints how well each AI does, as Markdown tables.')
  .addOption(
    new Option('--seeds <range>', 'the games to play')
      .argParser(parseSeeds)
      .default(parseSeeds('1-100'), '1-100'),
  )
  .option('--size <sizes...>', 'the board (default: 25), or several for a row each', parseSize)
  .option('--crowded', 'start with the most snakes allowed')
  .option('--redraw <tick>', 'start again from a drawing of this tick, with no memory', parseTick)
  .addOption(new Option('--ai <name>', 'only this AI').choices(AI_NAMES))
  .addOption(new Option('--ablate', 'astar, and astar without each of its rules').conflicts('ai'))
  .addOption(new Option('--tail <rule>', 'only this tail rule').choices(TAIL_RULES))
  .parse()
  .opts<{
    seeds: number[];
    size?: Size[];
    crowded?: true;
    redraw?: number;
    ai?: AiName;
    ablate?: true;
    tail?: TailRule;
  }>();

function startGame(
  strategy: StrategyFactory,
  tail: TailRule,
  size: Size,
  seed: number,
): ColonyGame {
  const setup = { size, tail, seed, snakes: options.crowded ? mostStartingSnakes(size) : 1 };
  const game = ColonyGame.start(setup, strategy);
  if (options.redraw === undefined) return game;
  while (game.tick < options.redraw && !game.isOver) game.advance();
  return ColonyGame.start({ ...setup, board: positionOf(game.world) }, strategy);
}

function playAll([ai, strategy]: Player, tail: TailRule, size: Size): Game[] {
  const { seeds } = options;
  const progress = new ProgressLine();
  const start = performance.now();
  const games = seeds.map((seed, index) => {
    progress.update(() => `${ai}, tail ${tail}: game ${index + 1} of ${seeds.length}`);
    return {
      seed,
      ...figuresOf(startGame(strategy, tail, size, seed)),
    };
  });
  progress.clear();
  console.error(`${ai}, tail ${tail}: played in ${figure((performance.now() - start) / 1000)} s`);
  return games;
}

function printTable([heading, ...body]: string[][]): void {
  const widths = heading.map((_, column) =>
    Math.max(...[heading, ...body].map((row) => row[column].length)),
  );
  for (const row of [heading, widths.map((width) => '-'.repeat(width)), ...body]) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  }
}

function choosePlayers(): Player[] {
  if (!options.ablate) {
    return (options.ai ? [options.ai] : AI_NAMES).map((ai) => [ai, STRATEGIES[ai]]);
  }
  const ablated = Object.entries(ASTAR_WITHOUT).map(([rule, Without]): Player => [
    `no ${rule}`,
    (world) => new Without(world),
  ]);
  return [['astar', STRATEGIES.astar], ...ablated];
}

const players = choosePlayers();
const sizes = options.size ?? parseSize('25');
const { seeds } = options;
console.log(`Seeds ${seeds[0]} to ${seeds.at(-1)}. Ticks, turns and moves are medians.`);
for (const tail of options.tail ? [options.tail] : TAIL_RULES) {
  const runs = sizes.flatMap((size) =>
    players.map((player) => {
      const [ai] = player;
      const games = playAll(player, tail, size);
      const figures = Object.values(FIGURES).map((summarise) => summarise(games));
      return [sizes.length > 1 ? `${ai}, ${printSetting(size)}` : ai, ...figures];
    }),
  );
  const table = [[`Tail rule: ${tail}`, ...Object.keys(FIGURES)], ...runs];
  console.log();
  printTable(sizes.length > 1 ? table : table[0].map((_, row) => table.map((run) => run[row])));
}
