import { describe, expect, test } from 'vitest';
import { greedy } from '../../src/logic/ai/greedy';
import { ColonyGame } from '../../src/logic/colony/game';
import { type Frame, Playback } from '../../src/playback/playback';
import { Timeline } from '../../src/logic/core/timeline';
import { ample, tight } from '../support/frames';

function playbackOf(snakes = 1, tickLimit = Infinity) {
  const setup = { size: { width: 200, height: 200 }, tail: 'vacates', seed: 1, snakes } as const;
  return new Playback(new Timeline(ColonyGame.start(setup, greedy, tickLimit), 16));
}

/** Plays a frame, and returns the game if the frame showed it. */
function run(playback: Playback<ColonyGame>, frame: Frame, speed: number) {
  let shown: ColonyGame | undefined;
  playback.update(frame, speed, (game) => (shown = game));
  return shown;
}

describe('playing', () => {
  test.each([
    [0.5, 1],
    [10, 20],
    [500, 1000],
  ])('at speed %d plays %d ticks in two seconds', (speed, ticks) => {
    const playback = playbackOf();
    for (let frame = 0; frame < 16; frame++) run(playback, ample(125), speed);
    expect(playback.tick).toBe(ticks);
    expect(playback.realRate).toBeUndefined();
  });

  test('stands still while paused, and does not catch up afterwards', () => {
    const playback = playbackOf();
    playback.paused = true;
    expect(run(playback, ample(5000), 10)).toBeUndefined();
    playback.paused = false;
    run(playback, ample(100), 10);
    expect(playback.tick).toBe(1);
  });

  test('does not rush after a stall', () => {
    const playback = playbackOf();
    run(playback, ample(60_000), 10);
    expect(playback.tick).toBeLessThan(5);
  });

  test('stops at the ending', () => {
    const playback = playbackOf(1, 7);
    run(playback, ample(200), 1000);
    expect(playback).toMatchObject({ tick: 7, isOver: true, last: 7 });
  });

  test('keeps to its budget, and then reports the real rate', () => {
    const playback = playbackOf();
    for (let frame = 0; frame < 10; frame++) run(playback, tight(6, 100), 10_000);
    expect(playback.tick).toBeLessThan(100);
    expect(playback.realRate).toBe(playback.tick);
  });

  test('shows every tick that spans frames, and none half played', () => {
    const playback = playbackOf(100);
    const shown: number[] = [];
    for (let frame = 0; frame < 30; frame++) {
      const game = run(playback, tight(2), 10_000);
      if (game) shown.push(game.isMidTick ? NaN : game.tick);
    }
    expect(shown.slice(0, 3)).toEqual([1, 2, 3]);
  });

  test('finishes the tick that a pause caught half played', () => {
    const playback = playbackOf(100);
    run(playback, tight(1), 10_000);
    playback.paused = true;
    for (let frame = 0; frame < 3; frame++) run(playback, ample(16), 10_000);
    expect(playback.tick).toBe(1);
  });
});

describe('seeking', () => {
  test('adds up steps that arrive in one frame, and never goes below 0', () => {
    const playback = playbackOf();
    for (const ticks of [-1, 1, 1, 1, -1]) playback.step(ticks);
    run(playback, ample(), 10);
    expect(playback).toMatchObject({ tick: 2, paused: true });
  });

  test('far shows progress, and stops where it is when cancelled', () => {
    const playback = playbackOf();
    playback.goTo(1000);
    run(playback, tight(25), 10);
    expect(playback).toMatchObject({ tick: 0, seeking: { reached: 25, target: 1000 } });
    playback.cancelSeek();
    run(playback, ample(), 10);
    expect(playback).toMatchObject({ tick: 25, seeking: undefined, paused: true });
  });

  test('until a condition stops at the first tick that meets it, or at the ending', () => {
    const playback = playbackOf(1, 50);
    playback.goUntil(({ tick }) => tick % 13 === 0);
    for (let frame = 0; frame < 20; frame++) run(playback, tight(3), 10);
    expect(playback.tick).toBe(13);
    playback.goUntil(() => false);
    run(playback, ample(), 10);
    expect(playback.tick).toBe(50);
  });

  test('holds an action back until it arrives, unless the viewer goes elsewhere', () => {
    const playback = playbackOf();
    const ticks: number[] = [];
    for (const target of [5, 9]) {
      playback.goTo(target);
      playback.afterwards(() => ticks.push(playback.tick));
    }
    expect(ticks).toEqual([]);
    run(playback, ample(), 10);
    expect(ticks).toEqual([9]);
  });
});
