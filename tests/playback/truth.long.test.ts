import { expect, test } from 'vitest';
import { fullAiOf } from '../../src/logic/ai/own-ai';
import { BUILT_IN_AIS } from '../../src/logic/ai/ai-list';
import type { AiFactory } from '../../src/logic/ai/ai';
import { ColonyGame } from '../../src/logic/colony/game';
import { hunger } from '../../src/logic/colony/world';
import { TAIL_RULES } from '../../src/logic/core/board';
import { evidenceOf, explainMove } from '../../src/playback/colony/explain';
import { foulOrEndingOf } from '../../src/playback/colony/story';
import { stateOf } from '../../src/playback/colony/state-of';
import type { TickState } from '../../src/playback/colony/tick-state';
import type { Marks } from '../../src/playback/snapshot';
import { playOut } from '../support/colonies';
import { Judge } from '../support/judge';

/** What the docs call a short way back: moves for `astar`, and new cells for `cooperative`. */
const SHORT = { moves: 8, cells: 9 };

/** A turn as a viewer is shown it, on the board as it was just before. */
interface Shown {
  readonly ai: string;
  readonly judge: Judge;
  readonly id: number;
  readonly marks: Marks;
  readonly move: string | undefined;
  readonly hunger: number;
  /** The cells that other snakes last said they reserved. */
  readonly lanes: readonly number[];
}

const same = (a: readonly number[] = [], b: readonly number[] = []) =>
  String(a.toSorted()) === String(b.toSorted());
const tried = ({ marks }: Shown) => (marks.refused ?? marks.path ?? []).slice(1);
const tailOf = (body: readonly number[]) => body[body.length - 1];
const exitsOf = ({ judge }: Shown, id: number) => judge.exits(judge.bodies[id], judge.others(id));
const ghostsAre = ({ marks }: Shown, bodies: number[][]) =>
  bodies.length > 0 &&
  JSON.stringify(marks.ghosts?.map(({ body }) => body)) === JSON.stringify(bodies);

/** What a ghost cannot pass: other snakes, and the other half of a division. */
function wallsOf({ judge, id, marks }: Shown, body: readonly number[]) {
  const siblings = marks.ghosts?.flatMap((ghost) => (ghost.body === body ? [] : ghost.body)) ?? [];
  return [...judge.others(id), ...siblings];
}

const ghostsComeRound = (shown: Shown) =>
  shown.marks.ghosts?.every(({ body, wayBack = [] }) =>
    shown.judge.comesRound(body, wayBack, wallsOf(shown, body)),
  );

/** Whether the body has no short way to its tail, by the measure of its AI. */
function isCutOff(shown: Shown, body: readonly number[], walls: readonly number[]) {
  const { judge, ai, lanes } = shown;
  if (ai === 'astar') return judge.moves(body, tailOf(body), walls) > SHORT.moves;
  return !judge.hasLoop(body, [...walls, ...lanes, judge.food], SHORT.cells);
}

/** The bodies that a step leaves, each with what it cannot pass. */
function halvesAfter({ judge, id }: Shown, step: number) {
  const bodies = judge.after(id, [step]);
  return bodies.map((body) => {
    const sibling = bodies.filter((other) => other !== body).flat();
    return { body, walls: [...judge.others(id), ...sibling] };
  });
}

/** Every cell that a shortest way back may use after a step. The AI will have chosen one such way. */
function mayNeed(shown: Shown, step: number) {
  const { judge } = shown;
  return halvesAfter(shown, step).flatMap(({ body, walls }) => {
    const moves = judge.moves(body, tailOf(body), walls);
    const isOnWay = (cell: number) =>
      judge.apart(body[0], cell) + judge.apart(cell, tailOf(body)) <= moves;
    return moves > SHORT.moves ? [] : judge.region(step, []).filter(isOnWay);
  });
}

