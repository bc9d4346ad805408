import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AI_NAMES, AIS } from '../../../src/logic/ai/ai-list';
import { ColonyGame } from '../../../src/logic/colony/game';
import { TAIL_RULES } from '../../../src/logic/core/board';
import {
  type Checkpoint,
  HISTORY_CAP,
  type Simulation,
  Timeline,
} from '../../../src/logic/core/timeline';
import { stateOf } from '../../../src/playback/colony/state-of';

/** A game that only counts, with checkpoints of a given weight and a tally of the ticks played. */
class Counter implements Simulation<Counter> {
  readonly isOver = false;
  readonly isMidTick = false;

  constructor(
    readonly bytes: number,
    readonly tally = { played: 0 },
    public tick = 0,
  ) {}

  advance() {
    this.tick++;
    this.tally.played++;
    return true;
  }

  checkpoint(): Checkpoint<Counter> {
    const { bytes, tally, tick } = this;
    return { tick, bytes, restore: () => new Counter(bytes, tally, tick) };
  }
}

/** A plan may work its parts out when asked, so they are asked for. */
const written = (game: ColonyGame) =>
  JSON.stringify({
    ...stateOf(game),
    plans: game.turns.map(({ plan }) => {
      const { move, reason, route, wayBack, reserved, explored, avoided, purpose } = plan;
      return [move, reason, route, wayBack, reserved, explored, avoided, purpose];
    }),
  });

describe('a rewind', () => {
  test.each(AI_NAMES)(
    'gives exactly the same %s game, plans and all, however it is cut up',
    (ai) => {
      const TICKS = 150;
      const setups = fc.record({
        size: fc.record({
          width: fc.integer({ min: 9, max: 14 }),
          height: fc.integer({ min: 9, max: 14 }),
        }),
        tail: fc.constantFrom(...TAIL_RULES),
        seed: fc.nat(),
        snakes: fc.integer({ min: 1, max: 10 }),
      });
      const seeks = fc.array(fc.record({ target: fc.nat(TICKS), abandonedFor: fc.nat(TICKS) }), {
        minLength: 4,
      });
      fc.assert(
        fc.property(setups, fc.integer({ min: 1, max: 40 }), seeks, (setup, spacing, jumps) => {
          const straight = ColonyGame.start(setup, AIS[ai]);
          const states = [written(straight)];
          while (straight.tick < TICKS && !straight.isOver) {
            straight.advance();
            states.push(written(straight));
          }

          const timeline = new Timeline(ColonyGame.start(setup, AIS[ai]), spacing);
          for (const { target, abandonedFor } of jumps) {
            timeline.seek(abandonedFor, () => true);
            while (!timeline.seek(target, () => true));
            expect(written(timeline.game)).toBe(states[Math.min(target, straight.tick)]);
          }
        }),
        { seed: 1, numRuns: 25 },
      );
    },
  );

  test('reports each tick as new only once', () => {
    const seen: number[] = [];
    const timeline = new Timeline(new Counter(1), 2, ({ tick }) => seen.push(tick));
    for (const target of [4, 1, 6, 0]) timeline.seek(target);
    expect(seen).toEqual([1, 2, 3, 4, 5, 6]);
    expect(timeline.furthest).toBe(6);
  });

  test('by one tick replays few, even in a long game', () => {
    const game = new Counter(1);
    const timeline = new Timeline(game, 10);
    timeline.seek(100_000);
    timeline.seek(99_999);
    expect(game.tally.played - 100_000).toBeLessThan(100);
  });

  test('for a closer look leaves the timeline where it is', () => {
    const timeline = new Timeline(new Counter(1), 4);
    timeline.seek(20);
    expect(timeline.copyBefore(12).tick).toBeLessThan(12);
    expect(timeline.game.tick).toBe(20);
  });
});

describe('history', () => {
  test.each([
    ['light', 1, HISTORY_CAP.checkpoints],
    ['heavy', 2 ** 20, HISTORY_CAP.bytes],
  ])('of %s checkpoints stays under its cap', (_, weight, cap) => {
    let most = 0;
    const timeline: Timeline<Counter> = new Timeline(new Counter(weight), 5, () => {
      most = Math.max(most, timeline.bytes);
    });
    timeline.seek(50_000);
    expect(most).toBe(cap);
    timeline.seek(123);
    expect(timeline.game.tick).toBe(123);
    expect(timeline.bytes).toBeLessThanOrEqual(cap);
  });
});
