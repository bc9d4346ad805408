import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AI_NAMES, STRATEGIES } from '../../src/logic/ai/strategies';
import { positionOf, printDrawing } from '../../src/logic/colony/drawing';
import { ColonyGame } from '../../src/logic/colony/game';
import { readTrace, traceOf } from '../../src/logic/colony/trace';
import { Grid } from '../../src/logic/core/grid';
import { explainMove } from '../../src/playback/colony/explain';
import { captionOf, endingOf } from '../../src/playback/colony/story';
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
      const someoneHunts = plans.some(({ reason }) => reason === 'hunting');
      outcomes.add(someoneHunts);
      expect([plans[following.id ?? -1]?.reason, address.notices.status.text]).toEqual(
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
  test('is drawn from the snake to the food, with a ghost that has no way back, and told', () => {
    const tab = new Tab('size=8&seed=7&tick=42&follow=2&overlays=paths,tail');
    const [{ marks, snakes, food }] = tab.colony.snapshots;
    expect([marks.refused?.[0], marks.refused?.at(-1)]).toEqual([snakes[1].cells[1], food]);
    expect(marks.ghosts?.map(({ wayBack }) => wayBack.length > 0)).toEqual([false, true]);
    expect(tab.colony.summary).toContain(
      'Snake 2 refused a 13-move route and went down: after the meal its head would be shut in, with no way to its tail.',
    );
  });

  test.each(['astar', 'cooperative'])('of %s is one key away, in both directions', (ai) => {
    const tab = new Tab(`ai=${ai}&seed=7&snakes=4`).press('J');
    const first = tab.colony.clock.tick;
    expect(tab.colony.summary).toContain('refused');
    expect(tab.press('J').colony.clock.tick).toBeGreaterThan(first);
    expect(tab.colony.summary).toContain('refused');
    expect(tab.press('Shift+J').colony.clock.tick).toBe(first);
    expect(tab.press('Shift+J').colony.clock.tick).toBe(first);
    expect(tab.address.notices.status.text).toBe('There is no earlier refusal.');
  });

  test.each(['astar', 'cooperative'])('is told by %s exactly when there is one', (ai) => {
    const tab = new Tab(`ai=${ai}&seed=3&snakes=4`);
    eachTick(
      tab,
      () => {
        const { state } = tab.colony.following.player;
        state.plans.forEach(({ verdict, route }, id) => {
          const isTaken = !verdict || route[0] === verdict.route[0];
          const saysSo = explainMove(state, id).includes('refused');
          if (!verdict?.refusal) expect(saysSo).toBe(false);
          if (!isTaken) expect(saysSo).toBe(true);
        });
      },
      200,
    );
  });

  test('is not what a gamble is called', () => {
    const { state } = new Tab('size=8&seed=7&tick=42').colony.following.player;
    const [first, plan] = state.plans;
    const gamble = { ...plan, reason: 'hunting', route: plan.verdict?.route ?? [] } as const;
    expect(explainMove({ ...state, plans: [first, gamble] }, 1)).toMatch(
      /gambles on a 13-move route, though/,
    );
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
    expect(tab.press('I').colony.following.inspection?.search?.closed).toHaveLength(1);
  });

  test('is not lost', () => {
    const tab = new Tab('seed=7');
    tab.hit(']');
    tab.colony.update(tight(2));
    expect(tab.press(']').colony.summary).toContain('3 snakes on');
    expect(tab.press('[').colony.summary).toContain('2 snakes on 8 cells');
  });
});

test('the inspector shows the search that the plan came from, on the board that the snake saw', () => {
  const tab = new Tab('seed=7&snakes=3&tick=9&follow=2');
  const { plans, snakes } = tab.colony.following.player.state;
  tab.press('I').colony.following.inspection?.goTo(Infinity);
  const [seen] = tab.colony.snapshots;
  expect(seen.marks.search?.closed.map(({ cell }) => cell)).toEqual([...plans[1].explored]);
  expect([seen.snakes[0].cells[0], seen.snakes[1].cells[0]]).toEqual([
    snakes[0].cells[0],
    snakes[1].cells[1],
  ]);
  expect(tab.press('ArrowRight').colony.following.inspection).toBeUndefined();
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

  test('hurries through a starving game, which stays the same, and shows why it was lost', () => {
    const tab = new Tab('size=25&seed=7');
    let seconds = 0;
    eachTick(tab, () => (seconds += 0.1));
    const game = playOut(
      ColonyGame.start({ ...SETUP, size: { width: 25, height: 25 } }, STRATEGIES.astar),
    );
    expect([game.ending, tab.colony.clock.tick]).toEqual(['starved', game.tick]);
    expect(seconds).toBeLessThan(game.world.lastMeal / 10 + 15);
    const [{ marks, food }] = tab.colony.snapshots;
    expect([marks.pocket, marks.lastMeal]).toEqual([
      expect.arrayContaining([food]),
      expect.any(Number),
    ]);
    expect(endingOf(tab.colony.following.player.state)?.text).toContain('pocket');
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

  test('a board that has ended comes back to life on a rewind', () => {
    const tab = new Tab('seed=7&compare=greedy,cooperative&tick=99999').press('Home', 'ArrowRight');
    expect(tab.colony.match.players.map(({ state }) => [state.tick, state.ending])).toEqual([
      [1, undefined],
      [1, undefined],
    ]);
  });
});

describe('a trace', () => {
  const lines = [
    ...traceOf(ColonyGame.start(SETUP, STRATEGIES.shortest, 50), { seed: 7, ai: 'shortest' }),
  ];
  async function opened(text: string[]) {
    const tab = new Tab('size=30&tick=0');
    const trace = await readTrace(
      (async function* () {
        yield new TextEncoder().encode(text.join('\n'));
      })(),
    );
    tab.colony.openRecording({ name: 'mine', trace, rivals: [] });
    return tab;
  }

  test('plays alone, or beside our AIs from its own board', async () => {
    const tab = (await opened(lines)).press('End');
    expect(tab.colony.summary).toMatch(/tick 50: .* 10 by 10/);
    const { players } = tab.press('V').colony.match;
    expect(players.map(({ name }) => name)).toEqual(['mine', 'shortest', 'astar', 'cooperative']);
    expect(
      new Set(players.map(({ state }) => JSON.stringify([state.snakes, state.food]))).size,
    ).toBe(1);
  });

  test('plays up to a broken rule, and marks it', async () => {
    const tab = (await opened([lines[0], '{"moves":"U"}', '{"moves":"U"}', '{"moves":"R"}'])).press(
      'End',
    );
    const grid = new Grid(SETUP.size);
    expect(tab.colony.snapshots[0].marks.crash).toEqual({
      from: grid.cellAt(4, 0),
      cell: grid.cellAt(4, -1),
    });
    expect(tab.colony.summary).toContain('Tick 2: snake 1');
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
