import { describe, expect, test } from 'vitest';
import { AI_NAMES, AIS } from '../../src/logic/ai/ai-list';
import { ColonyGame } from '../../src/logic/colony/game';
import { traceOf } from '../../src/logic/colony/trace/print';
import { Grid } from '../../src/logic/core/grid';
import { autoRestart, playWith } from '../../src/playback/page/colony-actions';
import { ample } from '../support/frames';
import { Tab } from '../support/tab';

const SETUP = { size: { width: 10, height: 10 }, tail: 'vacates', seed: 7, snakes: 1 } as const;
const TRACE = [...traceOf(ColonyGame.start(SETUP, AIS.shortest, 50), { seed: 7, ai: 'shortest' })];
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

const textOf = (lines: string[]) => `${lines.join('\n')}\n`;

function opened(...texts: string[][]) {
  const files = texts.map((lines, index) => [`v${index + 1}`, textOf(lines)]);
  return new Tab('size=30&tick=0').pick(Object.fromEntries(files));
}

describe('a trace', () => {
  test('plays alone, or beside our AIs from its own board', async () => {
    const tab = (await opened(TRACE)).press('End');
    expect(tab.colony.summary).toMatch(/tick 50: .* 10 by 10/);
    const { players } = tab.press('V').colony.match;
    expect(players.map(({ name }) => name)).toEqual(['v1', ...AI_NAMES.slice(-3)]);
    const [trace, rival] = tab.act(playWith, ['shortest']).colony.match.players;
    expect([tab.colony.clock.tick, rival.state.snakes]).toEqual([50, trace.state.snakes]);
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
    tab.choose({ tail: 'solid' });
    expect(tab.settle().colony.summary).toContain('10 by 10');
    expect((await tab.reload().loaded()).problems).toContain('v1 is gone');
    expect((await tab.press('V').loaded()).problems).toBe('');
  });

  test('gives way to the game that the address names when the AI is changed, until Back', async () => {
    const tab = await opened(TRACE);
    tab.choose({ ai: 'greedy' });
    expect(tab.settle().colony.summary).toContain('30 by 30');
    expect(tab.url).toEqual({ size: '30x30', ai: 'greedy', tick: '0' });
    expect((await tab.back().loaded()).colony.summary).toContain('10 by 10');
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
    expect(tab.press('J').remark).toBe('There is no later foul.');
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
    const keys = () => tab.commands.flatMap(({ keys }) => keys);
    expect(keys().filter((key) => 'PTEHIU'.includes(key))).toEqual([]);
    tab.press('V');
    expect(keys()).toEqual(expect.arrayContaining([...'PTEHIU']));
  });

  test('stands beside a trace under its name, and starts again as the next game', async () => {
    const tab = (await opened(LOG, TRACE)).press('End', ' ');
    expect(tab.colony.summary).toMatch(/v1: 2 snakes on 9 cells.* v2: /);
    tab.act(autoRestart);
    expect(tab.colony.summary).toMatch(/tick 0: v1: 3 snakes/);
  });

  test('that is served is read at each load, and opens at the tick of the link', async () => {
    const tab = await new Tab('files=mine&tick=3', {}, { mine: textOf(LOG) }).loaded();
    expect(tab.colony.summary).toContain('tick 3: 3 snakes');
    tab.served.mine = textOf(TRACE);
    expect((await tab.reload().loaded()).colony.summary).toContain('tick 3: 1 snake');
    expect(tab.link).toMatchObject({ files: 'mine', tick: '3' });
  });

  test('comes back after another was picked, even under the same name', async () => {
    const tab = await (await opened(LOG)).pick({ v1: textOf(TRACE) });
    expect(tab.colony.summary).toContain('10 by 10');
    await tab.back().loaded();
    expect([tab.colony.summary, tab.problems]).toEqual([expect.stringContaining('8 by 6'), '']);
  });

  test('has J show its first foul, though the game has played past it', async () => {
    const tab = (await opened(LOG)).press(' ').frame(ample(250)).frame(ample(100));
    expect([tab.colony.clock.tick, tab.remark]).toEqual([3, expect.stringContaining('J shows')]);
    expect(tab.press('J').colony.clock.tick).toBe(2);
    expect(tab.press('End', 'J').colony.clock.tick).toBe(4);
  });

  test('has J show a foul at tick 0', async () => {
    const tab = (await opened(['8x6', '7,5 | 2,0 1,0 0,0', '7,5 | 3,0 2,0 1,0'])).press('J');
    expect([tab.colony.summary, tab.remark]).toEqual([expect.stringContaining('Tick 0'), '']);
  });
});
