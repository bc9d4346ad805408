import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fitsInLink } from '../../src/playback/address';
import { LESSONS } from '../../src/playback/colony/lessons';
import { ample } from '../support/frames';
import { Tab } from '../support/tab';

const BOARD = '......../.>>>A.../......../*.......';

describe('the config', () => {
  test.each([
    ['an overlay', (tab: Tab) => tab.press('T')],
    ['an automatic restart', (tab: Tab) => tab.press('+').address.rollOver()],
    ['a pause', (tab: Tab) => tab.press(' ')],
  ])('is still followed after %s', (_, act) => {
    const tab = new Tab({}, { size: 30 });
    act(tab);
    expect(Object.keys(tab.url)).not.toContain('size');
    tab.reload({ size: 12, seed: 9 });
    expect(tab.colony.summary).toContain('12 by 12');
    expect(tab.address.seed).toBe(9);
  });

  test('is followed once a bad value in it is mended', () => {
    const tab = new Tab({}, { speed: 0 });
    expect(tab.problems).toContain('speed in src/config.ts is "0"');
    expect(tab.press('T').reload({ speed: 50 }).address.settings.speed).toBe(50);
  });

  test('has its bad value named under a choice too, and whatever else is changed', () => {
    const tab = new Tab().press('+').reload({ speed: 99999 });
    expect(tab.press('P', '+', 'N').problems).toContain('speed in src/config.ts is "99999"');
  });

  test('gives its edited size to a page on a drawn board, which Back brings back', () => {
    const tab = new Tab({ board: BOARD }).press('T');
    expect(tab.address.choices.overridden('size')).toBe('10x10');
    expect(tab.reload().colony.summary).toContain('8 by 4');
    expect(tab.reload({ size: 12 }).colony.summary).toContain('12 by 12');
    expect(tab.back().colony.summary).toContain('8 by 4');
  });

  test('is overridden by a choice, which says so, until the choice is taken back', () => {
    const tab = new Tab('size=12');
    expect(tab.address.choices.overridden('size')).toBe('10x10');
    expect(tab.press('T').url).toEqual({ size: '12x12', overlays: 'paths,tail' });
    tab.press('T').address.change({ size: '10' });
    expect(tab.url).toEqual({});
  });
});

describe('a refused value', () => {
  test('changes nothing', () => {
    const tab = new Tab('seed=7&tick=5');
    const before = [tab.url, tab.colony.summary];
    expect(tab.address.change({ size: '2x2', speed: '50' })?.allowed).toContain('5 cells');
    expect(tab.address.change({ snakes: '13' })?.allowed).toContain('1 to 12');
    expect([tab.settle().url, tab.colony.summary]).toEqual(before);
  });

  test.each([
    ['sped=4', '"sped" in the URL is no setting'],
    ['follow=99&tick=3', 'follow is 99, but at tick 3 the colony has 1 snake'],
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

  test('is not what a tracking parameter is', () => {
    expect(new Tab('utm_source=mail&fbclid=1').problems).toBe('');
  });
});

test('a smaller board keeps as many snakes as fit', () => {
  const tab = new Tab('size=25&snakes=50&tick=0');
  tab.address.change({ size: '10' });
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
  tab.address.change({ snakes: '3' });
  expect(tab.settle().url).toEqual({ size: '8x4', snakes: '3', tick: '0' });
});

test('the way home leads past every lesson and a reload, to the game and its tick', () => {
  const tab = new Tab('snakes=3&tick=40&follow=2');
  const before = tab.colony.summary;
  tab.address.visit(LESSONS[0].query);
  tab.address.visit(LESSONS[1].query, true);
  tab.settle().reload().address.goHome();
  expect(tab.settle().colony.summary).toBe(before);
  expect(tab.url).toEqual({ snakes: '3', tick: '40', follow: '2' });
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
  tab.replay.submit({ text: `# ${'蛇'.repeat(3000)}\nfruit\n1,0\nmoves\nRR\n`, size: '' });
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
    expect(tab.reload().colony.bookmark).toEqual({ tick: 60, paused: true, follow: 2, search: 2 });
    expect(tab.replay.scored.outcome.score).toBe(102);
  });

  test('draws a new random game, unless the viewer has done something with this one', () => {
    const tab = new Tab();
    expect(tab.reload().address.seed).toBe(43);
    tab.press('T').colony.update(ample(250));
    expect(tab.reload().address.seed).toBe(43);
    expect(tab.colony.bookmark).toMatchObject({ tick: 2, paused: false });
  });

  test('shows the same game and place after any keys', () => {
    const keys = fc.constantFrom(...'TPNVFHIJ+- ]['.split(''), 'ArrowRight', 'Escape');
    fc.assert(
      fc.property(fc.array(keys, { minLength: 1, maxLength: 8 }), (pressed) => {
        const tab = new Tab('size=8&tick=20').press(...pressed);
        const before = [tab.address.settings, tab.colony.bookmark];
        expect([tab.reload().address.settings, tab.colony.bookmark]).toEqual(before);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test('a change keeps a pause, and Back undoes it if it started a new game', () => {
  const tab = new Tab('tick=40');
  const before = tab.colony.summary;
  tab.press('T').address.change({ ai: 'greedy' });
  expect(tab.settle().colony.bookmark).toMatchObject({ tick: 0, paused: true });
  expect(tab.press('N').back().back().colony.summary).toBe(before);
  expect(tab.url).toEqual({ overlays: 'paths,tail', tick: '40' });
});

test('the next seed follows by itself, and the address names it only if it named the last', () => {
  const [named, drawn] = [new Tab('seed=7'), new Tab()];
  for (const { address } of [named, drawn]) address.rollOver();
  expect([named.url, named.address.seed]).toEqual([{ seed: '8' }, 8]);
  expect([drawn.url, drawn.address.seed]).toEqual([{}, 43]);
});

test('a copied link opens the same moment under another config', () => {
  const tab = new Tab('snakes=3&tick=33').press('T', 'I', '.');
  const link = JSON.parse(JSON.stringify(tab.colony.link()));
  const other = new Tab(link, { size: 30, seed: 5, ai: 'greedy', tail: 'solid', overlays: '' });
  expect(other.colony.snapshots).toEqual(tab.colony.snapshots);
  expect(other.colony.following.inspection?.step).toBe(2);
});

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
    { scene: 'replay', overlays: [] },
    /move 2: score 102, .* 3 by 3/,
  ],
])('the first release’s link %s opens whole', (query, settings, summary) => {
  const tab = new Tab(query);
  expect(tab.address.settings).toMatchObject(settings);
  expect(tab[tab.address.settings.scene].summary).toMatch(summary);
  expect([tab.problems, tab.replay.cautions]).toEqual(['', []]);
});
