import type { Grid } from '../../core/grid';
import type { Findings } from '../findings';
import { BIRTH_SIZE, DIVISION_SIZE, NO_PARENT } from '../world';
import { type Fate, fatesOf, growthOf } from './match';
import type { StateLine } from './parse';
import { type Body, type LogSnake, type Packed, SIDES, unpack } from './state';

type Snake = LogSnake<Packed>;

/** Judges a log state by state, and keeps only the last. What two states cannot prove is no foul. */
export class LogReferee {
  tick = -1;
  food: Packed | undefined;
  /** In the order of their line. */
  snakes: readonly Snake[] = [];
  /** The last tick in which a snake grew, and the last in which one changed at all. */
  lastMeal = 0;
  lastMove = 0;
  private nextId = 0;
  /** The id of the snake on each point, in this state and in the one before. */
  private covered = new Map<Packed, number>();
  private wasCovered = new Map<Packed, number>();
  /** The keys of the fouls in the same two states, by which a lasting foul counts once. */
  private keys = new Set<string>();
  private oldKeys = new Set<string>();

  constructor(
    readonly grid: Grid,
    readonly findings: Findings,
  ) {}

  /** Takes the next state. */
  judge({ food, bodies }: StateLine): void {
    const wasStill = this.lastMove < this.tick;
    this.tick++;
    if (wasStill) this.note('The game goes on after a tick in which nothing moved');
    [this.wasCovered, this.covered] = [this.covered, new Map()];
    [this.oldKeys, this.keys] = [this.keys, new Set()];
    // One state proves nothing, as a program may print before it replaces an eaten food.
    const stays = food !== undefined && food === this.food && this.wasCovered.has(food);
    if (stays && bodies.some((body) => body.includes(food))) {
      this.foul(`food ${food}`, food, 'the food stays under a snake', this.tick - 1);
    }
    const fates = fatesOf(this.snakes, bodies);
    this.snakes = this.snakesOf(bodies, fates);
    for (const snake of this.snakes) this.checkBody(snake);
    for (const fate of fates) this.checkFate(fate);
    this.checkFood(food, fates);
    this.food = food;
  }

  private snakesOf(bodies: readonly Body[], fates: readonly Fate[]): Snake[] {
    const { tick } = this;
    const born = (body: Body, parent: number): Snake => {
      return { id: this.nextId++, parent, bornAt: tick, meals: 0, body };
    };
    const known = new Map<Body, Snake>();
    for (const fate of fates) {
      const { id, parent, bornAt } = fate.snake;
      const meals = fate.snake.meals + Math.max(0, growthOf(fate));
      for (const body of fate.bodies) {
        const isOwn = body === fate.bodies[0];
        known.set(body, isOwn ? { id, parent, bornAt, meals, body } : born(body, id));
      }
    }
    const snakes = bodies.map((body) => known.get(body) ?? born(body, NO_PARENT));
    const [was, is] = [[...known.values()], snakes].map((all) =>
      all.filter(({ bornAt }) => bornAt < tick),
    );
    const isInOrder = was.every((snake, index) => snake === is[index]);
    if (!isInOrder) this.note('The list of snakes changes its order');
    return snakes;
  }

  private checkBody({ id, parent, bornAt, body }: Snake): void {
    if (bornAt === this.tick && bornAt > 0 && parent === NO_PARENT) {
      this.lastMove = this.tick;
      this.foul(`place ${id}`, body[0], 'a snake appears from nowhere');
    }
    if (body.length < BIRTH_SIZE || body.length > DIVISION_SIZE) {
      this.foul(`length ${id}`, body[0], `a snake has a length of ${body.length}, not 4 to 8`);
    }
    body.forEach((point, index) => {
      if (!this.isOnBoard(point)) this.foul(`off ${id}`, point, 'a snake is off the board');
      if (this.covered.has(point)) {
        const who =
          this.covered.get(point) === id ? 'a snake lies on itself' : 'two snakes overlap';
        this.foul(`overlap ${point}`, point, who);
      }
      this.covered.set(point, id);
      const step = (body[index + 1] ?? point) - point;
      if (step === 0 || SIDES.includes(step)) return;
      this.foul(`place ${id}`, point, `a snake has a gap from here to ${unpack(point + step)}`);
    });
  }

  private checkFate({ snake: { id, body: was }, bodies, isExact }: Fate): void {
    const [body] = bodies;
    const isWhole = bodies.length === 1 && body.length === was.length;
    if (isExact && isWhole && body[0] === was[0]) {
      const isFree = (point: Packed): boolean =>
        this.isOnBoard(point) && !this.covered.has(point) && !this.wasCovered.has(point);
      const canMove = SIDES.some((step) => isFree(was[0] + step));
      if (canMove) this.note('A snake waits though it could move');
      return;
    }
    this.lastMove = this.tick;
    if (!body) return this.foul(`place ${id}`, was[0], 'a snake vanishes');
    if (isExact) {
      if (isWhole || body.length !== DIVISION_SIZE) return;
      return this.note('A snake reaches 8 cells and does not divide at once');
    }
    if (isWhole) return this.foul(`place ${id}`, body[0], 'a snake jumps here');
    const lengths = bodies.map(({ length }) => length).join(' and ');
    const deed =
      bodies.length > 1
        ? `divides into ${lengths}, which are not a front four and a reversed rear four`
        : `changes to ${lengths}, in a way that no move or meal gives`;
    this.foul(`length ${id}`, body[0], `a snake of length ${was.length} ${deed}`);
  }

  private checkFood(next: Packed | undefined, fates: readonly Fate[]): void {
    if (next !== undefined && !this.isOnBoard(next)) {
      this.foul(`off food ${next}`, next, 'the food is off the board');
    }
    const { food } = this;
    // Once the food is reached, missing or hidden, another may fall and be eaten unseen.
    const isShown = food !== undefined && !this.wasCovered.has(food);
    const isReached = isShown && this.covered.has(food);
    let isEaten = false;
    for (const fate of fates.filter((fate) => growthOf(fate) > 0)) {
      this.lastMeal = this.tick;
      if (fate.bodies.some(([head]) => head === food)) isEaten = true;
      else if (!isShown || isReached) this.note('A snake grows where the log never showed food');
      else this.foul(`length ${fate.snake.id}`, fate.bodies[0][0], 'a snake grows with no food');
    }
    if (!isShown || isEaten) return;
    if (isReached) this.foul(`food ${food}`, food, 'a snake crosses the food and does not grow');
    else if (next !== food) this.foul(`moved ${food}`, food, 'the food leaves this cell uneaten');
  }

  private isOnBoard(point: Packed): boolean {
    return this.grid.contains(...unpack(point));
  }

  private foul(key: string, point: Packed, deed: string, tick = this.tick): void {
    const isKnown = this.keys.has(key) || this.oldKeys.has(key);
    this.keys.add(key);
    if (isKnown) return;
    const cell = unpack(point);
    this.findings.addFoul({ tick, cell, message: `Tick ${tick}, cell ${cell}: ${deed}.` });
  }

  private note(kind: string): void {
    this.findings.addNote(kind, `tick ${this.tick}`);
  }
}
