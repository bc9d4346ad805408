import type { Posture, Postures } from './postures';
import { STEPS, WAITING_CELLS } from './tuning';

/** The snakes that are awake, in turn order, just before one of them moves. */
export interface Team {
  readonly snakes: readonly Posture[];
  readonly turn: number;
  /** How many of them have a turn in this tick, as a newborn has none. */
  readonly movers: number;
}

/** The search for the safest way to one food, looking so many `meals` beyond it. */
interface Quest {
  readonly food: number;
  readonly meals: number;
  /** The steps left when it began, which keep its hashes apart from those of other quests. */
  readonly start: number;
  stepsLeft: number;
  /** The least so far. */
  risk: number;
}

/** Risks that differ by less than this are the same but for rounding. */
export const ROUNDING = 1e-9;
const TRIED_SLOTS = 2 ** 14;
const MIX = 0x2c1b3c6d;

/**
 * A team's risk: the chance of food that no one can reach. That is the least over its moves, and the
 * mean over where each food may fall. For speed, moves are made and taken back in place.
 */
export class Expectimax {
  private snakes: Posture[] = [];
  private taken: boolean[] = [];
  private empty = 0;
  private mayWait = false;
  /** For each cell, the steps that were left when a head last entered it. */
  private readonly entered: number[] = [];
  /** The risk after a meal: exact when looking `meals` ahead, and a lower bound otherwise. */
  private readonly risks = new Map<number, { risk: number; meals: number }>();
  /** The hashes of the turns tried. A slot may be lost to a later one. */
  private readonly tried = new Int32Array(TRIED_SLOTS);

  /** It spends a step on each turn that it tries. With no `steps` left, its answers mean nothing. */
  constructor(
    private readonly postures: Postures,
    public steps: number,
  ) {}

  /** The risk of so many new `meals`, after the `food` if that is left. It stops counting at `bound`. */
  riskOf({ snakes, turn, movers }: Team, meals: number, bound: number, food?: number): number {
    const covered = snakes.flatMap(({ body }) => body);
    this.snakes = snakes.slice();
    this.taken = this.postures.cells.map((_, cell) => covered.includes(cell));
    this.empty = this.taken.length - covered.length;
    this.mayWait = this.empty <= WAITING_CELLS;
    return food === undefined
      ? this.mean(turn, movers, meals, bound)
      : this.least(food, turn, movers, meals, bound);
  }

  private mean(turn: number, movers: number, meals: number, bound: number): number {
    const { taken, empty, steps } = this;
    if (meals === 0 || empty === 0) return 0;
    const key = hashOf(this.snakes, turn, movers);
    const known = this.risks.get(key);
    if (known && (known.meals === meals || known.risk >= bound)) return known.risk;
    let risk = 0;
    for (let food = 0; food < taken.length && risk < bound; food++) {
      // The last meal only has to be reached, and the way to one cell shows that for many.
      if (taken[food] || (meals === 1 && this.entered[food] < steps)) continue;
      const cap = Math.min(1, (bound - risk) * empty + 2 * ROUNDING);
      risk += this.least(food, turn, movers, meals - 1, cap) / empty;
    }
    this.risks.set(key, { risk, meals: risk < bound ? meals : 0 });
    return risk;
  }

  private least(food: number, turn: number, movers: number, meals: number, risk: number): number {
    const quest: Quest = { food, meals, start: this.steps, stepsLeft: STEPS.food, risk };
    this.walk(quest, turn, movers);
    return quest.risk;
  }

  /** Tries the moves of the snake whose turn it is, depth first, and those toward the food first. */
  private walk(quest: Quest, turn: number, movers: number): void {
    const { snakes, taken } = this;
    if (turn === movers) return this.walk(quest, 0, snakes.length);
    if (!this.isUntried(quest, turn, movers)) return;
    const snake = snakes[turn];
    const tail = snake.body[snake.body.length - 1];
    const moves = this.postures.movesOf(snake);
    const distances = this.postures.distances[quest.food];
    const now = distances[snake.body[0]];
    let isStuck = true;
    for (let then = now - 1; then <= now + 1; then += 2) {
      for (let at = 0; at < moves.length && quest.risk > 0; at++) {
        const move = moves[at];
        const head = move.to.body[0];
        if (distances[head] !== then || (taken[head] && head !== tail)) continue;
        isStuck = false;
        this.entered[head] = this.steps;
        taken[tail] = head === quest.food;
        taken[head] = true;
        snakes[turn] = move.to;
        if (head !== quest.food) this.walk(quest, turn + 1, movers);
        else if (quest.meals === 0) quest.risk = 0;
        else this.eat(quest, (move.fed ??= this.postures.afterMeal(snake, head)), turn, movers);
        snakes[turn] = snake;
        taken[head] = false;
        taken[tail] = true;
      }
    }
    if (isStuck && (this.mayWait || snake.id < 0)) this.walk(quest, turn + 1, movers);
  }

  /** Spends a step on a turn, unless the quest has tried it or there is no step left. */
  private isUntried(quest: Quest, turn: number, movers: number): boolean {
    const hash = hashOf(this.snakes, turn, movers, quest.start);
    if (this.tried[hash % TRIED_SLOTS] === hash || quest.stepsLeft-- <= 0) return false;
    this.tried[hash % TRIED_SLOTS] = hash;
    return --this.steps > 0;
  }

  private eat(quest: Quest, fed: Posture[], turn: number, movers: number): void {
    this.snakes[turn] = fed[0];
    if (fed.length > 1) this.snakes.push(fed[1]);
    this.empty--;
    quest.risk = Math.min(quest.risk, this.mean(turn + 1, movers, quest.meals, quest.risk));
    this.empty++;
    if (fed.length > 1) this.snakes.pop();
  }
}

/** Two teams that share a hash can hide a way or make a risk wrong, but never a script illegal. */
export function hashOf(snakes: readonly Posture[], turn: number, movers: number, salt = 0): number {
  let hash = Math.imul(256 * salt + (turn < movers ? 16 * turn + movers : snakes.length), MIX);
  for (let at = 0; at < snakes.length; at++) hash = Math.imul(hash + snakes[at].id, MIX);
  return Math.imul(hash ^ (hash >>> 15), 0x297a2d39) >>> 2;
}
