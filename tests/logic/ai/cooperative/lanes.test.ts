import { describe, expect, test } from 'vitest';
import { newLane } from '../../../../src/logic/ai/cooperative/lane';
import { written } from '../../../support/colonies';
import { drawnMeans } from './drawn-means';
import { draw, rowsOf } from '../../../support/drawn-board';

/** The board with the loop that snake A would hold where it lies. */
function loopOn(drawing: string, tail?: 'solid') {
  const { world, loops, a } = drawnMeans(drawing, tail);
  const lane = loops.forBody(a.id, a.cells());
  return lane && draw(world, lane.cells);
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
  const passing = `
    * > > > A .
    . . . . . .
    . > > > B .`;

  test('no snake plans on the cells that another holds, until it lets go', () => {
    const { lanes, loops, pilot, a, b, at } = drawnMeans(passing);
    lanes.hold(a.id, loops.forBody(a.id, a.cells()));
    const [contested] = lanes.of(a.id)?.cells.filter((cell) => cell === at(4, 1)) ?? [];
    expect(pilot.venture(b, [contested], 'ranging')).toBeUndefined();
    pilot.release(a.id);
    expect(pilot.venture(b, [contested], 'ranging')?.move).toBe('U');
  });

  test('a snake lets go of its route as it walks, and keeps its loop', () => {
    const { world, lanes, pilot, a, at } = drawnMeans(`
      > > > A . . . .
      * . . . . . . .`);
    const cells = [at(4, 0), at(5, 0), at(6, 0), at(7, 0), at(7, 1), at(6, 1)];
    const plan = pilot.follow(a, newLane(cells, 3, 2), 'ranging');
    expect(written(world, plan.route)).toBe('4,0 5,0 6,0');
    expect(written(world, plan.tailRoute)).toBe('6,0 7,0 7,1 6,1 6,0');
    expect(plan.held).toEqual(cells.slice(1));
    expect(cells.filter((cell) => lanes.holder(cell) === a.id)).toEqual(plan.held);
  });

  test('a snake forced into a lane takes it from its holder', () => {
    const { lanes, pilot, a, b, at } = drawnMeans(passing);
    lanes.hold(a.id, newLane([at(4, 1), at(3, 1), at(3, 0), at(4, 0)], 0, 0));
    pilot.plunge(b, at(4, 1), 'seeking room');
    expect(lanes.of(a.id)).toBeUndefined();
    expect(lanes.isOpenTo(b.id, at(3, 1))).toBe(true);
  });
});
