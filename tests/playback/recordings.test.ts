import { describe, expect, test } from 'vitest';
import { STRATEGIES } from '../../src/logic/ai/strategies';
import { ColonyGame } from '../../src/logic/colony/game';
import { readLog } from '../../src/logic/colony/log/read';
import { traceOf } from '../../src/logic/colony/trace/print';
import { readTrace } from '../../src/logic/colony/trace/read';
import { Grid } from '../../src/logic/core/grid';
import { colonyCommands } from '../../src/playback/colony/commands';
import { Tab } from '../support/tab';

const SETUP = { size: { width: 10, height: 10 }, tail: 'vacates', seed: 7, snakes: 1 } as const;
const TRACE = [
  ...traceOf(ColonyGame.start(SETUP, STRATEGIES.shortest, 50), { seed: 7, ai: 'shortest' }),
];
/** The second snake runs into the first at tick 2, lies on it until tick 3, and vanishes at tick 4. */
const LOG = [
  '8x6',
  '7,5 | 3,0 2,0 1,0 0,0 | 3,2 2,2 1,2 0,2 | 3,4 2,4 1,4 0,4',
  '7,5 | 4,0 3,0 2,0 1,0 | 3,1 3,2 2,2 1,2 | 4,4 3,4 2,4 1,4',
  '7,5 | 5,0 4,0 3,0 2,0 | 3,0 3,1 3,2 2,2 | 5,4 4,4 3,4 2,4',
  '7,5 | 6,0 5,0 4,0 3,0 | 2,0 3,0 3,1 3,2 | 6,4 5,4 4,4 3,4',
  '7,5 | 7,0 6,0 5,0 4,0 | 7,4 6,4 5,4 4,4',
  '0,5 | 7,1 7,0 6,0 5,0 | 7,5 7,4 6,4 5,4 4,4',
];

async function recordingOf(lines: string[], name = 'mine') {
  const chunks = (async function* () {
    yield new TextEncoder().encode(`${lines.join('\n')}\n`);
  })();
  return { ...(await (lines[0].startsWith('{') ? readTrace : readLog)(chunks)), name };
}

async function opened(...texts: string[][]) {
  const tab = new Tab('size=30&tick=0');
  tab.colony.openRecordings(
    await Promise.all(texts.map((lines, at) => recordingOf(lines, `v${at + 1}`))),
  );
  return tab;
}

describe('a trace', () => {
  test('plays alone, or beside our AIs from its own board', async () => {
    const tab = (await opened(TRACE)).press('End');
    expect(tab.colony.summary).toMatch(/tick 50: .* 10 by 10/);
    const { players } = tab.press('V').colony.match;
    expect(players.map(({ name }) => name)).toEqual(['v1', 'shortest', 'astar', 'cooperative']);
    expect([tab.colony.clock.tick, players[1].state.snakes]).toEqual([50, players[0].state.snakes]);
  });

  test('plays up to a broken rule, which J finds', async () => {
    const tab = (await opened([TRACE[0], '{"moves":"U"}', '{"moves":"U"}', '{"moves":"R"}'])).press(
      'J',
    );
    const grid = new Grid(SETUP.size);
    expect(tab.colony.snapshots[0].marks.crashes?.[0]).toEqual({
      from: grid.cellAt(4, 0),
      cell: grid.cellAt(4, -1),
    });
    expect(tab.colony.summary).toContain('Tick 2: snake 1');
  });

  test('stays through a change of tail rule, and is said to be gone after a reload', async () => {
    const tab = (await opened(TRACE)).press('ArrowRight');
    tab.address.change({ tail: 'solid' });
    expect(tab.settle().colony.summary).toMatch(/tick 1: .* 10 by 10/);
    expect(tab.reload().problems).toContain('v1 is gone');
  });

  test('gives way to the game that the address names when the AI is changed, until Back', async () => {
    const tab = await opened(TRACE);
    tab.address.change({ ai: 'greedy' });
    expect(tab.settle().colony.summary).toContain('30 by 30');
    expect(tab.url).toEqual({ size: '30x30', ai: 'greedy', tick: '0' });
    expect(tab.back().colony.summary).toContain('10 by 10');
  });
});

describe('a log', () => {
  const grid = new Grid({ width: 8, height: 6 });

  test('has J go from foul to foul, and shows an overlap for as long as it lasts', async () => {
    const tab = (await opened(LOG)).press('J');
    expect(tab.colony.summary).toMatch(
      /tick 2: 3 snakes on 12 cells.*cell 3,0: two snakes overlap/,
    );
    expect(tab.press('ArrowRight').colony.snapshots[0].marks.crashes?.[0]?.cell).toBe(
      grid.cellAt(3, 0),
    );
    expect(tab.press('J').colony.summary).toMatch(/tick 4: .*a snake vanishes/);
    expect(tab.press('J').address.notices.status.text).toBe('There is no later foul.');
    expect(tab.press('Shift+J').colony.clock.tick).toBe(2);
  });

  test('plays on to its end, with a snake followed and a curve for the chart', async () => {
    const tab = (await opened(LOG)).press('F', 'End');
    const [{ snakes, followed, highlights }] = tab.colony.snapshots;
    expect(snakes.map(({ id, cells }) => [id, cells.length])).toEqual([
      [0, 4],
      [1, 5],
    ]);
    expect([followed, highlights]).toEqual([0, [{ type: 'ate', snake: 1 }]]);
    expect(tab.colony.match.players[0].curve.samples.map(({ fill }) => (fill * 48) / 100)).toEqual(
      [12, 12, 12, 12, 8, 9].map((cells) => expect.closeTo(cells)),
    );
  });

  test('has no command that needs plans, until our AIs play beside it', async () => {
    const tab = await opened(LOG);
    const keys = () =>
      Object.values(colonyCommands(tab.colony))
        .flatMap(Object.values)
        .flatMap(({ keys }) => keys);
    expect(keys().filter((key) => 'PTEHIU'.includes(key))).toEqual([]);
    tab.press('V');
    expect(keys()).toEqual(expect.arrayContaining([...'PTEHIU']));
  });

  test('stands beside a trace under its name, and starts again as the next game', async () => {
    const tab = (await opened(LOG, TRACE)).press('End', ' ');
    expect(tab.colony.summary).toMatch(/v1: 2 snakes on 9 cells.* v2: /);
    expect(tab.colony.awaitsNextGame).toBe(true);
    tab.address.rollOver();
    expect(tab.colony.summary).toMatch(/tick 0: v1: 3 snakes/);
  });

  test('that is served is read at each load, and opens at the tick of the link', async () => {
    const tab = new Tab('files=mine&tick=3');
    expect([tab.colony.unread, tab.url.tick]).toEqual(['mine', '3']);
    tab.colony.openRecordings([await recordingOf(LOG)], 'mine');
    expect([tab.settle().colony.summary, tab.colony.unread]).toEqual([
      expect.stringContaining('tick 3: 3 snakes'),
      undefined,
    ]);
    expect(tab.reload().colony.unread).toBe('mine');
  });
});
