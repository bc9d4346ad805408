import { describe, expect, test } from 'vitest';
import { NO_CELL } from '../../../src/logic/core/grid';
import type { AiName } from '../../../src/logic/ai/strategies';
import { ColonyShow } from '../../../src/logic/show/colony-show';
import { wayBack } from '../../../src/logic/show/search-record';
import { ample, tight } from '../../support/frames';

const SETUP = { size: { width: 16, height: 16 }, tail: 'vacates', seed: 3, snakes: 3 } as const;

function goTo(show: ColonyShow, tick: number) {
  show.playback.goTo(tick);
  show.update(ample(), 10);
  return show;
}

const at = (tick: number, ai: AiName = 'astar') => goTo(new ColonyShow(SETUP, ai), tick);

function jump(show: ColonyShow, direction: 1 | -1) {
  show.jump(direction);
  show.update(ample(), 10);
  return show.picture;
}

describe('the picture', () => {
  test('of tick 0 has no plans', () => {
    expect(at(0).picture.figures.map(({ plan }) => plan)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('slides every segment from the cell that it really held', () => {
    const show = at(0);
    for (let tick = 1; tick <= 200; tick++) {
      const before = show.picture.figures;
      const after = goTo(show, tick).picture.figures;
      for (const { id, cells } of before) {
        const { trailing, cells: now, plan } = after[id];
        const from = trailing === NO_CELL ? now : [...now.slice(1), trailing];
        expect(from).toEqual(now.map((_, index) => cells[index] ?? cells.at(-1)));
        if (trailing !== NO_CELL) expect(plan?.route[0]).toBe(now[0]);
      }
    }
    expect(show.picture.figures.length).toBeGreaterThan(SETUP.snakes);
  });

  test('of a full board is a triumph with no food', () => {
    const show = goTo(
      new ColonyShow({ ...SETUP, size: { width: 5, height: 1 }, snakes: 1 }, 'greedy'),
      99,
    );
    expect(show.picture.highlights.map(({ type }) => type)).toEqual(['ate', 'filled']);
    expect(show.verdict).toEqual({
      title: 'Every cell is filled',
      detail: '1 snake on 100% of the board at tick 1',
      isTriumph: true,
    });
    expect(show.summary).toBe('Colony at tick 1: 1 snake on 5 cells of a 5 by 1 board, 0 stuck.');
  });
});

test('jumps go from division to division, played yet or not', () => {
  const show = at(0);
  const [first, second] = [jump(show, 1), jump(show, 1)];
  expect([first.figures.length, second.figures.length]).toEqual([4, 5]);
  expect(second.highlights.map(({ type }) => type)).toContain('divided');
  expect([-1, -1, 1].map((direction) => jump(show, direction as 1 | -1).tick)).toEqual([
    first.tick,
    0,
    first.tick,
  ]);
});

describe('following', () => {
  test('picks the snake on a cell, and nobody on an empty one', () => {
    const show = at(5);
    show.select(show.picture.figures[2].cells[1]);
    expect(show.subject).toMatchObject({ id: 2, age: 5 });
    show.select(show.picture.food);
    expect(show.subject).toBeUndefined();
  });

  test('cycles through every snake in both directions', () => {
    const show = at(0);
    const ids = ([1, 1, 1, 1, -1] as const).map((direction) => {
      show.followNext(direction);
      return show.subject?.id;
    });
    expect(ids).toEqual([0, 1, 2, 0, 2]);
  });

  test('loses a snake before its birth, and finds it again after', () => {
    const show = at(0);
    const { tick } = jump(show, 1);
    show.follow(3);
    expect(goTo(show, tick - 1).subject).toBeUndefined();
    expect(goTo(show, tick + 2).subject).toMatchObject({ id: 3, age: 2 });
  });
});

describe('the inspector', () => {
  function inspect(show: ColonyShow) {
    show.inspect();
    show.update(ample(), 10);
  }

  test('replays within each frame’s budget, and keeps the steps asked for meanwhile', () => {
    const [hurried, patient] = [at(30), at(30)];
    inspect(patient);
    patient.inspection?.goTo(2);
    hurried.inspect();
    hurried.inspection?.goTo(2);
    hurried.update(tight(1), 10);
    expect(hurried.search).toBeUndefined();
    for (let frame = 0; frame < 40; frame++) hurried.update(tight(1), 10);
    expect(hurried.search?.closed).toHaveLength(2);
    expect(hurried.search).toEqual(patient.search);
  });

  test.each(['astar', 'cooperative'] as const)(
    'steps through the very search that %s used',
    (ai) => {
      const show = at(0, ai);
      let inspected = 0;
      for (let tick = 1; tick <= 80; tick++) {
        goTo(show, tick).followHunter();
        inspect(show);
        const { inspection, subject } = show;
        if (!inspection) continue;
        inspected++;
        inspection.goTo(Infinity);
        expect(inspection.state?.closed.map(({ cell }) => cell)).toEqual(subject?.plan?.explored);
      }
      expect(inspected).toBeGreaterThan(40);
    },
  );

  test('always closes an open cell of least f, reached in g moves', () => {
    const show = at(1);
    inspect(show);
    const { inspection } = show;
    if (!inspection) throw new Error('The first turn of astar is a search.');
    expect(inspection.length).toBeGreaterThan(1);
    while (inspection.step < inspection.length) {
      const open = inspection.state?.open ?? [];
      inspection.goTo(inspection.step + 1);
      const [node] = inspection.state?.closed.slice(-1) ?? [];
      expect(open).toContainEqual(node);
      expect(node.g + node.h).toBe(Math.min(...open.map(({ g, h }) => g + h)));
      expect(wayBack(node)).toHaveLength(node.g + 1);
    }
  });

  test('leaves the game as it would have been, and closes when time moves', () => {
    const show = at(30);
    inspect(show);
    expect(show.search).toBeDefined();
    expect(goTo(show, 90).picture).toEqual(at(90).picture);
    expect(show.search).toBeUndefined();
  });

  test('does not open for a snake that did not search', () => {
    const show = at(5, 'greedy');
    inspect(show);
    expect(show.subject).toBeDefined();
    expect(show.inspection).toBeUndefined();
  });
});
