import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AI_NAMES, AIS } from '../../src/logic/ai/ai-list';
import { printDrawing } from '../../src/logic/colony/drawing';
import { ColonyGame } from '../../src/logic/colony/game';
import { positionOf } from '../../src/logic/colony/position';
import { Grid } from '../../src/logic/core/grid';
import { toggleAi } from '../../src/playback/commands/colony-commands';
import { moveFood } from '../../src/playback/page/colony-actions';
import { playOut } from '../support/colonies';
import { ample, tight } from '../support/frames';
import { Tab } from '../support/tab';

const ALL_OVERLAYS = 'overlays=paths,tail,explored';
const SETUP = { size: { width: 10, height: 10 }, tail: 'vacates', seed: 7, snakes: 1 } as const;

/** Calls back after each tick of a game as the page plays it. */
function eachTick(tab: Tab, check: () => void, most = Infinity) {
  while (!tab.colony.clock.isOver && tab.colony.clock.tick < most) {
    tab.frame(ample(100));
    check();
  }
}

describe('what is drawn is true', () => {
  test('each line is its snake’s own plan, and a hunter’s runs to the present food', () => {
    const roles = new Set<string>();
    fc.assert(
      fc.property(fc.constantFrom(...AI_NAMES), fc.nat(), (ai, seed) => {
        const tab = new Tab(`ai=${ai}&seed=${seed}&snakes=5`);
        const check = () => {
          const [{ marks, food, snakes }] = tab.colony.snapshots;
          const { plans, grid } = tab.colony.following.player.state;
          for (const { snake, cells, role } of marks.plans ?? []) {
            const { route, wayBack } = plans[snake];
            const isJoined = cells.every(
              (cell, at) => at === 0 || grid.distance(cell, cells[at - 1]) === 1,
            );
            const isPlanned = cells.every((cell) => route.includes(cell) || wayBack.includes(cell));
            expect([cells[0], isJoined, isPlanned]).toEqual([snakes[snake].cells[0], true, true]);
            if (role !== 'waiting') expect([cells, cells.at(-1)]).toEqual([route, food]);
            roles.add(role);
          }
        };
        eachTick(tab, check, 60);
      }),
      { seed: 1, numRuns: 16 },
    );
    expect([...roles].sort()).toEqual(['hunting', 'leading', 'waiting']);
  });

  test.each(['astar', 'cooperative'])('under %s every snake that is awake has a line', (ai) => {
    const tab = new Tab(`ai=${ai}&seed=7&size=15&snakes=8`);
    const check = () => {
      const [{ marks, snakes, highlights }] = tab.colony.snapshots;
      // A meal ends the plans of those that raced for it.
      if (highlights.length > 0) return;
      const awake = snakes.filter(({ mood }) => mood === 'awake');
      expect(marks.plans?.map(({ snake }) => snake)).toEqual(awake.map(({ id }) => id));
    };
    eachTick(tab, check, 150);
  });

  test('H follows a snake that is hunting, or else says that none is', () => {
    const tab = new Tab('ai=cooperative&seed=7');
    const outcomes = new Set<boolean>();
    eachTick(tab, () => {
      const { following } = tab.colony;
      following.follow(undefined);
      tab.page.notices.tell('');
      following.followHunter();
      const { plans } = following.player.state;
      const someoneHunts = plans.some(({ purpose }) => purpose === 'hunting');
      outcomes.add(someoneHunts);
      expect([plans[following.id ?? -1]?.purpose, tab.remark]).toEqual(
        someoneHunts ? ['hunting', ''] : [undefined, 'No snake is hunting in this tick.'],
      );
    });
    expect(outcomes.size).toBe(2);
  });

  test('snakes that rest in the nest are asleep, and not stuck', () => {
    const tab = new Tab('size=25&ai=cooperative&seed=7&tail=solid&tick=1500');
    const [{ snakes }] = tab.colony.snapshots;
    const count = (mood: string) => snakes.filter((snake) => snake.mood === mood).length;
    expect(count('asleep')).toBeGreaterThan(40);
    expect(count('stuck')).toBeLessThan(5);
    expect(tab.colony.summary).toContain(`${count('asleep')} asleep, ${count('stuck')} stuck`);
  });

  test.each(AI_NAMES)('a snapshot of %s is plain data, and the same after a rewind', (ai) => {
    const tab = new Tab(`ai=${ai}&seed=7&tick=70&follow=1&${ALL_OVERLAYS}`);
    const { snapshots } = tab.colony;
    expect(structuredClone(snapshots)).toStrictEqual(snapshots);
    expect(tab.press('Home', 'End').colony.snapshots).toEqual(snapshots);
  });
});