/** How many a step cuts off: the snake itself, and of the others those that need a `taken` cell. */
function harmOf(shown: Shown, step: number, taken: number[], counts?: (body: number[]) => boolean) {
  const { judge, id } = shown;
  const own = halvesAfter(shown, step).filter(({ body, walls }) => isCutOff(shown, body, walls));
  const others = judge.bodies.filter((body, other) => {
    if (other === id || counts?.(body) === false) return false;
    const walls = judge.others(other);
    const lost = taken.filter((cell) => !body.includes(cell));
    return !isCutOff(shown, body, walls) && isCutOff(shown, body, [...walls, ...lost]);
  });
  return own.length + others.length;
}

/** Each thing that a sentence can claim, and whether the board and the marks bear it out. */
const CLAIMS: [RegExp, (shown: Shown, ...words: string[]) => unknown][] = [
  [/is stuck/, (shown) => exitsOf(shown, shown.id).length === 0],
  [
    /asleep in the nest/,
    (shown) => !shown.move || shown.marks.path?.[1] === tailOf(shown.judge.bodies[shown.id]),
  ],
  [
    /went (\w+)/,
    ({ judge, id, marks, move }, way) =>
      way[0].toUpperCase() === move && marks.path?.[1] === judge.toward(judge.bodies[id][0], way),
  ],
  [
    /no other move ends nearer/,
    (shown) =>
      exitsOf(shown, shown.id).every(
        (exit) => shown.judge.toFood(exit) >= shown.judge.toFood(Number(shown.marks.path?.[1])),
      ),
  ],
  [
    /(\d+)-move route to the food/,
    (shown, moves) =>
      tried(shown).length === Number(moves) &&
      tailOf(tried(shown)) === shown.judge.food &&
      shown.judge.after(shown.id, tried(shown)).length > 0,
  ],
  [
    /took an? (\d+)-move/,
    ({ ai, judge, id, marks }, moves) =>
      !marks.refused &&
      (ai === 'cooperative' ||
        judge.moves(judge.bodies[id], judge.food, judge.others(id)) === Number(moves)),
  ],
  [/on its way to the food/, ({ judge, marks }) => marks.path?.at(-1) === judge.food],
  [/with no check of what/, ({ ai }) => ai === 'shortest'],
  [/no snake has eaten for (\d+)/, ({ hunger }, ticks) => hunger === Number(ticks)],
  [
    /found no route to the food in (\d+) expansions?/,
    ({ judge, marks }, count) =>
      marks.explored?.length === Number(count) && !marks.explored.includes(judge.food),
  ],
  [
    /leaves the food to snakes (\d+) and (\d+), which are nearer/,
    ({ judge, id, marks }, ...numbers) =>
      numbers.every(
        (number) =>
          marks.named?.includes(+number - 1) &&
          judge.toFood(judge.bodies[+number - 1][0]) < judge.toFood(judge.bodies[id][0]),
      ),
  ],
  [
    /is not hunting/,
    ({ judge, marks }) => marks.path?.length === 2 || !marks.path?.includes(judge.food),
  ],
  [/as its AI chose/, ({ ai }) => ai === 'own'],
  [
    /cuts the fewest snakes off/,
    (shown) => {
      const { judge, id, marks } = shown;
      const step = Number(marks.path?.[1]);
      const isNeighbour = (body: number[]) => body.some((cell) => judge.touch(cell, step));
      const surely = harmOf(shown, step, [step], isNeighbour);
      const atMost = (exit: number) => harmOf(shown, exit, [exit, ...mayNeed(shown, exit)]);
      return exitsOf(shown, id).every((exit) => surely <= atMost(exit));
    },
  ],
  [/as a team/, ({ ai }) => ai === 'cooperative'],
  [
    /keeps its tail in reach/,
    ({ judge, id, marks }) =>
      judge.comesRound(
        judge.after(id, marks.path?.slice(1, 2) ?? [])[0],
        marks.waysBack?.[0] ?? [],
        judge.others(id),
      ),
  ],
  [
    /after the meal it can still/,
    (shown) =>
      ghostsAre(shown, shown.judge.after(shown.id, tried(shown))) && ghostsComeRound(shown),
  ],
  [
    /after this step it can still/,
    (shown) =>
      ghostsAre(shown, shown.judge.after(shown.id, tried(shown).slice(0, 1))) &&
      ghostsComeRound(shown),
  ],
  [
    /both halves can reach/,
    (shown) =>
      shown.marks.ghosts?.length === 2 &&
      ghostsAre(shown, shown.judge.after(shown.id, tried(shown))) &&
      ghostsComeRound(shown),
  ],
  [/refused/, ({ marks }) => marks.refused && marks.refused[1] !== marks.path?.[1]],
  [/still went/, ({ marks }) => marks.refused && marks.refused[1] === marks.path?.[1]],
  [/gambles/, ({ hunger, marks }) => hunger > 0 && !marks.refused],
  [
    /reserved part of it/,
    (shown) =>
      shown.marks.blocked?.length &&
      shown.marks.blocked.every(
        (cell) =>
          tried(shown).includes(cell) &&
          shown.lanes.includes(cell) &&
          shown.marks.reservedByOthers?.includes(cell),
      ),
  ],
  [
    /after the meal its head|would divide it/,
    (shown) => ghostsAre(shown, shown.judge.after(shown.id, tried(shown))),
  ],
  [
    /after the first step its head/,
    (shown) => ghostsAre(shown, shown.judge.after(shown.id, tried(shown).slice(0, 1))),
  ],
  [
    /(head|newborn) would be shut in(?: an? (\d+)-cell)?/,
    (shown, who, size = '0') => {
      const { judge, marks, lanes } = shown;
      const { body = [], pocket, reserved = [] } = marks.ghosts?.[Number(who === 'newborn')] ?? {};
      const isDrawn = reserved.every(
        (cell) => lanes.includes(cell) && marks.reservedByOthers?.includes(cell),
      );
      const region = judge.region(body[0], [...wallsOf(shown, body), ...body, ...reserved]);
      return isDrawn && pocket?.length === Number(size) && same(region, pocket);
    },
  ],
  [
    /(head|newborn) would find no (?:short loop|way to its tail within 8 moves)/,
    (shown, who) => {
      const { body = [] } = shown.marks.ghosts?.[Number(who === 'newborn')] ?? {};
      const taken =
        shown.ai === 'cooperative' && who === 'newborn'
          ? (shown.marks.ghosts?.[0].wayBack ?? [])
          : [];
      return isCutOff(shown, body, [...wallsOf(shown, body), ...taken]);
    },
  ],
  [
    /would leave snake (\d+) no way to its tail within 8 moves/,
    (shown, number) => {
      const { judge, marks } = shown;
      const [body, walls] = [judge.bodies[+number - 1], judge.others(+number - 1)];
      const taken = [
        ...tried(shown),
        ...(marks.ghosts?.flatMap(({ wayBack = [] }) => wayBack) ?? []),
      ];
      const isDrawn =
        marks.named?.includes(+number - 1) && judge.comesRound(body, marks.cut ?? [], walls);
      return isDrawn && isCutOff(shown, body, [...walls, ...taken]);
    },
  ],
  [
    /No move was safe/,
    (shown) => {
      const { id, ai, lanes, marks } = shown;
      const isUnsafe = (exit: number) =>
        ai === 'cooperative'
          ? lanes.includes(exit) || harmOf(shown, exit, [], () => false) > 0
          : harmOf(shown, exit, [exit, ...mayNeed(shown, exit)]) > 0;
      return same(marks.unsafe, exitsOf(shown, id)) && exitsOf(shown, id).every(isUnsafe);
    },
  ],
];

