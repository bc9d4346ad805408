import type { Query } from '../page/state';
import type { Place } from '../place';

/** A small board, and what to see in it. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  /** They lie over the viewer's own settings while the lesson is open. */
  readonly settings: Query;
  /** The ticks that make its point, which a clicker goes through after the first tick's search. */
  readonly stops: readonly number[];
}

/** A tick that lies beyond the end of any lesson's game, and so stands for its ending. */
const THE_END = 100_000;
const SLOW_GAME = { speed: '1', seed: '2', tail: 'vacates', autoRestart: 'off' };

const drawn = (...rows: string[]): string => rows.join('/');
const fromSecondTickTo = (last: number): number[] =>
  Array.from({ length: last - 1 }, (_, at) => at + 2);

// prettier-ignore
const WALL = drawn(
  '...........',
  '.....B.....',
  '.....^.....',
  '>>>A.^...*.',
  '.....^.....',
  '.....^.....',
  '...........',
);

// prettier-ignore
const CORNER = drawn(
  '.......',
  '.......',
  '.......',
  '.......',
  '.....>A',
  '..>>>^*',
);

// prettier-ignore
const PAIR = drawn(
  '........',
  '........',
  '.A<<<<<.',
  '...v<<..',
  '*..B>^..',
);

/** The lessons, each building on the one before. */
export const LESSONS: readonly Lesson[] = [
  {
    title: 'How A* searches',
    text:
      'A* always looks next at the cell with the least sum of moves made and moves left on an ' +
      'empty board. Step through it, and see it run into the other snake and find a way round.',
    settings: { ...SLOW_GAME, ai: 'shortest', overlays: 'paths', board: WALL },
    stops: fromSecondTickTo(4),
  },
  {
    title: 'A trap',
    text:
      'The food is one move away, in the corner. Step on: shortest eats it and is stuck for good. ' +
      'astar first checks that it could still reach its tail, and so comes round and eats safely.',
    settings: {
      ...SLOW_GAME,
      ai: 'astar',
      compare: 'shortest,astar',
      overlays: 'paths',
      board: CORNER,
    },
    stops: fromSecondTickTo(8),
  },
  {
    title: 'A way that closes',
    text:
      'This snake’s way back to its tail is open only while the other keeps still. Step on: the ' +
      'other moves into it, and a few ticks later both are stuck for good.',
    settings: { ...SLOW_GAME, ai: 'astar', overlays: 'paths,tail', board: PAIR },
    stops: fromSecondTickTo(8),
  },
  {
    title: 'A way that is reserved',
    text:
      'The same snake now reserves the hatched cells that lead back to its tail, and no other may ' +
      'enter them. Step on: the two keep out of each other’s way, and go on to fill the board.',
    settings: { ...SLOW_GAME, ai: 'cooperative', overlays: 'paths,tail', board: PAIR },
    stops: [...fromSecondTickTo(6), THE_END],
  },
];

/**
 * Where a lesson opens: at the start of the first snake's first search, before any
 * snake has moved.
 */
export function lessonOpening(): Place {
  return {
    tick: 1,
    furthest: 1,
    isPaused: true,
    followed: 0,
    search: { step: 1, hasEstimate: true },
  };
}
