import type { Grid } from '../../core/grid';
import type { Findings } from '../findings';
import { BIRTH_SIZE, DIVISION_SIZE, NO_PARENT } from '../world';
import { FoulWriter } from './foul-writer';
import { Conventions } from './conventions';
import { type Fate, fatesOf, growthOf, isStill } from './match';
import { MealJudge, type Layout } from './meals';
import type { StateLine } from './parse';
import { type Body, type LogSnake, type Packed, SIDES, unpack } from './state';

type Snake = LogSnake<Packed>;

/**
 * Checks a log against the rules, one state after another. It keeps only the last state. What the
 * states cannot prove is no foul.
 */
export class LogReferee {
  tick = -1;
  food: Packed | undefined;
  /** In the order of their line. */
  snakes: readonly Snake[] = [];
  /** The last tick in which a snake changed at all. */
  lastMove = 0;
  /** The turns that the snakes have had: one for each snake in each tick. */
  turns = 0;
  private nextId = 0;
  /** The id of the snake on each point. */
  private covered = new Map<Packed, number>();
  /** The points that a snake lists twice in a row because it grew by doubling its tail. */
  private doubled = new Set<Packed>();
  private readonly writer: FoulWriter;
  private readonly meals: MealJudge;
  private readonly conventions = new Conventions();

  constructor(
    readonly grid: Grid,
    readonly findings: Findings,
  ) {
    this.writer = new FoulWriter(findings);
    this.meals = new MealJudge(this.writer);
  }

  /** The last tick in which a snake grew, or 0. */
  get lastMeal(): number {
    return this.meals.lastMeal;
  }

  /** Takes the next state. */
  judge(state: StateLine): void {
    const before = this.layout();
    const fates = fatesOf(this.snakes, state.bodies);
    this.conventions.observe(this.snakes, state);
    this.turns += this.snakes.length;
    this.tick++;
    this.writer.begin(this.tick);
    if (this.lastMove < before.tick) {
      this.writer.note('The game goes on after a tick in which nothing moved');
    }
    this.snakes = this.snakesOf(state.bodies, fates);
    this.food = state.food;
    this.covered = new Map();

    // A snake's first foul in a tick is the one that counts, so causes come before their effects.
    for (const fate of fates) this.checkChange(fate);
    this.doubled = this.doubledPointsOf(fates);
    for (const snake of this.snakes) this.checkSnake(snake);
    this.checkFood();
    this.meals.judge(before, this.layout(), fates);
    for (const fate of fates.filter(isStill)) this.checkWait(fate.snake, before);
  }

  /** Ends the log. If it seems to be printed in another convention, its first foul says so. */
  finish(): void {
    for (const advice of this.conventions.advice(this.grid)) this.findings.explainFirstFoul(advice);
  }

  private layout(): Layout {
    return { tick: this.tick, food: this.food, covered: this.covered };
  }

  private snakesOf(bodies: readonly Body[], fates: readonly Fate[]): Snake[] {
    const known = new Map<Body, Snake>();
    for (const fate of fates) {
      const [body, ...newborns] = fate.bodies;
      const meals = fate.snake.meals + Math.max(0, growthOf(fate));
      if (body) known.set(body, { ...fate.snake, meals, body });
      for (const newborn of newborns) known.set(newborn, this.newSnake(newborn, fate.snake.id));
    }
    const snakes = bodies.map((body) => known.get(body) ?? this.newSnake(body, NO_PARENT));
    const isOld = ({ bornAt }: Snake): boolean => bornAt < this.tick;
    const oldOrder = [...known.values()].filter(isOld);
    const isInOrder = snakes.filter(isOld).every((snake, index) => snake === oldOrder[index]);
    if (!isInOrder) this.writer.note('The list of snakes changes its order');
    return snakes;
  }

  private newSnake(body: Body, parent: number): Snake {
    return { id: this.nextId++, parent, bornAt: this.tick, meals: 0, body };
  }

