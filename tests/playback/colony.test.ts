import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AI_NAMES, STRATEGIES } from '../../src/logic/ai/strategies';
import { printDrawing } from '../../src/logic/colony/drawing';
import { ColonyGame } from '../../src/logic/colony/game';
import { positionOf } from '../../src/logic/colony/position';
import { Grid } from '../../src/logic/core/grid';
import { grouped } from '../../src/logic/core/numbers';
import { captionOf } from '../../src/playback/colony/story';
import { playOut } from '../support/colonies';
import { ample, tight } from '../support/frames';
import { Tab } from '../support/tab';

const ALL_OVERLAYS = 'overlays=paths,tail,explored';
const SETUP = { size: { width: 10, height: 10 }, tail: 'vacates', seed: 7, snakes: 1 } as const;

/** Calls back after each tick of a game as the page plays it. */
function eachTick(tab: Tab, check: () => void, most = Infinity) {
  while (!tab.colony.clock.isOver && tab.colony.clock.tick < most) {
    tab.colony.update(ample(100));
    check();
  }
}

describe('what is drawn is true', () => {
  test('the hunter’s path runs from its head to the present food', () => {
    let paths = 0;
    fc.assert(
      fc.property(fc.constantFrom(...AI_NAMES), fc.nat(), (ai, seed) => {
        const tab = new Tab(`ai=${ai}&seed=${seed}&snakes=5`);
        eachTick(
          tab,
          () => {
            const [{ marks, food, snakes }] = tab.colony.snapshots;
            if (!marks.path) return;
            paths++;
            expect(marks.path.at(-1)).toBe(food);
            expect(snakes.map(({ cells }) => cells[0])).toContain(marks.path[0]);
          },
          100,
        );
      }),
      { seed: 1, numRuns: 20 },
    );
    expect(paths).toBeGreaterThan(300);
  });

  test('H follows a snake that is hunting, or else says that none is', () => {
    const tab = new Tab('ai=cooperative&seed=7');
    const outcomes = new Set<boolean>();
    eachTick(tab, () => {
      const { following, address } = tab.colony;
      following.follow(undefined);
      address.notices.tell('');
      following.followHunter();
      const { plans } = following.player.state;
      const someoneHunts = plans.some(({ errand }) => errand === 'hunting');
      outcomes.add(someoneHunts);
      expect([plans[following.id ?? -1]?.errand, address.notices.status.text]).toEqual(
        someoneHunts ? ['hunting', ''] : [undefined, 'No snake is hunting in this tick.'],
      );
    });
    expect(outcomes.size).toBe(2);
  });

  test('snakes that rest in the nest are nesting, and not stuck', () => {
    const tab = new Tab('size=25&ai=cooperative&seed=7&tail=solid&tick=1500');
    const [{ snakes }] = tab.colony.snapshots;
    const count = (mood: string) => snakes.filter((snake) => snake.mood === mood).length;
    expect(count('asleep')).toBeGreaterThan(40);
    expect(count('stuck')).toBeLessThan(5);
    expect(tab.colony.summary).toContain(`${count('asleep')} nesting, ${count('stuck')} stuck`);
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
    const tab = new Tab(`ai=${ai}&seed=8&snakes=4`).press('J');
    const first = tab.colony.clock.tick;
    expect(tab.colony.summary).toContain('refused');
    expect(tab.press('J').colony.clock.tick).toBeGreaterThan(first);
    expect(tab.colony.summary).toContain('refused');
    expect(tab.press('Shift+J').colony.clock.tick).toBe(first);
    expect(tab.press('Shift+J').colony.clock.tick).toBe(first);
    expect(tab.address.notices.status.text).toBe('There is no earlier refusal.');
  });

  test('is not looked for under an AI that checks nothing', () => {
    const tab = new Tab('ai=shortest&tick=3').press('J');
    expect([tab.colony.clock.tick, tab.address.notices.status.text]).toEqual([
      3,
      expect.stringContaining('Only astar'),
    ]);
  });
});

