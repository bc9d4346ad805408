import { describe, expect, test } from 'vitest';
import { AIS } from '../../src/logic/ai/ai-list';
import { ColonyGame } from '../../src/logic/colony/game';
import { grouped, percent } from '../../src/logic/core/numbers';
import { captionOf } from '../../src/playback/colony/captions';
import { fieldOf, huntOf } from '../../src/playback/colony/framing';
import { CALM_TICKS } from '../../src/playback/colony/pace';
import type { Region } from '../../src/playback/snapshot';
import { playOut } from '../support/colonies';
import { ample } from '../support/frames';
import { Tab } from '../support/tab';

const FRAME_MS = 50;

/** Watches a game to its end on a machine that always keeps up, and notes every frame. */
function watch(query: string) {
  const tab = new Tab(`speed=auto&ai=cooperative&overlays=&${query}`);
  const frames = [];
  while (!tab.colony.clock.isOver) {
    const { speed, following } = tab.frame(ample(FRAME_MS)).colony;
    const { player } = following;
    const seconds = ((frames.length + 1) * FRAME_MS) / 1000;
    frames.push({ seconds, speed, state: player.state, caption: captionOf(player, CALM_TICKS) });
  }
  return { tab, frames, seconds: frames[frames.length - 1].seconds };
}

function holds({ x, y, width, height }: Region, [column, row]: readonly number[]) {
  return column >= x && row >= y && column < x + width && row < y + height;
}

describe('the default game', () => {
  const { tab, frames, seconds } = watch('size=25&seed=7');

  test('nests within 45 seconds, and is full within two minutes', () => {
    expect(frames.find(({ state }) => state.moods.asleep > 0)?.seconds).toBeLessThan(45);
    expect([tab.colony.following.player.state.ending, seconds < 120]).toEqual(['full', true]);
  });

  test('plays each caption at 10 ticks a second, eases up to no more than 30, and is the same game', () => {
    expect(new Set(frames.filter(({ caption }) => caption).map(({ speed }) => speed))).toEqual(
      new Set([10]),
    );
    expect(Math.max(...frames.map(({ speed }) => speed))).toBeCloseTo(30, -0.5);
    const gains = frames.slice(1, -1).map(({ speed }, at) => speed - frames[at].speed);
    expect(Math.max(...gains)).toBeLessThanOrEqual(2);
    expect(new Tab('size=25&seed=7&ai=cooperative&tick=9999').colony.summary).toBe(
      tab.colony.summary,
    );
  });

  test('tells the start, the first division, the first nest and the last cells, in that order', () => {
    expect([...new Set(frames.map(({ caption }) => caption?.title))].join()).toMatch(
      /One snake.*first division.*first snake nests.*Half full.*20 cells to go.*The last cell/,
    );
  });

  test('closes in on a field that always holds the next food', () => {
    const fields = frames.map(({ state }) => fieldOf(state, undefined));
    const escapes = frames.slice(1, -1).filter(({ state: { grid, food } }, at) => {
      const before = fields[at];
      return before && !holds(before, grid.pointOf(food));
    });
    const areas = fields.flatMap((field) => (field ? field.width * field.height : []));
    expect([escapes.length, Math.min(...areas) < 60]).toEqual([0, true]);
  });
});

describe('the automatic speed', () => {
  test('never hurries a small board', () => {
    expect(new Set(watch('size=10&seed=7').frames.map(({ speed }) => speed))).toEqual(
      new Set([10]),
    );
  });

  test.each(['F', 'T', 'E'])('stays at 10 after %s', (key) => {
    const tab = new Tab('speed=auto&ai=cooperative&size=25&seed=7&tick=500');
    expect(tab.colony.speed).toBeGreaterThan(25);
    expect(tab.press(key).colony.speed).toBe(10);
  });

  test('gives way to the next number above or below it', () => {
    const query = 'speed=auto&ai=cooperative&size=25&seed=7&tick=500';
    expect(['+', '-'].map((key) => new Tab(query).press(key).url.speed)).toEqual(['50', '20']);
  });

  test('hurries through a stalled game, which says that it has stopped eating and why it was lost', () => {
    const { tab, frames, seconds } = watch('size=25&seed=7&ai=shortest');
    const setup = { size: { width: 25, height: 25 }, tail: 'vacates', seed: 7, snakes: 1 } as const;
    const { ending, tick, world } = playOut(ColonyGame.start(setup, AIS.shortest));
    expect([ending, tab.colony.clock.tick]).toEqual(['starved', tick]);
    const lastMeal = frames.find(({ state }) => state.tick >= world.lastMeal);
    expect(seconds - Number(lastMeal?.seconds)).toBeLessThan(15);
    expect(tab.colony.snapshots[0].marks.lastMeal).toEqual(expect.any(Number));
    const sentence = `The last meal was at tick ${grouped(world.lastMeal)}`;
    expect(tab.colony.summary).toContain(`Starved. ${sentence}`);
    expect(tab.press('ArrowLeft').colony.summary).toContain(`Stopped eating. ${sentence}`);
  });

  test('is not what a number is: that holds in a stalled game too', () => {
    const { colony } = new Tab('size=25&seed=7&ai=shortest&tick=3000').press(' ');
    expect([colony.summary, colony.speed]).toEqual([expect.stringContaining('Stopped eating'), 10]);
  });
});

test('on a large board the hunt holds the hunter and the food, until meals come too fast to follow', () => {
  const { state } = new Tab('size=200&seed=7&tick=30').colony.following.player;
  const hunt = huntOf(state, undefined, 10) as Region;
  const points = [state.food, ...state.snakes[0].cells].map((cell) => state.grid.pointOf(cell));
  expect(points.filter((point) => !holds(hunt, point))).toEqual([]);
  expect(huntOf(state, undefined, 50)?.width).toBeGreaterThan(hunt.width);
  expect(huntOf(state, undefined, 200)).toBeUndefined();
});

test('a hunt is found among any number of snakes', () => {
  const { state } = new Tab('size=1000&snakes=50000&ai=greedy&tick=0').colony.following.player;
  expect(huntOf(state, undefined, 0.5)?.width).toBeGreaterThan(990);
});

test.each([
  [0, '0%'],
  [0.0004, '0.0004%'],
  [0.0277, '0.02%'],
  [0.64, '0.6%'],
  [41.66, '41%'],
  [99.96, '99.9%'],
  [100, '100%'],
])('a fill of %d reads %s', (fill, words) => {
  expect(percent(fill)).toBe(words);
});