  /** Checks that a move, a meal or a division explains what became of a snake. */
  private checkChange(fate: Fate): void {
    if (isStill(fate)) return;
    this.lastMove = this.tick;
    const { snake, bodies, isExact } = fate;
    const lengths = bodies.map(({ length }) => length);
    if (isExact) {
      if (lengths[0] !== DIVISION_SIZE || growthOf(fate) === 0) return;
      this.writer.note('A snake reaches 8 cells and does not divide at once');
    } else if (bodies.length === 0) {
      this.foul(snake, `place ${snake.id}`, snake.body[0], 'a snake vanishes');
    } else if (bodies.length === 1 && growthOf(fate) === 0) {
      this.foul(snake, `place ${snake.id}`, bodies[0][0], 'a snake jumps here');
    } else {
      this.foul(snake, `length ${snake.id}`, bodies[0][0], wrongChange(snake.body.length, lengths));
    }
  }

  /**
   * The points that are rightly doubled now: they were before, or a snake has just
   * grown on them.
   */
  private doubledPointsOf(fates: readonly Fate[]): Set<Packed> {
    const doubled = new Set<Packed>();
    for (const fate of fates.filter(({ isExact }) => isExact)) {
      const tailEnd = growthOf(fate) > 0 ? fate.snake.body.slice(-2) : [];
      for (const point of fate.bodies.flatMap(repeatsIn)) {
        if (this.doubled.has(point)) doubled.add(point);
        else if (tailEnd.includes(point)) {
          doubled.add(point);
          this.writer.note('A snake grows by doubling its tail');
        }
      }
    }
    return doubled;
  }

  private checkSnake(snake: Snake): void {
    const { id, parent, bornAt, body } = snake;
    if (bornAt === this.tick && bornAt > 0 && parent === NO_PARENT) {
      this.lastMove = this.tick;
      this.foul(snake, `place ${id}`, body[0], 'a snake appears from nowhere');
    }
    if (body.length < BIRTH_SIZE || body.length > DIVISION_SIZE) {
      this.foul(
        snake,
        `length ${id}`,
        body[0],
        `a snake has a length of ${body.length}, not 4 to 8`,
      );
    }
    body.forEach((point, index) => {
      if (!this.isOnBoard(point)) this.foul(snake, `off ${id}`, point, 'a snake is off the board');
      if (point !== body[index - 1] || !this.doubled.has(point)) this.cover(snake, point);
      const next = body[index + 1] ?? point;
      if (next === point || SIDES.includes(next - point)) return;
      this.foul(snake, `place ${id}`, point, `a snake has a gap from here to ${unpack(next)}`);
    });
  }

  private cover(snake: Snake, point: Packed): void {
    const other = this.covered.get(point);
    this.covered.set(point, snake.id);
    if (other === undefined) return;
    const deed = other === snake.id ? 'a snake lies on itself' : 'two snakes overlap';
    const snakes = [other, ...this.answerableFor(snake)];
    this.writer.foul({ key: `overlap ${point}`, point, deed, snakes });
  }

  private checkFood(): void {
    const { food } = this;
    if (food === undefined || this.isOnBoard(food)) return;
    this.writer.foul({ key: `off food ${food}`, point: food, deed: 'the food is off the board' });
  }

  private checkWait({ body: [head] }: Snake, before: Layout): void {
    const isFree = (point: Packed): boolean =>
      this.isOnBoard(point) && !this.covered.has(point) && !before.covered.has(point);
    const canMove = SIDES.some((step) => isFree(head + step));
    if (canMove) this.writer.note('A snake waits though it could move');
  }

  private isOnBoard(point: Packed): boolean {
    return this.grid.contains(...unpack(point));
  }

  private foul(snake: Snake, key: string, point: Packed, deed: string): void {
    this.writer.foul({ key, point, deed, snakes: this.answerableFor(snake) });
  }

  /** The id of a snake, and in the tick of its birth that of its parent too. */
  private answerableFor({ id, parent, bornAt }: Snake): number[] {
    return bornAt === this.tick && parent !== NO_PARENT ? [id, parent] : [id];
  }
}

/** The points that a body lists twice in a row. */
function repeatsIn(body: Body): Packed[] {
  return body.filter((point, index) => point === body[index - 1]);
}

function wrongChange(length: number, newLengths: readonly number[]): string {
  const snake = `a snake of length ${length}`;
  const sizes = newLengths.join(' and ');
  if (newLengths.length > 1) {
    return `${snake} divides into ${sizes}, which are not a front four and a reversed rear four`;
  }
  const losesNewborn = length >= DIVISION_SIZE - 1 && newLengths[0] === BIRTH_SIZE;
  if (losesNewborn) return `${snake} changes to ${sizes}, and no newborn appears`;
  return `${snake} changes to ${sizes}, in a way that no move or meal gives`;
}
