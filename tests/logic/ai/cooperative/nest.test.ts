import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FloorPlan } from '../../../../src/logic/ai/cooperative/floor-plan';
import { goHome } from '../../../../src/logic/ai/cooperative/homing';
import { callToRooms } from '../../../../src/logic/ai/cooperative/retirement';
import { wakeAround, wakeNearFood } from '../../../../src/logic/ai/cooperative/waking';
import { Grid } from '../../../../src/logic/core/grid';
import { written } from '../../../support/colonies';
import { drawnMeans } from './drawn-means';
import { rowsOf } from '../../../support/drawn-board';

describe('the floor plan', () => {
  test('letters its rooms from the outside in, round the hall', () => {
    const grid = new Grid({ width: 7, height: 7 });
    const plan = new FloorPlan(grid);
    const rows = Array.from({ length: 7 }, () => Array(7).fill('.'));
    plan.outsideIn.forEach((room, rank) => {
      for (const cell of plan.room(room).ring) {
        rows[grid.yOf(cell)][grid.xOf(cell)] = 'abcdefgh'[rank];
      }
    });
    expect(rows.map((row) => row.join(''))).toEqual(
      rowsOf(`
      f f h h h c c
      f f h h h c c
      g g . . . e e
      g g . . . e e
      g g . . . e e
      b b d d d a a
      b b d d d a a`),
    );
  });

  test('covers any board but for its hall, and never puts a room before one behind it', () => {
    const side = fc.integer({ min: 2, max: 30 });
    fc.assert(
      fc.property(side, side, (width, height) => {
        const plan = new FloorPlan(new Grid({ width, height }));
        const rooms = [...plan.outsideIn];
        const hall = (2 + (width % 2)) * (2 + (height % 2));
        expect(new Set(rooms.flatMap((room) => plan.room(room).ring)).size).toBe(
          width * height - hall,
        );
        const isInOrder = rooms.every((room, rank) =>
          plan.behind(room).every((outer) => rooms.indexOf(outer) < rank),
        );
        expect(isInOrder).toBe(true);
      }),
      { seed: 1 },
    );
  });
});

const TOP_LEFT = 0;
const corners = ({ nest, world }: ReturnType<typeof drawnMeans>) =>
  written(
    world,
    nest
      .vacancies(world.snakes.filter((snake) => !world.board.canMove(snake)))
      .map(({ ring }) => ring[0])
      .sort((a, b) => a - b),
  );

describe('vacancies', () => {
  test('begin in the corners', () => {
    expect(
      corners(
        drawnMeans(`
      . . . . . .
      . . . . . .
      > > > A . .
      . . . . * .
      . . . . . .
      . . . . . .`),
      ),
    ).toBe('0,0 4,0 0,4 4,4');
  });

  test('skip a room under a stuck snake', () => {
    expect(
      corners(
        drawnMeans(
          `
      A < B < < <
      > ^ . . . .
      . . . . . .
      . . . . * .
      . . . . . .
      . . . . . .`,
          'solid',
        ),
      ),
    ).toBe('4,0 0,4 4,4');
  });
});

describe('retiring', () => {
  const calls = (drawing: string) => {
    const { world, nest } = drawnMeans(drawing);
    return callToRooms(world, nest, world.snakes, []).map(({ snake, room }) => [
      snake.id,
      written(world, [room.ring[0]]),
    ]);
  };

  test('waits until snakes cover more than a quarter of the board, then calls the nearest', () => {
    const board = `
      . . A < < <
      . . . . . .
      . . > > > B
      . . . * . .
      X X X X . .
      . . . . . .`;
    expect(calls(board.replace('X X X X', '. . . .'))).toEqual([]);
    expect(calls(board.replace('X X X X', '> > > C'))).toEqual([[2, '4,4']]);
  });

  test('never calls the last snake', () => {
    expect(
      calls(`
      > > > A
      * . . .`),
    ).toEqual([]);
  });

  const approach = `
    . . . . . .
    . . A < < <
    . . . . . .
    . . . . . *`;

  test('a snake takes its room by holding a loop round it', () => {
    const means = drawnMeans(approach);
    const room = means.nest.plan.room(TOP_LEFT);
    const plan = goHome(means, means.a, room);
    expect(plan?.held.toSorted()).toEqual(room.ring.toSorted());
    expect(means.nest.fieldArea).toBe(20);
  });

  test('with a solid tail, it comes to rest with its head in the corner', () => {
    const means = drawnMeans(approach, 'solid');
    const room = means.nest.plan.room(TOP_LEFT);
    const plan = goHome(means, means.a, room);
    expect(plan?.route.at(-1)).toBe(means.at(0, 0));
    expect(plan?.tailRoute).toEqual([]);
  });
});

describe('waking', () => {
  function nested(drawing: string) {
    const means = drawnMeans(drawing);
    means.nest.moveIn(means.a.id, means.nest.plan.room(TOP_LEFT));
    means.lanes.hold(means.a.id, means.loops.forBody(means.a.id, means.a.cells()));
    return means;
  }

  test('fetches a snake that borders the food’s pocket', () => {
    const { world, lanes, nest } = nested(`
      v < . *
      > A . .`);
    wakeNearFood(world, lanes, nest);
    expect(nest.fieldArea).toBe(8);
  });

  test('moves a snake that shuts in a stuck one, if it has a way out itself', () => {
    const { world, lanes, nest, b } = nested(`
      v < B < < <
      A ^ C < < <
      . . . * . .`);
    expect(world.board.canMove(b)).toBe(false);
    wakeAround(world, lanes, nest, b);
    expect(nest.homeOf(0)).toBeUndefined();
  });
});
