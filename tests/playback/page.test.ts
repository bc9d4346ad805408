import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/playback/colony/lessons';
import {
  autoRestart,
  closeLesson,
  moveFood,
  openLesson,
} from '../../src/playback/page/colony-actions';
import { fitsInLink } from '../../src/playback/page/link';
import { openPuzzle } from '../../src/playback/page/replay-actions';
import {
  choose,
  overriddenDefaults,
  showScene,
  useConfig,
} from '../../src/playback/page/setting-actions';
import { ample } from '../support/frames';
import { Tab } from '../support/tab';

const BOARD = '......../.>>>A.../......../*.......';

describe('the config', () => {
  test.each([
    ['an overlay', (tab: Tab) => tab.press('T')],
    ['an automatic restart', (tab: Tab) => tab.press('+').act(autoRestart)],
    ['a pause', (tab: Tab) => tab.press(' ')],
  ])('is still followed after %s', (_, act) => {
    const tab = new Tab({}, { size: 30 });
    act(tab);
    expect(Object.keys(tab.url)).not.toContain('size');
    tab.saveConfig({ size: 12, seed: 9 });
    expect(tab.colony.summary).toContain('12 by 12');
    expect(tab.page.seed).toBe(9);
  });

  test('has each bad value named, even under a choice, and no other value takes its place', () => {
    expect(() => new Tab('speed=5', { speed: 0, ai: 'smart' })).toThrow(
      /speed in src\/config.ts is "0".* ai in src\/config.ts is "smart"/,
    );
  });

  test('is overridden by a drawn board, which says so, until the config is asked for', () => {
    const tab = new Tab({ board: BOARD }).press('T');
    expect(overriddenDefaults(tab.page)).toEqual({ size: '10x10', overlays: 'paths' });
    expect(tab.reload().colony.summary).toContain('8 by 4');
    expect(tab.act(useConfig).colony.summary).toContain('10 by 10');
    expect(tab.back().colony.summary).toContain('8 by 4');
  });

  test('is overridden by a choice, which says so, until the choice is taken back', () => {
    const tab = new Tab('size=12');
    expect(overriddenDefaults(tab.page)).toEqual({ size: '10x10' });
    expect(tab.press('T').url).toEqual({ size: '12x12', overlays: 'paths,tail' });
    expect(tab.press('T').choose({ size: '10' }).url).toEqual({});
  });
});

describe('a lesson', () => {
  const dragFood = (tab: Tab) =>
    tab.act(moveFood, 0, tab.colony.following.player.state.grid.cellAt(0, 0));

  test.each([
    ['nothing', (tab: Tab) => tab],
    ['a drag', dragFood],
    ['V twice', (tab: Tab) => tab.press('V', 'V')],
    ['a change of speed, seed and AI', (tab: Tab) => tab.press('+', 'N').choose({ ai: 'greedy' })],
    ['a reload and the next lesson', (tab: Tab) => tab.reload().act(openLesson, 2)],
  ])('can be closed after %s, and leaves the game as it was', (_, act) => {
    const tab = new Tab('snakes=3&tick=40&follow=2');
    const before = [tab.url, tab.colony.summary, tab.page.settings];
    act(tab.act(openLesson, 1));
    expect(tab.url).toMatchObject({ snakes: '3', lesson: expect.any(String) });
    tab.act(closeLesson);
    expect([tab.url, tab.colony.summary, tab.page.settings]).toEqual(before);
  });

  test('gives way to a new size, and to an edited config, with none of its settings', () => {
    expect(new Tab().act(openLesson, 1).choose({ size: '12' }).url).toEqual({
      size: '12x12',
      tick: '0',
    });
    const tab = dragFood(new Tab().act(openLesson, 1)).saveConfig({ size: 12, speed: 50 });
    expect(tab.url).toEqual({});
    expect(tab.page.settings).toMatchObject({ size: { width: 12 }, speed: 50, ai: 'astar' });
  });

  test('does not reach into the Replay', () => {
    const tab = new Tab('tail=solid').act(openLesson, 0).act(showScene, 'replay').press('+');
    expect([tab.replay.speed, tab.replay.scored.game.tail]).toEqual([20, 'solid']);
    expect(tab.act(showScene, 'colony').colony.speed).toBe(Number(LESSONS[0].settings.speed));
  });

  test('has a short link until it is changed, and then one that spells it out', () => {
    const tab = new Tab('size=20&lesson=3').press('.');
    expect(tab.link).toEqual({ lesson: '3', tick: '1', follow: '1', search: '2' });
    expect(new Tab(tab.link).colony.summary).toBe(tab.colony.summary);
    expect(new Tab(dragFood(tab).link).colony.summary).toBe(tab.colony.summary);
  });
});