describe('a key during a half-played tick or a slow seek', () => {
  test('opens the inspector all the same', () => {
    const tab = new Tab('size=40&snakes=100&seed=1&speed=10000');
    tab.colony.update(tight(2));
    expect(tab.colony.match.players[0].timeline.game.isMidTick).toBe(true);
    expect(tab.press('I').colony.following.inspection?.slide?.marks.search?.closed).toHaveLength(1);
  });

  test('is not lost', () => {
    const tab = new Tab('seed=7');
    tab.hit(']');
    tab.colony.update(tight(2));
    expect(tab.press(']').colony.summary).toContain('3 snakes on');
    expect(tab.press('[').colony.summary).toContain('2 snakes on 8 cells');
  });
});

describe('the inspector', () => {
  /** A snake of seven, coiled so that its way to the food leads over its own tail. */
  const COILED =
    'ai=astar&tick=1&follow=1&board=......../..*...../.>>v..../.A<<..../........'.replace(
      '.>>v..../.A<<....',
      '>>>v..../.A<<....',
    );
  const told = (tab: Tab) => tab.colony.following.inspection?.slide?.message;

  test('shows the search that the plan came from, on the board that the snake saw', () => {
    const tab = new Tab('seed=7&snakes=2&tick=9&follow=2');
    const { plans, snakes } = tab.colony.following.player.state;
    tab.press('I').colony.following.inspection?.goTo(plans[1].explored.length);
    const [seen] = tab.colony.snapshots;
    expect(seen.marks.search?.closed.map(({ cell }) => cell)).toEqual([...plans[1].explored]);
    expect([seen.snakes[0].cells[0], seen.snakes[1].cells[0]]).toEqual([
      snakes[0].cells[0],
      snakes[1].cells[1],
    ]);
  });

  test('goes on through the ghost’s walk, its meal and its search, to the verdict', () => {
    const tab = new Tab(COILED).press('I');
    const steps = Array.from({ length: Number(tab.colony.following.inspection?.length) }, () => {
      const text = told(tab)?.text;
      tab.press('PageDown');
      return text;
    });
    expect(steps.join('\n')).toMatch(
      /Expansion 1:.*own body lies here.*That is the food.*move 1 of.*divides.*The ghost searches.*The newborn searches.*Snake 1 /s,
    );
    expect(tab.colony.clock.tick).toBe(1);
  });

  test('takes the keys that step while it is open, and gives them back', () => {
    const tab = new Tab('seed=7&tick=3&follow=1').press(
      'I',
      'ArrowRight',
      'PageDown',
      'PageDown',
      'PageUp',
    );
    expect(tab.colony.bookmark).toMatchObject({ tick: 3, search: 3 });
    expect(tab.press('ArrowLeft').colony.bookmark).toMatchObject({ tick: 3, search: 2 });
    expect(tab.press('Escape', 'PageDown', 'PageDown', 'PageUp').colony.bookmark).toMatchObject({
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
  expect(new Tab(`ai=${ai}`).press(key).address.notices.status.text).toBe(words);
});

test('every way back that is drawn for the crowd starts at a head, or on the hunter’s path', () => {
  const tab = new Tab('ai=cooperative&size=15&snakes=12&seed=7&overlays=paths,tail');
  eachTick(
    tab,
    () => {
      const [{ marks, snakes }] = tab.colony.snapshots;
      const anchors = [...snakes.map(({ cells }) => cells[0]), ...(marks.path ?? [])];
      const starts = marks.waysBack?.flatMap((way) => way.slice(0, 1));
      expect(anchors).toEqual(expect.arrayContaining(starts ?? [NaN]));
    },
    150,
  );
});

test('a huge colony is announced before it is set up, and before it is restored', () => {
  const tab = new Tab('ai=greedy&tick=0');
  const { notices } = tab.address;
  const announced: [string, () => void][] = [];
  notices.afterPaint = (work) => announced.push([notices.status.text, work]);
  tab.address.change({ size: '400', snakes: '10001' });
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
  const { following } = new Tab('tick=0').colony;
  const cell = new Grid(SETUP.size).cellAt(4, 4);
  following.pick(0, cell, 3);
  expect(following.id).toBe(0);
  following.pick(0, cell, 2);
  expect(following.id).toBeUndefined();
});

describe('the show', () => {
  test('tells the first division, the first nest and the last cells, in that order', () => {
    const tab = new Tab('size=12&ai=cooperative&seed=7');
    const titles = new Set<string | undefined>();
    eachTick(tab, () => titles.add(captionOf(tab.colony.following.player, 20)?.title));
    expect([...titles].join()).toMatch(
      /first division.*first snake nests.*1[34] cells to go.* cells to go/,
    );
  });

  test('closes in on a field that always holds the food, and opens again at the end', () => {
    const tab = new Tab('size=20&ai=cooperative&seed=7');
    let [smallest, last] = [Infinity, tab.colony.field];
    eachTick(tab, () => {
      const { grid, food } = tab.colony.following.player.state;
      // The field of the tick before is where the camera is when this food falls.
      if (last && !tab.colony.clock.isOver) {
        const [x, y] = grid.pointOf(food);
        expect(
          Math.min(
            x - last.x,
            y - last.y,
            last.x + last.width - 1 - x,
            last.y + last.height - 1 - y,
          ),
        ).toBeGreaterThanOrEqual(0);
        smallest = Math.min(smallest, last.width * last.height);
      }
      last = tab.colony.field;
    });
    expect([smallest < 60, last]).toEqual([true, undefined]);
  });

  test('hurries through a stalled game, which stays the same, and says why it was lost', () => {
    const tab = new Tab('size=25&seed=7&ai=shortest');
    let seconds = 0;
    eachTick(tab, () => (seconds += 0.1));
    const setup = { ...SETUP, size: { width: 25, height: 25 } };
    const game = playOut(ColonyGame.start(setup, STRATEGIES.shortest));
    expect([game.ending, tab.colony.clock.tick]).toEqual(['starved', game.tick]);
    expect(seconds).toBeLessThan(game.world.lastMeal / 10 + 15);
    expect(tab.colony.snapshots[0].marks.lastMeal).toEqual(expect.any(Number));
    expect(tab.colony.summary).toContain(
      `Starved. The last meal was at tick ${grouped(game.world.lastMeal)}`,
    );
  });
});

describe('side by side', () => {
  test.each([120, 99_999])('each board at tick %d is the game that its AI plays alone', (tick) => {
    const tab = new Tab(`seed=7&compare=${AI_NAMES}&tick=${tick}`).press('Home', 'End');
    tab.colony.match.players.forEach(({ state }, index) => {
      const { world } = playOut(ColonyGame.start(SETUP, STRATEGIES[AI_NAMES[index]], tick));
      expect(state.snakes.map(({ cells }) => cells)).toEqual(
        world.snakes.map((snake) => snake.cells()),
      );
      expect(tab.colony.summary).toMatch(
        new RegExp(`${AI_NAMES[index]}: \\d+ snakes? on ${world.board.covered} cells`),
      );
    });
  });

  test('V keeps the tick, both ways', () => {
    const tab = new Tab('seed=7&tick=33');
    expect([tab.press('V').colony.clock.tick, tab.press('V').colony.clock.tick]).toEqual([33, 33]);
  });

  test('a link keeps the board on which a snake is followed', () => {
    const tab = new Tab('size=12x12&seed=3&compare=astar,cooperative&tick=150');
    tab.colony.following.pick(0, tab.colony.match.players[0].state.snakes[1].cells[0], 0);
    const link = JSON.parse(JSON.stringify(tab.settle().colony.link()));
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
  const { world } = playOut(ColonyGame.start(SETUP, STRATEGIES.astar, 40));
  tab.colony.moveFood(0, world.snakes[0].head);
  expect(tab.colony.clock.tick).toBe(40);
  tab.colony.moveFood(0, world.board.grid.cellAt(9, 0));
  expect(tab.colony.printBoard()).toBe(printDrawing({ ...positionOf(world), food: [9, 0] }));
  const link = JSON.parse(JSON.stringify(tab.press(']').colony.link()));
  expect(new Tab(link).colony.summary).toBe(tab.colony.summary);
});