/** The same for an ending. */
const ENDINGS: [RegExp, (judge: Judge, state: TickState, ...words: string[]) => unknown][] = [
  [/Every cell is filled/, ({ bodies }, { grid }) => bodies.flat().length === grid.area],
  [
    /Gridlock/,
    (judge) => judge.bodies.every((body, id) => judge.exits(body, judge.others(id)).length === 0),
  ],
  [/Starved/, (_, { hunger, grid }) => hunger === 40 * (grid.width + grid.height)],
  [
    /Stuck: (\d+) of/,
    (_, { snakes }, count) =>
      snakes.filter(({ mood }) => mood === 'stuck').length === Number(count),
  ],
  [
    /an? (\d+)-cell pocket that no head can reach/,
    (judge, { loss }, size) =>
      loss?.pocket?.length === Number(size) &&
      same(loss.pocket, [judge.food, ...judge.region(judge.food, judge.bodies.flat())]) &&
      judge.bodies.every(
        (body, id) => judge.moves(body, judge.food, judge.others(id)) === Infinity,
      ),
  ],
  [
    /a head can reach the food/,
    (judge) =>
      judge.bodies.some((body, id) => judge.moves(body, judge.food, judge.others(id)) < Infinity),
  ],
];

const SETUPS = TAIL_RULES.flatMap((tail) =>
  [
    [6, 6, 1],
    [8, 8, 6],
    [9, 7, 1],
    [10, 10, 12],
    [12, 12, 3],
    [24, 3, 4],
    [30, 2, 1],
  ].flatMap(([width, height, snakes]) =>
    [1, 2, 3].map((seed) => ({ size: { width, height }, tail, seed, snakes })),
  ),
);
// A gamble is rare, and this game has one.
SETUPS.push({ size: { width: 12, height: 12 }, tail: 'solid', seed: 18, snakes: 18 });

