import { describe, expect, test } from 'vitest';
import { Colony } from '../../../src/logic/colony/rules';
import type { Direction } from '../../../src/logic/core/grid';
import { written } from '../../support/colonies';
import { draw, drawnColony, rowsOf } from '../../support/drawn-board';

const move = (colony: Colony, id: number, direction?: Direction) =>
  colony.playTurn(colony.world.snakes[id], direction);

/** The board without its food, which falls at random after a meal. */
const snakesOn = ({ world }: Colony) => draw(world).map((row) => row.replace('*', '.'));

describe("the assignment's figures", () => {
  test('move: the body follows the head', () => {
    const colony = drawnColony(`
      . . . > > A .
      > > > ^ . . *`);
    expect(move(colony, 0, 'R').type).toBe('moved');
    expect(draw(colony.world)).toEqual(
      rowsOf(`
      . . . > > > A
      . > > ^ . . *`),
    );
  });

  test('grow: the tail stays where it is', () => {
    const colony = drawnColony(`
      . . v
      . . v
      . . v
      A < <
      * . .`);
    expect(move(colony, 0, 'D').type).toBe('ate');
    expect(snakesOn(colony)).toEqual(
      rowsOf(`
      . . v
      . . v
      . . v
      v < <
      A . .`),
    );
  });

  test('divide: the newborn is the rear four, reversed', () => {
    const colony = drawnColony(`
      v . . .
      v . . .
      > > v .
      . . v .
      . . A *`);
    expect(move(colony, 0, 'R')).toMatchObject({ type: 'divided', newborn: 1 });
    expect(snakesOn(colony)).toEqual(
      rowsOf(`
      B . . .
      ^ . . .
      ^ < v .
      . . v .
      . . > A`),
    );
    expect(colony.world.snakes[1]).toMatchObject({ parent: 0, bornAt: 1, meals: 0 });
  });
});

describe('the start', () => {
  const start = (width: number, height: number, snakes = 1, seed = 1) =>
    Colony.start({ size: { width, height }, tail: 'vacates', seed, snakes }).world;

  test.each([
    [25, 25, '4,1 3,1 2,1 1,1'],
    [5, 2, '4,1 3,1 2,1 1,1'],
    [5, 1, '3,0 2,0 1,0 0,0'],
    [1, 9, '0,3 0,2 0,1 0,0'],
    [2, 3, '0,1 1,1 1,0 0,0'],
    [3, 2, '2,1 2,0 1,0 0,0'],
  ])('on %i×%i the snake lies at %s', (width, height, body) => {
    const world = start(width, height);
    expect(written(world, world.snakes[0].cells())).toBe(body);
  });

  test('further snakes lie where the seed puts them', () => {
    expect(draw(start(10, 10, 12, 5))).toEqual(draw(start(10, 10, 12, 5)));
    expect(draw(start(10, 10, 12, 5))).not.toEqual(draw(start(10, 10, 12, 6)));
    expect(start(10, 10, 12).board.covered).toBe(48);
  });

  test('over neighbouring seeds, the first food falls evenly on the empty cells', () => {
    const counts = new Map<number, number>();
    for (let seed = 0; seed < 6000; seed++) {
      const { food } = start(5, 2, 1, seed);
      counts.set(food, (counts.get(food) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });
});

describe('what a snake may do', () => {
  const coiled = `
    v < *
    > A .`;

  test('it enters the cell that its own tail leaves, unless tails are solid', () => {
    expect(move(drawnColony(coiled), 0, 'U').type).toBe('moved');
    expect(() => move(drawnColony(coiled, 'solid'), 0, 'U')).toThrow('cannot move U');
  });

  test.each(['U', 'L', 'D'] as const)(
    "it never enters a wall, itself or another's tail: %s",
    (direction) => {
      const colony = drawnColony(`
      > > > A *
      B < < < .`);
      expect(() => move(colony, 0, direction)).toThrow(`cannot move ${direction}`);
    },
  );

  test('it may not wait by choice', () => {
    expect(() => move(drawnColony(coiled), 0)).toThrow('can move, so it must');
  });

  test('a stuck snake stays, and moves again once it can', () => {
    const colony = drawnColony('> > > A > > > B . *');
    expect(move(colony, 0).type).toBe('stuck');
    move(colony, 1, 'R');
    expect(colony.endTick()).toBeUndefined();
    move(colony, 0, 'R');
    expect(draw(colony.world)).toEqual(rowsOf('. > > > A > > > B *'));
  });

  test('a later snake can eat the new food in the same tick', () => {
    const colony = drawnColony('> > > A * . B < < <');
    move(colony, 0, 'R');
    expect(move(colony, 1, 'L').type).toBe('ate');
    expect(colony.endTick()).toBe('full');
  });
});

describe('endings', () => {
  test('gridlock comes before the limit', () => {
    const colony = drawnColony('* > > > A');
    move(colony, 0);
    expect(colony.endTick(1)).toBe('gridlock');
  });

  test('starved after 40 × (width + height) ticks without a meal, which comes before the limit', () => {
    const colony = drawnColony(`
      v < *
      > A .`);
    const endings = Array.from({ length: 200 }, (_, tick) => {
      move(colony, 0, (['U', 'L', 'D', 'R'] as const)[tick % 4]);
      return colony.endTick(200);
    });
    expect(endings).toEqual([...Array(199).fill(undefined), 'starved']);
  });

  test('limit', () => {
    const colony = drawnColony('> > > A . *');
    move(colony, 0, 'R');
    expect(colony.endTick(1)).toBe('limit');
  });
});
