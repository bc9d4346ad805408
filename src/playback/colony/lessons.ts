import type { Query } from '../choices';

/** A link to a small board, and what to see in it. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly query: Query;
}

const drawn = (...rows: string[]): string => rows.join('/');
const SLOWLY = { speed: '2', seed: '1', tail: 'vacates', autoRestart: 'off', tick: '1' };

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
  '.......',
  '...v...',
  '...>>>B',
  '..>>>v.',
  '.....A.',
  '.*.....',
);

/** The four lessons, each building on the one before. */
export const LESSONS: readonly Lesson[] = [
  {
    title: 'How A* searches',
    text:
      'A* always expands the open cell with the least sum of moves made and moves left on an empty ' +
      'board. Step through it, and see it run into the other snake, spread out and find a way round.',
    query: { ...SLOWLY, ai: 'shortest', overlays: 'paths', follow: '1', search: '7', board: WALL },
  },
  {
    title: 'A trap',
    text:
      'The food was one move away, so shortest has eaten it and is stuck for good. astar saw that ' +
      'the meal would cut it off from its tail: play on, and it comes round and eats safely.',
    query: {
      ...SLOWLY,
      compare: 'shortest,astar',
      overlays: 'paths,tail',
      follow: '1',
      board: CORNER,
    },
  },
  {
    title: 'Only a hope',
    text:
      'Each of these snakes can reach its tail, as long as the other keeps still. Play on: the ' +
      'other does not, and a few ticks later they have wedged each other for good.',
    query: { ...SLOWLY, ai: 'astar', overlays: 'paths,tail', tick: '3', board: PAIR },
  },
  {
    title: 'A promise',
    text:
      'The same two snakes now reserve the hatched cells that lead back to their tails, and no ' +
      'other may enter them. Play on: they pass each other, and go on to fill the board.',
    query: { ...SLOWLY, ai: 'cooperative', overlays: 'paths,tail', tick: '3', board: PAIR },
  },
];

/** The lesson whose board and AIs these choices have, however the viewer has moved on in it. */
export function lessonOf(chosen: Query, ai: string): Lesson | undefined {
  return LESSONS.find(
    ({ query }) =>
      query.board === chosen.board && (query.compare ?? query.ai) === (chosen.compare ?? ai),
  );
}