describe('a refusal', () => {
  test.each(['astar', 'cooperative'])(
    'of %s is drawn on the board that the snake saw, with no overlay on',
    (ai) => {
      const tab = new Tab(`ai=${ai}&seed=3&snakes=4&overlays=`);
      for (let stop = 0; stop < 8; stop++) {
        const [{ marks, snakes, food, followed = NaN, focus }] = tab.press('J').colony.snapshots;
        const after = tab.colony.following.player.state.snakes;
        const [head] = snakes[followed].cells;
        expect([marks.refused?.[0], marks.refused?.at(-1)]).toEqual([head, food]);
        expect(marks.move).toEqual([head, after[followed].cells[0]]);
        expect(marks.move?.[1]).not.toBe(marks.refused?.[1]);
        expect(snakes.slice(0, followed).map(({ cells }) => cells)).toEqual(
          after.slice(0, followed).map(({ cells }) => cells),
        );
        expect([marks.named?.[0], focus?.width]).toEqual([followed, expect.any(Number)]);
        expect(tab.colony.summary).toContain(`Snake ${followed + 1} refused`);
      }
    },
  );

  test.each(['astar', 'cooperative'])('of %s is one key away, in both directions', (ai) => {
    const tab = new Tab(`ai=${ai}&seed=9&snakes=4`).press('J');
    const first = tab.colony.clock.tick;
    expect(tab.colony.summary).toContain('refused');
    expect(tab.press('J').colony.clock.tick).toBeGreaterThan(first);
    expect(tab.colony.summary).toContain('refused');
    expect(tab.press('Shift+J').colony.clock.tick).toBe(first);
    expect(tab.press('Shift+J').colony.clock.tick).toBe(first);
    expect(tab.remark).toBe('There is no earlier refusal.');
  });

  test('is not looked for under an AI that checks nothing', () => {
    const tab = new Tab('ai=shortest&tick=3').press('J');
    expect([tab.colony.clock.tick, tab.remark]).toEqual([3, expect.stringContaining('Only astar')]);
  });
});

describe('a key during a half-played tick or a slow seek', () => {
  test('opens the inspector all the same', () => {
    const tab = new Tab('size=40&snakes=100&seed=1&speed=10000');
    tab.frame(tight(2));
    expect(tab.colony.match.players[0].timeline.game.isMidTick).toBe(true);
    expect(tab.press('I').colony.snapshots[0].marks.search?.closed).toHaveLength(1);
  });

  test('opens no search if the viewer has played on by then', () => {
    const tab = new Tab('seed=7&tick=1&follow=1');
    tab.colony.clock.goTo(9);
    for (const key of 'I ') tab.hit(key);
    expect(tab.settle().place).toMatchObject({ tick: 9, isPaused: false, search: undefined });
  });

  test('is not lost', () => {
    const tab = new Tab('seed=7');
    tab.hit(']');
    tab.frame(tight(2));
    expect(tab.press(']').colony.summary).toContain('3 snakes on');
    expect(tab.press('[').colony.summary).toContain('2 snakes on 8 cells');
  });
});

