import { ColonyGame } from '../../../src/logic/colony/game';
import { Colony } from '../../../src/logic/colony/rules';
import { figure, replaying, type Row, timeSideBySide } from '../measure';

/** Few enough that the snake is still on its way, so that every board plays the same route. */
const TICKS = 50;

/** One snake far from its food: a hundred times the area should cost nothing, a longer route may. */
export const lone: Row = (createAi) => {
  const chase = (side: number, foodAt: number) => {
    const size = { width: side, height: side };
    const start = Colony.start({ size, tail: 'vacates', seed: 1, snakes: 1 });
    const food = start.world.board.grid.cellAt(foodAt, foodAt);
    return replaying(new ColonyGame(new Colony({ ...start.save(), food }), createAi), TICKS);
  };
  const [small, large, far] = timeSideBySide(
    [chase(100, 90), chase(1000, 90), chase(1000, 900)],
    10,
  ).map((time) => time / TICKS);
  return [
    {
      subject: 'A tick of one snake on 1,000×1,000 against the same route on 100×100',
      details: `µs a tick: ${figure(large)} against ${figure(small)}, and ${figure(far)} with the food ten times as far`,
      result: `${figure(large / small)}× the cost for 100× the area`,
      target: 'at most 2×',
      isMet: large / small <= 2,
    },
  ];
};
