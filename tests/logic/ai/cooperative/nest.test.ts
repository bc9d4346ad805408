import { describe, expect, test } from 'vitest';
import { Field } from '../../../../src/logic/ai/cooperative/field';
import { Lanes } from '../../../../src/logic/ai/cooperative/lanes';
import { Nest } from '../../../../src/logic/ai/cooperative/nest';
import { PICKY_CELLS } from '../../../../src/logic/ai/cooperative/tuning';
import { Board, type TailRule } from '../../../../src/logic/core/board';
import { drawnColony, rowsOf } from '../../../support/drawn-board';
import { played, reasons } from './games';

/** A field from a drawing in which `#` is nest, and the cells that have any other mark. */
function drawnField(drawing: string, tail: TailRule = 'vacates') {
  const rows = rowsOf(drawing);
  const board = new Board({ width: rows[0].length, height: rows.length }, tail);
  const marked = (wanted: string) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) => (mark === wanted ? [board.grid.cellAt(x, y)] : [])),
    );
  const field = new Field(board);
  field.set(marked('#'), false);
  return { field, marked };
}

describe('the field', () => {
  const canSpare = (drawing: string, isCrowded = false) => {
    const { field, marked } = drawnField(drawing);
    field.isCrowded = isCrowded;
    return field.canSpare(marked('o'));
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
      # # # # .`);
    expect([field.area, field.edge]).toEqual([7, 12]);
    field.set(marked('#'), true);
    expect([field.area, field.edge]).toEqual([15, 16]);
  });
});

describe('rooms', () => {
  const sizesAt = (drawing: string, tail?: TailRule) => {
    const { field, marked } = drawnField(drawing, tail);
    const sizes = field.roomsAt(marked('c')[0]).map(({ length }) => length);
    return [...new Set(sizes)].sort();
  };

  test('an open corner takes a snake of 4', () => {
    expect(sizesAt(`c${'.'.repeat(8)}${'\n.........'.repeat(8)}`, 'solid')).toEqual([4]);
  });

  test('a bay of 3 takes a snake of 6, and in a small field one of 7 too', () => {
    const bay = (depth: number) => `c..${'\n...'.repeat(depth)}`;
    expect(sizesAt(bay(PICKY_CELLS))).toEqual([6]);
    expect(sizesAt(bay(PICKY_CELLS), 'solid')).toEqual([6]);
    expect(sizesAt(bay(4))).toEqual([6, 7]);
  });

  test('a dead end takes any snake that fits it, head first', () => {
    expect(
      sizesAt(`
      c . . . . . .
      # # # # # . .`),
    ).toEqual([4, 5]);
  });
});

describe('retiring', () => {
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
    const game = played(crowded.replace(/(\. ){9}\*/, '> > > > D . . . . *'), 1);
    expect(reasons(game).map((errand) => errand === 'nesting')).toEqual([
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
    const { world, turns } = played(crowded.replace(/(\. ){9}\*/, '> > > > D . . . . *'), 8, tail);
    const points = world.snakes[0].cells().map((cell) => world.board.grid.pointOf(cell).join());
    expect(points.sort()).toEqual(['0,0', '0,1', '1,0', '1,1']);
    expect([turns[0].plan.reason.kind, turns[0].plan.move]).toEqual(['asleep', move]);
  });
});

describe('the nest', () => {
  function drawnNest(drawing: string, tail?: TailRule) {
    const { world } = drawnColony(drawing, tail);
    const nest = new Nest(world, new Lanes(world));
    return { world, nest, sleepers: () => world.snakes.map(({ id }) => nest.has(id)) };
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
    nest.wakeNearFood();
    expect(sleepers()).toEqual([false, false, false]);
  });
});