describe('a file that is served', () => {
  const PUZZLE = 'fruit\n1,0\nmoves\nRR';

  test('as a puzzle opens in the Replay, and is read again at each load', async () => {
    const tab = await new Tab('files=input.txt&tick=1', {}, { 'input.txt': PUZZLE }).loaded();
    expect([tab.replay.summary, tab.replay.cautions]).toEqual([
      expect.stringContaining('move 1: score 101'),
      [],
    ]);
    expect(tab.url).toEqual({ scene: 'replay', files: 'input.txt', tick: '1' });
    tab.served['input.txt'] = `${PUZZLE}R`;
    expect((await tab.reload().loaded()).replay.scored.outcome.score).toBe(103);
  });

  test('as a puzzle does not take over from the Colony, or from another puzzle', async () => {
    const tab = await new Tab('files=input.txt', {}, { 'input.txt': PUZZLE }).loaded();
    await tab.act(showScene, 'colony').reload().loaded();
    expect([tab.page.state.scene, tab.url, tab.link.files]).toEqual(['colony', {}, undefined]);

    tab.act(openPuzzle, { text: 'fruit\n5,5\nmoves\nDDD', size: '' });
    expect((await tab.reload().loaded()).replay.scored.outcome.score).toBe(3);
    expect(tab.url.files).toBeUndefined();
  });

  test('as a drawing is read again until another board takes its place', async () => {
    const tab = await new Tab('files=trap&tick=0', {}, { trap: BOARD }).loaded();
    expect([tab.colony.summary, tab.link.board]).toEqual([
      expect.stringContaining('8 by 4'),
      BOARD,
    ]);
    expect(tab.choose({ ai: 'greedy' }).url).toEqual({ ai: 'greedy', files: 'trap', tick: '0' });
    tab.served.trap = '>>>A.*';
    expect((await tab.reload().loaded()).colony.summary).toContain('6 by 1');
    expect(tab.choose({ size: '9' }).url).toEqual({ ai: 'greedy', size: '9x9', tick: '0' });
  });
});

describe('a refused value', () => {
  test('changes nothing', () => {
    const tab = new Tab('seed=7&tick=5');
    const before = [tab.url, tab.colony.summary];
    expect(choose(tab.page, { size: '2x2', speed: '50' })?.allowed).toContain('5 cells');
    expect(choose(tab.page, { snakes: '13' })?.allowed).toContain('1 to 12');
    expect([tab.settle().url, tab.colony.summary]).toEqual(before);
  });

  test.each([
    ['sped=4', '"sped" in the URL is no setting'],
    ['lesson=99', `a number from 1 to ${LESSONS.length}`],
    ['compare=astar', 'two to four'],
    ['board=>>A.*', 'Line 1, column 3'],
  ])('in the link %s is named, and does not stay in the address', (query, words) => {
    const tab = new Tab(query);
    expect(tab.problems).toContain(words);
    expect(Object.keys(tab.press('T').url)).not.toContain(query.split('=')[0]);
  });

  test('stays named until that setting or the game changes', () => {
    const tab = new Tab('speed=0&size=big').press('P');
    expect(tab.problems).toMatch(/size in the URL.*speed in the URL/);
    expect(tab.press('+').problems).toMatch(/^size in the URL(?!.*speed)/);
    expect(tab.press('N').problems).toBe('');
  });

  test('is a snake that is not born yet, which is followed from its birth', () => {
    const tab = new Tab('seed=7&follow=2&tick=3');
    expect(tab.problems).toContain('follow is 2, but at tick 3 the colony has 1 snake');
    expect(tab.press(']').colony.summary).toContain('Snake 2 ');
  });

  test('is not what a tracking parameter is', () => {
    expect(new Tab('utm_source=mail&fbclid=1').problems).toBe('');
  });
});

test('a smaller board keeps as many snakes as fit', () => {
  const tab = new Tab('size=25&snakes=50&tick=0');
  tab.choose({ size: '10' });
  expect(tab.settle().colony.summary).toContain('12 snakes');
  expect(tab.url.snakes).toBe('50');
});

test('the snakes that fit are played, but never written into the address', () => {
  const tab = new Tab('size=10&snakes=50&tick=0').press('T');
  expect(tab.url.snakes).toBe('50');
  expect(tab.reload().colony.summary).toContain('12 snakes');
});

test('more snakes on a drawn board keep its size', () => {
  const tab = new Tab({ board: BOARD, tick: '0' });
  tab.choose({ snakes: '3' });
  expect(tab.settle().url).toEqual({ size: '8x4', snakes: '3', tick: '0' });
});

