import { expect, test } from 'vitest';
import { cooperative } from '../../../../src/logic/ai/cooperative/cooperative';
import { SURE_FIELDS } from '../../../../src/logic/ai/cooperative/tuning';
import type { FoodSupply } from '../../../../src/logic/colony/food';
import { Colony, type ColonyState } from '../../../../src/logic/colony/rules';
import { BIRTH_SIZE, hunger, type World } from '../../../../src/logic/colony/world';
import { TAIL_RULES, type TailRule } from '../../../../src/logic/core/board';
import { type Cell, Grid, type Size } from '../../../../src/logic/core/grid';
import { draw } from '../../../support/drawn-board';

/** A game between two ticks. */
interface Saved {
  readonly state: ColonyState;
  readonly memory?: Int32Array;
}

/** Thrown by a supply that has run out of the foods chosen for it. */
class FoodNeeded extends Error {
  constructor(readonly emptyCells: Cell[]) {
    super();
  }
}

function supplyOf(foods: readonly Cell[]): FoodSupply {
  return ({ board, food }) => {
    const { grid } = board;
    if (foods.length > 0) return { point: grid.pointOf(foods[0]), rest: supplyOf(foods.slice(1)) };
    throw new FoodNeeded(grid.cells().filter((cell) => board.isEmpty(cell) && cell !== food));
  };
}

/** Plays one tick under the real rules, and says whether the snakes that moved all called the win sure. */
function playTick({ state, memory }: Saved, foods: readonly Cell[]) {
  const colony = new Colony({ ...state, supply: supplyOf(foods) });
  const steering = cooperative(colony.world, memory);
  const kinds = new Set<string>();
  steering.beginTick?.();
  for (const snake of colony.world.snakes.slice()) {
    const { move, reason } = steering.plan(snake);
    if (move && !colony.world.board.isFull) kinds.add(reason.kind);
    colony.playTurn(snake, move);
  }
  const ending = colony.endTick();
  const saved = { state: colony.save(), memory: steering.save?.() };
  const isSure = kinds.size === 1 && kinds.has('sure win');
  return { isSure, ending, world: colony.world, saved };
}

/** The outcome of the next tick for every way that the food can fall in it. */
function everyTickAfter(saved: Saved, foods: Cell[] = []): ReturnType<typeof playTick>[] {
  try {
    return [playTick(saved, foods)];
  } catch (error) {
    if (!(error instanceof FoodNeeded)) throw error;
    return error.emptyCells.flatMap((cell) => everyTickAfter(saved, [...foods, cell]));
  }
}

/** Every way for a snake of this length to lie on an empty board. */
function everyBody(grid: Grid, length: number): Cell[][] {
  if (length === 1) return grid.cells().map((cell) => [cell]);
  return everyBody(grid, length - 1).flatMap((body) =>
    grid
      .neighbours(body[0])
      .filter((cell) => grid.contains(...grid.pointOf(cell)) && !body.includes(cell))
      .map((cell) => [cell, ...body]),
  );
}

/** One newborn snake in every posture, with the first food on every empty cell. */
function everyStart(size: Size, tail: TailRule): Saved[] {
  const grid = new Grid(size);
  return everyBody(grid, BIRTH_SIZE).flatMap((body) => {
    const position = { size, snakes: [body.map((cell) => grid.pointOf(cell))] };
    const foods = grid.cells().filter((cell) => !body.includes(cell));
    return foods.map((food) => ({ state: Colony.from(position, tail, supplyOf([food])).save() }));
  });
}

/** All that decides how a game goes on. */
const keyOf = (world: World, { memory }: Saved) =>
  `${world.snakes.map((snake) => snake.cells()).join(' ')} ${world.food} ${hunger(world)} ${memory}`;

const CASES = TAIL_RULES.flatMap((tail) => SURE_FIELDS.map((size) => ({ ...size, tail })));

test.each(CASES)(
  'once a win is called sure in $width×$height with tail $tail, every fall of the food fills it',
  ({ tail, ...size }) => {
    const starts = everyStart(size, tail).map((start) => everyTickAfter(start));
    const sureStarts = starts.filter((ticks) => ticks.every(({ isSure }) => isSure));
    expect(sureStarts.length / starts.length).toBeGreaterThan(0.9);

    const seen = new Set<string>();
    const failures: string[][] = [];
    const open = starts.flat().filter(({ isSure }) => isSure);
    for (let tick = open.pop(); tick; tick = open.pop()) {
      const { isSure, ending, world, saved } = tick;
      if (!isSure || (ending && ending !== 'full')) failures.push(draw(world));
      const key = keyOf(world, saved);
      if (!ending && !seen.has(key)) open.push(...everyTickAfter(saved));
      seen.add(key);
    }
    expect(failures).toEqual([]);
  },
  600_000,
);
