import { ColonyGame } from '../../../src/logic/colony/game';
import type { World } from '../../../src/logic/colony/world';
import { crossCheck, ours, pathfinding, type Query } from '../finders';
import { figure, playTicks, replaying, type Row, timeSideBySide } from '../measure';

const SIZE = { width: 25, height: 25 };
const SEEDS = [1, 2, 3];
const TICKS = 40;

/** A whole tick, rules included, against no more than a search to the food for each snake. */
export const tick: Row = (strategy) => {
  const games = SEEDS.map((seed) => {
    const game = ColonyGame.start({ size: SIZE, tail: 'vacates', seed, snakes: 1 }, strategy);
    while (game.world.board.covered < game.world.board.grid.area / 4) playTicks(game, 1);
    return replaying(game, TICKS);
  });
  const queries = games.flatMap(({ fresh }) => queriesOfTicks(fresh()));
  const rival = pathfinding(SIZE);
  crossCheck([ours(SIZE), rival], queries);

  const [own, theirs] = timeSideBySide(
    [
      {
        prepare: () => games.forEach((game) => game.prepare?.()),
        run: () => games.forEach((game) => game.run()),
      },
      { run: () => queries.forEach(rival) },
    ],
    5,
  ).map((time) => time / (SEEDS.length * TICKS));
  return [
    {
      subject: 'A tick at 25% fill against a pathfinding query for each snake, 25×25',
      details: `µs a tick: ours ${figure(own)}, pathfinding ${figure(theirs)}`,
      result: `${figure(theirs / own)}× as fast`,
      target: 'at least 10×',
      isMet: theirs / own >= 10,
    },
  ];
};

function queriesOfTicks(game: ColonyGame): Query[] {
  return Array.from({ length: TICKS }, () => {
    const queries = queriesOf(game.world);
    playTicks(game, 1);
    return queries;
  }).flat();
}

function queriesOf({ board, snakes, food }: World): Query[] {
  const { grid } = board;
  const blocked = Uint8Array.from({ length: grid.area }, (_, index) =>
    Number(!board.isEmpty(grid.cellAt(index % grid.width, Math.floor(index / grid.width)))),
  );
  return snakes.map(({ head }) => ({
    blocked,
    start: grid.pointOf(head),
    goal: grid.pointOf(food),
  }));
}