describe('the inspector', () => {
  /** A snake of seven, coiled so that its way to the food leads over its own tail. */
  const COILED = 'ai=astar&tick=1&follow=1&board=......../..*...../>>>v..../.A<<..../........';
  const told = (tab: Tab) => tab.colony.stepper.inspectors[0].slide?.message;

  test('shows the search that the plan came from, on the board that the snake saw', () => {
    const tab = new Tab('seed=7&snakes=2&tick=9&follow=2');
    const { plans, snakes } = tab.colony.following.player.state;
    tab.press('I').colony.stepper.goTo(plans[1].explored.length);
    const [seen] = tab.settle().colony.snapshots;
    expect(seen.marks.search?.closed.map(({ cell }) => cell)).toEqual([...plans[1].explored]);
    expect([seen.snakes[0].cells[0], seen.snakes[1].cells[0]]).toEqual([
      snakes[0].cells[0],
      snakes[1].cells[1],
    ]);
  });

  test('goes on through the ghost’s walk, its meal and its search, to the verdict', () => {
    const tab = new Tab(COILED).press('I');
    const steps = Array.from({ length: Number(tab.colony.stepper.thought?.length) }, () => {
      const text = told(tab)?.text;
      tab.press('PageDown');
      return text;
    });
    expect(steps.join('\n')).toMatch(
      /Expansion 1:.*own body lies here.*That is the food.*move 1 of.*divides.*The ghost searches.*The newborn searches.*Snake 1 /s,
    );
    // The step after the verdict is the next tick.
    expect(tab.place).toMatchObject({ tick: 2, search: undefined });
  });

  test('takes the keys that step while it is open, and gives them back', () => {
    const tab = new Tab('seed=7&tick=3&follow=1').press(
      'I',
      'ArrowRight',
      'PageDown',
      'PageDown',
      'PageUp',
    );
    expect(tab.place).toMatchObject({ tick: 3, search: { step: 3 } });
    expect(tab.press('ArrowLeft').place).toMatchObject({ tick: 3, search: { step: 2 } });
    expect(tab.press('Escape', 'PageDown', 'PageDown', 'PageUp').place).toMatchObject({
      tick: 4,
      search: undefined,
    });
  });

  test('replays the search with no estimate, which finds as short a route by more expansions', () => {
    const tab = new Tab('seed=7&tick=1&follow=1').press('I');
    const { explored, route } = tab.colony.following.player.state.plans[0];
    const { closed = [], way = [] } = tab.press('U').colony.snapshots[0].marks.search ?? {};
    expect(closed.map(({ g }) => g)).toEqual(closed.map(({ g }) => g).toSorted((a, b) => a - b));
    expect([way.length - 1, way.at(-1)]).toEqual([route.length, route.at(-1)]);
    expect(closed.length).toBeGreaterThan(2 * explored.length);
    expect(told(tab)?.title).toBe(
      `${explored.length} expansions, or ${closed.length} with no estimate`,
    );
    expect(tab.press('U').colony.snapshots[0].marks.search?.closed).toHaveLength(explored.length);
  });
});

test.each([
  ['greedy', 'E', 'greedy never searches for a route.'],
  ['shortest', 'T', 'shortest never checks its tail.'],
  ['astar', 'T', ''],
])('under %s, %s says why it draws nothing, if so', (ai, key, words) => {
  expect(new Tab(`ai=${ai}`).press(key).remark).toBe(words);
});

test('every way back that is drawn for the crowd starts at a head, or on its own route', () => {
  const tab = new Tab('ai=cooperative&size=15&snakes=12&seed=7&overlays=paths,tail');
  eachTick(
    tab,
    () => {
      const [{ marks, snakes }] = tab.colony.snapshots;
      const routes = marks.plans?.flatMap(({ cells }) => cells) ?? [];
      const anchors = [...snakes.map(({ cells }) => cells[0]), ...routes];
      const starts = marks.waysBack?.flatMap((way) => way.slice(0, 1));
      expect(anchors).toEqual(expect.arrayContaining(starts ?? [NaN]));
    },
    150,
  );
});

test('a huge colony is announced before it is set up, and before it is restored', () => {
  const tab = new Tab('ai=greedy&tick=0');
  const { notices } = tab.page;
  const announced: [string, () => void][] = [];
  notices.afterPaint = (work) => announced.push([notices.remark.text, work]);
  tab.choose({ size: '400', snakes: '10001' });
  expect([tab.settle().colony.summary, announced[0][0]]).toEqual([
    expect.stringContaining('1 snake'),
    'Setting up 10,001 snakes…',
  ]);
  announced[0][1]();
  expect(tab.press('ArrowRight', 'Home').colony.summary).toContain('tick 1: 10001 snakes');
  expect(announced[1][0]).toBe('Going back…');
  announced[1][1]();
  expect(tab.settle().colony.clock.tick).toBe(0);
});

