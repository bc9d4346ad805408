import type { Query } from '../choices';

/** A link to a small board, and what to see in it. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly query: Query;
}

const drawn = (...rows: string[]): string => rows.join('/');
/** Paused on a followed snake, the first tick shows the board as it is drawn here, before any move. */
const OPENING = {
  speed: '1',
  seed: '2',
  tail: 'vacates',
  autoRestart: 'off',
  tick: '1',
  follow: '1',
};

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

/** The four lessons, each building on the one before. */
export const LESSONS: readonly Lesson[] = [
  {
    title: 'How A* searches',
    text:
      'A* always expands the open cell with the least sum of moves made and moves left on an empty ' +
      'board. Step through it, and see it run into the other snake, spread out and find a way round.',
    query: { ...OPENING, ai: 'shortest', overlays: 'paths', search: '1', board: WALL },
  },
  {
    title: 'A trap',
    text:
      'The food is one move away, in the corner. Play on: shortest eats it and is stuck for good, ' +
      'while astar comes round and eats safely.',
    query: { ...OPENING, compare: 'shortest,astar', overlays: 'paths', board: CORNER },
  },
  {
    title: 'Only a hope',
    text:
      'This snake’s way back is open only while the other keeps still. Play on: the other moves ' +
      'into it, and a few ticks later they have wedged each other for good.',
    query: { ...OPENING, ai: 'astar', overlays: 'paths,tail', board: PAIR },
  },
  {
    title: 'A promise',
    text:
      'The same snake now reserves the hatched cells that lead back to its tail, and no other may ' +
      'enter them. Play on: the two keep out of each other’s way, and go on to fill the board.',
    query: { ...OPENING, ai: 'cooperative', overlays: 'paths,tail', board: PAIR },
  },
];

/** The lesson whose board and AIs these choices have, however the viewer has moved on in it. */
export function lessonOf(chosen: Query, ai: string): Lesson | undefined {
  return LESSONS.find(
    ({ query }) =>
      query.board === chosen.board && (query.compare ?? query.ai) === (chosen.compare ?? ai),
  );
}
