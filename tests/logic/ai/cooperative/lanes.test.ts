import { describe, expect, test } from 'vitest';
import { cooperative } from '../../../../src/logic/ai/cooperative/cooperative';
import { Lane } from '../../../../src/logic/ai/cooperative/lane';
import { Lanes } from '../../../../src/logic/ai/cooperative/lanes';
import { Loops } from '../../../../src/logic/ai/cooperative/loops';
import type { TailRule } from '../../../../src/logic/core/board';
import { firstPlan } from '../../../support/colonies';
import { draw, drawnColony, rowsOf } from '../../../support/drawn-board';

function drawnLanes(drawing: string, tail?: TailRule) {
  const { world } = drawnColony(drawing, tail);
  const lanes = new Lanes(world);
  const at = (x: number, y: number) => world.board.grid.cellAt(x, y);
  return { world, lanes, loops: new Loops(world, lanes), at };
}

/** The board with the loop that snake A would hold where it lies. */
function loopOn(drawing: string, tail?: TailRule) {
  const { world, loops } = drawnLanes(drawing, tail);
  const [way] = loops.after(world.snakes[0], []);
  return way.length > 0 ? draw(world, way) : undefined;
}

describe('finding a loop', () => {
  test('a straight snake of 4 needs two cells, or three with a solid tail', () => {
    const drawing = `
      > > > A *
      . . . . .`;
    expect(loopOn(drawing)?.[1]).toBe('..oo.');
    expect(loopOn(drawing, 'solid')?.[1]).toBe('.ooo.');
  });

  test('a coiled snake needs none', () => {
    expect(
      loopOn(`
      v < *
      > A .`),
    ).toEqual(['v<*', '>A.']);
  });

  test('from a corridor, the lane leads out to where there is room to turn', () => {
    expect(
      loopOn(`
      > > > A . . . *
      > > > > B . . .`),
    ).toEqual(
      rowsOf(`
      > > > A o o o *
      > > > > B o o .`),
    );
  });

  test('a loop never crosses the food', () => {
    expect(
      loopOn(`
      > > > A
      . . * .`),
    ).toBeUndefined();
  });

  test('a snake of 7 cannot turn in 2×3', () => {
    expect(
      loopOn(`
      > > > > > > A . . .
      * > > > > > B . . .`),
    ).toBeUndefined();
  });
});

describe('right of way', () => {
  test('no snake loops through the cells that another holds, until it lets go', () => {
    const { world, lanes, loops } = drawnLanes(`
      * > > > A
      . . . . .
      . > > > B`);
    const [a, b] = world.snakes;
    lanes.reserve(a.id, new Lane('roaming', [], loops.after(a, [])[0]));
    expect(loops.after(b, [])[0]).toEqual([]);
    lanes.reserve(a.id, undefined);
    expect(loops.after(b, [])[0]).toHaveLength(5);
  });

  test('a snake lets go of its route as it walks, and then goes round its loop', () => {
    const { lanes, at } = drawnLanes(`
      > > > A . . . .
      * . . . . . . .`);
    const loop = [at(6, 0), at(7, 0), at(7, 1), at(6, 1), at(6, 0)];
    let lane = new Lane('roaming', [at(4, 0), at(5, 0), at(6, 0)], loop);
    const walked = Array.from({ length: 8 }, () => {
      lane = lane.onward();
      const next = lane.nextCell;
      lanes.advance(0, lane);
      return next;
    });
    expect(walked).toEqual([at(4, 0), at(5, 0), ...loop, at(7, 0)]);
    expect(new Set(walked.filter((cell) => lanes.owner(cell) === 0))).toEqual(new Set(loop));
  });

  test('a snake with no loop in reach takes the move with most room', () => {
    const { plan } = firstPlan(
      cooperative,
      `
      . A . . . . . . . . . . . . . . . . . . * . . . . . . .
      B ^ C < < < D < < < < < < E < < < < < < F < < < < < < .
      ^ ^ < . . . . . . . . . . . . . . . . . . . . . . . . .
      ^ < . . . . . . . . . . . . . . . . . . . . . . . . . .`,
    );
    expect([plan.move, plan.purpose, plan.reserved]).toEqual(['R', 'seeking space', []]);
  });
});