test('a press picks the nearest snake within reach, and else none', () => {
  const { following, snapshots } = new Tab('tick=0').colony;
  const cell = new Grid(SETUP.size).cellAt(4, 4);
  following.pick(0, snapshots[0], cell, 3);
  expect(following.id).toBe(0);
  following.pick(0, snapshots[0], cell, 2);
  expect(following.id).toBeUndefined();
});

describe('side by side', () => {
  const COMPARED = AI_NAMES.slice(0, 4);

  test.each([120, 99_999])('each board at tick %d is the game that its AI plays alone', (tick) => {
    const tab = new Tab(`seed=7&compare=${COMPARED}&tick=${tick}`).press('Home', 'End');
    tab.colony.match.players.forEach(({ state }, index) => {
      const { world } = playOut(ColonyGame.start(SETUP, AIS[COMPARED[index]], tick));
      expect(state.snakes.map(({ cells }) => cells)).toEqual(
        world.snakes.map((snake) => snake.cells()),
      );
      expect(tab.colony.summary).toMatch(
        new RegExp(`${COMPARED[index]}: \\d+ snakes? on ${world.board.covered} cells`),
      );
    });
  });

  test('V keeps the tick, both ways', () => {
    const tab = new Tab('seed=7&tick=33');
    expect([tab.press('V').colony.clock.tick, tab.press('V').colony.clock.tick]).toEqual([33, 33]);
  });

  test('V keeps the furthest tick too', () => {
    const tab = new Tab('seed=7&tick=90');
    tab.colony.clock.goTo(30);
    expect(tab.settle().press('V', 'V', 'End').colony.clock.tick).toBe(90);
  });

  test('V picks four AIs, and a button takes one away or adds it', () => {
    const tab = new Tab('seed=7&tick=3').press('V');
    const [first, ...others] = AI_NAMES.slice(-4);
    expect(tab.colony.match.ais).toEqual([first, ...others]);
    expect(tab.act(toggleAi, first).colony.match.ais).toEqual(others);
    expect(tab.act(toggleAi, first).colony.match.ais).toEqual([first, ...others]);
  });

  test('a link keeps the board on which a snake is followed', () => {
    const tab = new Tab('size=12x12&seed=3&compare=astar,cooperative&tick=150');
    const [board] = tab.colony.snapshots;
    tab.colony.following.pick(0, board, board.snakes[1].cells[0], 0);
    const link = tab.settle().link;
    expect([new Tab(link).colony.following.board, new Tab(link).colony.summary]).toEqual([
      0,
      tab.colony.summary,
    ]);
  });

  test('a board that has ended comes back to life on a rewind', () => {
    const tab = new Tab('seed=7&compare=greedy,cooperative&tick=99999').press('Home', 'ArrowRight');
    expect(tab.colony.match.players.map(({ state }) => [state.tick, state.ending])).toEqual([
      [1, undefined],
      [1, undefined],
    ]);
  });
});

test('moving the food starts a game from that board, which a link opens again', () => {
  const tab = new Tab('seed=7&tick=40');
  const { world } = playOut(ColonyGame.start(SETUP, AIS.astar, 40));
  tab.act(moveFood, 0, world.snakes[0].head);
  expect(tab.colony.clock.tick).toBe(40);
  tab.act(moveFood, 0, world.board.grid.cellAt(9, 0));
  expect(tab.colony.printBoard()).toBe(printDrawing({ ...positionOf(world), food: [9, 0] }));
  const link = tab.press(']').link;
  expect(new Tab(link).colony.summary).toBe(tab.colony.summary);
});

test('the food is moved on the board in view, where a followed snake has yet to move', () => {
  const tab = new Tab('seed=4&tick=60&follow=1');
  const [{ snakes }] = tab.colony.snapshots;
  const headAfterMove = tab.colony.following.player.state.snakes[0].cells[0];
  const [moved] = tab.act(moveFood, 0, headAfterMove).colony.snapshots;
  expect([moved.food, moved.snakes.map(({ cells }) => cells)]).toEqual([
    headAfterMove,
    snakes.map(({ cells }) => cells),
  ]);
});
