import { ColonyGame } from '../../../src/logic/colony/game';
import { figure, playTicks, replaying, type Row, timeSideBySide } from '../measure';

const OPENING_TICKS = 20;
const TICKS = 20;

/** The cost of one snake's turn in a small colony and in one a hundred times as large. */
export const crowd: Row = (createAi) => {
  const colony = (side: number, snakes: number) => {
    const size = { width: side, height: side };
    const game = ColonyGame.start({ size, tail: 'vacates', seed: 1, snakes }, createAi);
    playTicks(game, OPENING_TICKS);
    return replaying(game, TICKS);
  };
  const sides = [colony(50, 100), colony(500, 10_000)];
  const [small, large] = timeSideBySide(sides, 3).map(
    (time, side) => time / playTicks(sides[side].fresh(), TICKS),
  );
  return [
    {
      subject: 'A turn among 10,000 snakes on 500×500 against one among 100 on 50×50',
      details: `µs a turn: ${figure(large)} against ${figure(small)}`,
      result: `${figure(large / small)}× the cost`,
      target: 'at most 2×',
      isMet: large / small <= 2,
    },
  ];
};
