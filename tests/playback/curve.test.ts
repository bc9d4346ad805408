import { expect, test } from 'vitest';
import { Curve, MOST_SAMPLES } from '../../src/playback/colony/curve';

function curveOf(ticks: number) {
  const curve = new Curve({ tick: 0, fill: 0, stuck: 0 });
  for (let tick = 1; tick <= ticks; tick++) {
    curve.add({ tick, fill: tick / 1000, stuck: tick % 2 ? 10 : 0 });
  }
  return curve;
}

test('a short game keeps every tick', () => {
  expect(curveOf(3).samples.map(({ tick }) => tick)).toEqual([0, 1, 2, 3]);
});

test('a long game stays small, and still runs from its first tick to its last', () => {
  const { samples } = curveOf(99_999);
  expect(samples.length).toBeLessThanOrEqual(MOST_SAMPLES + 1);
  expect(samples.length).toBeGreaterThan(MOST_SAMPLES / 2);
  expect([samples[0].tick, samples.at(-1)?.tick]).toEqual([0, 99_999]);
  for (const { tick, fill } of samples) expect(fill).toBe(tick / 1000);
});

test('stuck snakes between two samples are averaged, not missed', () => {
  for (const { stuck } of curveOf(10_000).samples.slice(1, -1)) expect(stuck).toBe(5);
});
