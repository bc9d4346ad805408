import { describe, expect, test } from 'vitest';
import { greedy } from '../../src/logic/ai/greedy';
import { ColonyGame } from '../../src/logic/colony/game';
import { Timeline } from '../../src/logic/core/timeline';
import { Clock, type Frame } from '../../src/playback/clock';
import { atStart } from '../../src/playback/place';
import { ample, tight } from '../support/frames';

function gameOf(snakes = 1, tickLimit = Infinity) {
  const setup = { size: { width: 200, height: 200 }, tail: 'vacates', seed: 1, snakes } as const;
  return new Timeline(ColonyGame.start(setup, greedy, tickLimit), 16);
}
const clockOf = (snakes?: number, tickLimit?: number) =>
  new Clock([gameOf(snakes, tickLimit)], atStart());

/** Plays a frame, and returns whether it showed a tick. */
function run(clock: Clock, frame: Frame, speed: number) {
  let isShown = false;
  clock.update(
    frame,
    () => speed,
    () => (isShown = true),
  );
  return isShown;
}

describe('playing', () => {
  test.each([
    [0.5, 1],
    [10, 20],
    [500, 1000],
  ])('at speed %d plays %d ticks in two seconds', (speed, ticks) => {
    const clock = clockOf();
    for (let frame = 0; frame < 16; frame++) run(clock, ample(125), speed);
    expect(clock.tick).toBe(ticks);
    expect(clock.realRate).toBeUndefined();
  });

  test('stands still while paused, and does not catch up afterwards', () => {
    const clock = clockOf();
    clock.pause();
    expect(run(clock, ample(5000), 10)).toBe(false);
    clock.play();
    run(clock, ample(100), 10);
    expect(clock.tick).toBe(1);
  });

  test('does not rush after a stall', () => {
    const clock = clockOf();
    run(clock, ample(60_000), 10);
    expect(clock.tick).toBeLessThan(5);
  });

  test('stops within a frame at the tick where the speed drops', () => {
    const timeline = gameOf();
    const clock = new Clock([timeline], atStart());
    clock.update(
      ample(100),
      () => (timeline.game.tick < 30 ? 1000 : 10),
      () => {},
    );
    expect(clock.tick).toBe(30);
  });

  test('stops at the ending', () => {
    const clock = clockOf(1, 7);
    run(clock, ample(200), 1000);
    expect(clock).toMatchObject({ tick: 7, isOver: true, last: 7 });
  });

  test('keeps to its budget, and then reports the real rate', () => {
    const clock = clockOf();
    for (let frame = 0; frame < 10; frame++) run(clock, tight(6, 100), 10_000);
    expect(clock.tick).toBeLessThan(100);
    expect(clock.realRate).toBe(clock.tick);
  });

  test('shows every tick that spans frames, with all boards at its end', () => {
    const timelines = [gameOf(100), gameOf(30, 2), gameOf(100)];
    const clock = new Clock(timelines, atStart());
    const shown: string[] = [];
    for (let frame = 0; frame < 80; frame++) {
      if (!run(clock, tight(2), 10_000)) continue;
      shown.push(timelines.map(({ game }) => (game.isMidTick ? NaN : game.tick)).join());
    }
    expect(shown.slice(0, 3)).toEqual(['1,1,1', '2,2,2', '3,2,3']);
  });

  test('finishes the tick that a pause caught half played', () => {
    const clock = clockOf(100);
    run(clock, tight(1), 10_000);
    clock.pause();
    for (let frame = 0; frame < 3; frame++) run(clock, ample(16), 10_000);
    expect(clock.tick).toBe(1);
  });
});

describe('seeking', () => {
  test('adds up steps that arrive in one frame, and never goes below 0', () => {
    const clock = clockOf();
    for (const ticks of [-1, 1, 1, 1, -1]) clock.step(ticks);
    run(clock, ample(), 10);
    expect(clock).toMatchObject({ tick: 2, isPaused: true });
  });

  test('far shows progress, and stops where it is when cancelled', () => {
    const clock = clockOf();
    clock.goTo(1000);
    run(clock, tight(25), 10);
    expect(clock).toMatchObject({ tick: 0, seeking: { reached: 25, target: 1000 } });
    clock.cancelSeek();
    run(clock, ample(), 10);
    expect(clock).toMatchObject({ tick: 25, seeking: undefined, isPaused: true });
  });

  test('until a condition stops at the first tick that meets it, or at the ending', () => {
    const clock = clockOf(1, 50);
    clock.goUntil(() => clock.furthest % 13 === 0);
    for (let frame = 0; frame < 20; frame++) run(clock, tight(3), 10);
    expect(clock.tick).toBe(13);
    clock.goUntil(() => false);
    run(clock, ample(), 10);
    expect(clock.tick).toBe(50);
  });

  test('holds an action back until it arrives, unless the viewer goes elsewhere', () => {
    const clock = clockOf();
    const ticks: number[] = [];
    for (const target of [5, 9]) {
      clock.goTo(target);
      clock.afterwards(() => ticks.push(clock.tick));
    }
    expect(ticks).toEqual([]);
    run(clock, ample(), 10);
    expect(ticks).toEqual([9]);
  });
});