test('a text fits in a link only if it does so once it is encoded', () => {
  const letters = fc.constantFrom(...'a1>^\n~é蛇', '🐍', '\ud83d');
  fc.assert(
    fc.property(letters, fc.integer({ min: 1, max: 5000 }), (letter, count) => {
      const text = letter.repeat(count);
      const { length } = String(new URLSearchParams({ t: text })).slice(2);
      if (length > 4000 || letter <= '~') expect(fitsInLink(text)).toBe(length <= 4000);
    }),
    { seed: 1, numRuns: 300 },
  );
  const tab = new Tab();
  tab.act(openPuzzle, { text: `${'蛇'.repeat(3000)}\nfruit\n1,0\nmoves\nRR\n`, size: '' });
  expect(tab.url).toEqual({ scene: 'replay' });
  expect(tab.reload().replay.scored.outcome.score).toBe(102);
});

describe('a reload', () => {
  test('keeps the tick, the followed snake, the search and the puzzle of a link', () => {
    const puzzle = 'fruit\n1,0\nmoves\nRR\n';
    const tab = new Tab({
      ai: 'shortest',
      seed: '7',
      tick: '60',
      follow: '2',
      search: '2',
      puzzle,
    }).press('+', 'T');
    expect(tab.url).toMatchObject({ tick: '60', follow: '2', search: '2', puzzle });
    expect(tab.reload().place).toMatchObject({
      tick: 60,
      isPaused: true,
      followed: 1,
      search: { step: 2 },
    });
    expect(tab.replay.scored.outcome.score).toBe(102);
  });

  test('draws a new random game, unless the viewer has done something with this one', () => {
    const tab = new Tab();
    expect(tab.reload().page.seed).toBe(43);
    tab.press('T').frame(ample(250));
    expect(tab.reload().page.seed).toBe(43);
    expect(tab.place).toMatchObject({ tick: 2, isPaused: false });
  });

  test('shows the same game and place after any keys', () => {
    const keys = fc.constantFrom(...'TPNVFHIUJ.+- ]['.split(''), 'ArrowRight', 'Escape');
    fc.assert(
      fc.property(fc.array(keys, { minLength: 1, maxLength: 8 }), (pressed) => {
        const tab = new Tab('size=8&tick=20').press(...pressed);
        const before = [tab.page.settings, { ...tab.place }, tab.colony.summary];
        expect([tab.reload().page.settings, tab.place, tab.colony.summary]).toEqual(before);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test('a change keeps a pause, and Back undoes it if it started a new game', () => {
  const tab = new Tab('tick=40');
  const before = tab.colony.summary;
  tab.press('T').choose({ ai: 'greedy' });
  expect(tab.settle().place).toMatchObject({ tick: 0, isPaused: true });
  expect(tab.press('N').back().back().colony.summary).toBe(before);
  expect(tab.url).toEqual({ overlays: 'paths,tail', tick: '40' });
});

test('the next seed follows by itself, and the address names it only if it named the last', () => {
  const [named, drawn] = [new Tab('seed=7'), new Tab()];
  for (const tab of [named, drawn]) tab.act(autoRestart);
  expect([named.url, named.page.seed]).toEqual([{ seed: '8' }, 8]);
  expect([drawn.url, drawn.page.seed]).toEqual([{}, 43]);
});

test.each([['.'], ['U'], ['U', ',']])(
  'a copied link opens the same moment under another config',
  (...keys) => {
    const tab = new Tab('snakes=3&tick=33').press('T', 'I', ...keys);
    const other = new Tab(tab.link, {
      size: 30,
      seed: 5,
      ai: 'greedy',
      tail: 'solid',
      overlays: '',
    });
    expect(other.colony.snapshots).toEqual(tab.colony.snapshots);
    expect(other.colony.snapshots[0].marks.search?.isBlind).toBe(keys.includes('U'));
  },
);

test.each([
  [
    'size=15x15&speed=20&seed=7&ai=astar&snakes=4&tail=solid&overlays=paths,tail&autoRestart=off&scene=colony&tick=33&follow=2',
    {
      size: { width: 15 },
      speed: 20,
      seed: 7,
      ai: 'astar',
      snakes: 4,
      tail: 'solid',
      autoRestart: 'off',
    },
    /tick 33: .* Snake 2 /,
  ],
  [
    'size=25x25&speed=10&seed=7&ai=cooperative&snakes=1&tail=vacates&overlays=&autoRestart=on&scene=replay&tick=2&puzzle=size%0A3x3%0Afruit%0A1,0%0Amoves%0ARRRR%0A',
    { overlays: [] },
    /move 2: score 102, .* 3 by 3/,
  ],
])('the first release’s link %s opens whole', (query, settings, summary) => {
  const tab = new Tab(query);
  expect(tab.page.settings).toMatchObject(settings);
  expect(tab.page.playback.summary).toMatch(summary);
  expect([tab.problems, tab.replay.cautions]).toEqual(['', []]);
});
