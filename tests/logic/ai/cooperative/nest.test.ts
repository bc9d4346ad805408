import { describe, expect, test } from 'vitest';
import { Lanes } from '../../../../src/logic/ai/cooperative/lanes';
import { Nest } from '../../../../src/logic/ai/cooperative/nest';
import { roomsAt, SIZES, smallestRoomsAt } from '../../../../src/logic/ai/cooperative/rooms';
import { wakeNearFood } from '../../../../src/logic/ai/cooperative/waking';
import { drawnColony } from '../../../support/drawn-board';
import { drawnField, played, reasons } from './games';

describe('the field', () => {
  const canSpare = (drawing: string, isCrowded = false) => {
    const { field, marked } = drawnField(drawing);
    return field.canSpare(marked('o'), { isCrowded });
  };

  test('can spare a corner', () => {
    expect(
      canSpare(`
      o o . .
      o o . .
      . . . .
      . . . .`),
    ).toBe(true);
  });

  test('cannot spare what would leave a dead end', () => {
    expect(
      canSpare(`
      o o .
      o o .
      . . .
      . . .`),
    ).toBe(false);
  });

  test('may be left with a dead end while it is crowded, but not with a longer one', () => {
    const first = `
      o o . . . . . .
      o o . . . . . .
      . . . . . . . .`;
    const second = `
      # # o o . . . .
      # # o o . . . .
      . . . . . . . .`;
    expect([canSpare(first, true), canSpare(second, true)]).toEqual([true, false]);
  });

  test('cannot spare what would cut it in two', () => {
    expect(
      canSpare(`
      o o . .
      o o . .
      . . # #
      . . # #`),
    ).toBe(false);
  });

  test('offers a nook first, and then the corners that are furthest out', () => {
    const { field, marked } = drawnField(`
      # # # # # # . . # # # #
      # # # # # # . . # # # #
      c . . . . . . . . . . c
      c . . . . . . . . . . c
      # # # # # n # # # # # #`);
    const [first, ...rest] = field.nextCorners();
    expect([first]).toEqual(marked('n'));
    expect(new Set(rest.slice(0, 4))).toEqual(new Set(marked('c')));
  });

  test('keeps count of its cells and its edge', () => {
    const { field, marked } = drawnField(`
      # # . . .
      # # . . .
      # # # # o`);
    const measure = () => [field.area, field.edge, field.rectangle()];
    expect(field.without(marked('o'), measure)).toEqual([6, 10, { width: 3, height: 2 }]);
    expect(measure()).toEqual([7, 12, undefined]);
  });
});

describe('rooms', () => {
  const sizesOf = (rooms: (readonly number[])[]) => [...new Set(rooms.map(({ length }) => length))];
  const smallestAt = (drawing: string) => {
    const { field, marked } = drawnField(drawing);
    return sizesOf(smallestRoomsAt(field, marked('c')[0], false, false));
  };
  const sizesAt = (drawing: string) => {
    const { field, marked } = drawnField(drawing);
    return sizesOf(SIZES.flatMap((size) => roomsAt(field, marked('c')[0], size)));
  };

  test('an open corner takes a snake of 4', () => {
    expect(smallestAt(`c${'.'.repeat(8)}${'\n.........'.repeat(8)}`)).toEqual([4]);
  });

  test('a bay of 3 takes a snake of 6, or among the last rooms one of 7', () => {
    const bay = `c..${'\n...'.repeat(8)}`;
    expect([smallestAt(bay), sizesAt(bay)]).toEqual([[6], [6, 7]]);
  });

  test('a dead end takes any snake that fits it, head first', () => {
    expect(
      sizesAt(`
      c . . . . . .
      # # # # # . .`),
    ).toEqual([4, 5]);
  });
});

describe('going to a room', () => {
  const crowded = `
    . . A < < < . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . > > > B . . .
    . . . . . . . . . .
    . . . > > > C . . .
    . . . . . . . . . .
    . . . . . . . . . *`;

  test('begins when the snakes cover too much of the field, with the one nearest to a corner', () => {
    expect(reasons(played(crowded, 1))).not.toContain('nesting');
    const game = played(crowded.replace(/(\. ){9}\*/, '> > > > > D . . . *'), 1);
    expect(reasons(game).map((purpose) => purpose === 'nesting')).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  test.each([
    ['vacates', 'circles in its room', expect.any(String)],
    ['solid', 'comes to rest in its room', undefined],
  ] as const)('where the tail %s, a snake %s', (tail, _, move) => {
    const { world, turns } = played(crowded.replace(/(\. ){9}\*/, '> > > > > D . . . *'), 8, tail);
    const points = world.snakes[0].cells().map((cell) => world.board.grid.pointOf(cell).join());
    expect(points.sort()).toEqual(['0,0', '0,1', '1,0', '1,1']);
    expect([turns[0].plan.reason.kind, turns[0].plan.move]).toEqual(['asleep', move]);
  });
});

describe('the nest', () => {
  function drawnNest(drawing: string) {
    const { world } = drawnColony(drawing);
    const nest = new Nest(world, new Lanes(world));
    return { world, nest, sleepers: () => world.snakes.map((snake) => nest.has(snake)) };
  }

  test('takes in snakes that wedge each other for good, but not one that may get free', () => {
    const { nest, sleepers } = drawnNest(`
      > > > A B < < < . . . .
      . > > > > > > C . . . *`);
    nest.settle();
    expect(sleepers()).toEqual([false, false, false]);

    const wedged = drawnNest('> > > A B < < < . *');
    wedged.nest.settle();
    expect(wedged.sleepers()).toEqual([true, true]);
  });

  test('wakes a sleeper by the food, and with it one whose head it shut in', () => {
    const { world, nest, sleepers } = drawnNest(`
      * v < B < < <
      . > A C < < <`);
    nest.admit(world.snakes[0]);
    nest.settle();
    expect(sleepers()).toEqual([true, true, true]);
    wakeNearFood(world, nest);
    expect(sleepers()).toEqual([false, false, false]);
    expect([nest.awake(), nest.field.area]).toEqual([world.snakes, 14]);
  });
});