/** The built-in AIs, and one in the form that the manual teaches. */
const PLAYERS: Record<string, { create: AiFactory }> = {
  ...BUILT_IN_AIS,
  own: {
    create: fullAiOf({
      move: (snake, { board }, routeToFood) => routeToFood() ?? board.exits(snake)[0],
    }),
  },
};

test('every sentence of every AI is true of the board and drawn on it, and every kind occurs', () => {
  const unseen = new Set([...CLAIMS, ...ENDINGS].map(([pattern]) => pattern));
  const untrue = new Map<RegExp, string>();
  function examine<Args extends unknown[]>(
    text: string,
    where: string,
    claims: [RegExp, (...args: [...Args, ...string[]]) => unknown][],
    ...args: Args
  ) {
    expect(
      claims.some(([pattern]) => pattern.test(text)),
      text,
    ).toBe(true);
    for (const [pattern, holds] of claims) {
      const [said, ...words] = pattern.exec(text) ?? [];
      if (said) unseen.delete(pattern);
      if (said && !holds(...args, ...words)) untrue.set(pattern, `${where}: ${text}`);
    }
  }

  const games = Object.keys(PLAYERS).flatMap((ai) => SETUPS.map((setup) => ({ ai, setup })));
  for (const { ai, setup } of games) {
    const where = `${ai} ${JSON.stringify(setup)}`;
    const holdings: (readonly number[])[] = [];
    const watched: AiFactory = (world) => {
      const steering = PLAYERS[ai].create(world);
      return {
        beginTick: () => steering.beginTick?.(),
        plan(snake) {
          const { id, head } = snake;
          const plan = steering.plan(snake);
          // A stalled colony repeats itself until it starves.
          if (hunger(world) < 120) {
            const lanes = holdings.filter((_, other) => other !== id).flat();
            const marks = evidenceOf(id, plan, head);
            const shown = {
              ai,
              judge: new Judge(world),
              id,
              marks,
              move: plan.move,
              hunger: hunger(world),
              lanes,
            };
            examine(
              explainMove(id, plan).text ?? '',
              `${where}, tick ${world.tick + 1}`,
              CLAIMS,
              shown,
            );
          }
          holdings[id] = plan.reserved;
          // The loop that a parent reserved for its newborn is the newborn's from now on.
          if (snake.length === 7 && plan.route[0] === world.food) {
            holdings[world.snakes.length] = plan.reserved;
          }
          return plan;
        },
      };
    };
    const game = playOut(ColonyGame.start(setup, watched));
    const state = stateOf(game);
    const { title, text } = foulOrEndingOf(state) ?? {};
    examine(`${title}. ${text}`, where, ENDINGS, new Judge(game.world), state);
  }
  expect([...untrue].map(([pattern, instance]) => `${pattern} in ${instance}`)).toEqual([]);
  expect([...unseen]).toEqual([]);
});
