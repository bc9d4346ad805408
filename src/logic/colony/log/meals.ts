import type { FoulWriter } from './foul-writer';
import { type Fate, growthOf, isStill } from './match';
import type { Packed } from './state';

/** The food of a state, and the id of the snake on each of its points. */
export interface Layout {
  readonly tick: number;
  readonly food?: Packed;
  readonly covered: ReadonlyMap<Packed, number>;
}

/** A meal that a snake has not yet grown from. */
interface Meal {
  readonly tick: number;
  readonly food: Packed;
}

/** Judges that snakes grow when they eat, and that the food goes only when it is eaten. */
export class MealJudge {
  /** The last tick in which a snake grew. */
  lastMeal = 0;
  /** By snake id. Some programs grow a snake only with the move after its meal. */
  private readonly undigested = new Map<number, Meal>();
  /**
   * The snakes that moved in the tick of such a meal, and so may have eaten the next
   * food unseen.
   */
  private readonly mayHaveEaten = new Set<number>();

  constructor(private readonly writer: FoulWriter) {}

  /** Judges a tick, from the states before and after it and what became of each snake. */
  judge(before: Layout, after: Layout, fates: readonly Fate[]): void {
    const changed = fates.filter((fate) => !isStill(fate));
    const grown = changed.filter((fate) => growthOf(fate) > 0);
    if (grown.length > 0) this.lastMeal = after.tick;
    // Growth that no earlier meal explains needs a meal in this tick.
    const growers = grown.filter(({ snake }) => !this.undigested.has(snake.id));
    for (const fate of changed) this.digest(fate);

    const food = openFoodOf(before);
    // Once the food is reached, missing or hidden, another may fall and be eaten unseen.
    const mayEatUnseen = food === undefined || after.covered.has(food);
    for (const fate of growers) this.judgeGrowth(fate, before, mayEatUnseen);

    const eater = growers.find((fate) => hasHeadOn(fate, before.food));
    // An eater that may be growing from an unseen meal may have this one still to grow from.
    const mayGrowLater = eater !== undefined && this.mayHaveEaten.has(eater.snake.id);
    for (const { snake } of changed) {
      if (mayGrowLater) this.mayHaveEaten.add(snake.id);
      else this.mayHaveEaten.delete(snake.id);
    }

    if (food === undefined) this.judgeHiddenFood(before, after);
    else if (!eater) this.judgeFoodWithoutGrowth(food, after, changed, growers);
  }

  /** A snake that ate with its last move and did not grow must grow with this one. */
  private digest(fate: Fate): void {
    const meal = this.undigested.get(fate.snake.id);
    if (!meal) return;
    this.undigested.delete(fate.snake.id);
    if (growthOf(fate) > 0) this.writer.note('A snake grows one move after its meal');
    else this.chargeCrossing(meal);
  }

  private judgeGrowth(fate: Fate, before: Layout, mayEatUnseen: boolean): void {
    const { id } = fate.snake;
    if (hasHeadOn(fate, before.food)) return;
    if (mayEatUnseen || this.mayHaveEaten.has(id)) {
      this.writer.note('A snake grows where the log never showed food');
      return;
    }
    const point = fate.bodies[0][0];
    this.writer.foul({
      key: `length ${id}`,
      point,
      deed: 'a snake grows with no food',
      snakes: [id],
    });
  }

  /** One state proves nothing, as a program may print before it replaces an eaten food. */
  private judgeHiddenFood({ food, tick }: Layout, after: Layout): void {
    if (food === undefined || after.food !== food || !after.covered.has(food)) return;
    this.writer.foul({
      key: `food ${food}`,
      point: food,
      deed: 'the food stays under a snake',
      tick,
    });
  }

  /** No snake grew on the food. So one has still to grow from it, or it must lie where it lay. */
  private judgeFoodWithoutGrowth(
    food: Packed,
    after: Layout,
    changed: readonly Fate[],
    growers: readonly Fate[],
  ): void {
    const meal = { tick: after.tick, food };
    const eater = changed.find((fate) => hasHeadOn(fate, food));
    const coveringSnake = after.covered.get(food);
    if (eater?.isExact) {
      this.undigested.set(eater.snake.id, meal);
      for (const { snake } of changed) this.mayHaveEaten.add(snake.id);
    } else if (coveringSnake !== undefined) {
      this.chargeCrossing(meal, [coveringSnake]);
    } else if (after.food !== food) {
      const snakes = growers.map(({ snake }) => snake.id);
      const deed = 'the food leaves this cell uneaten';
      this.writer.foul({ key: `moved ${food}`, point: food, deed, snakes });
    }
  }

  private chargeCrossing({ tick, food }: Meal, snakes?: number[]): void {
    const deed = 'a snake crosses the food and does not grow';
    this.writer.foul({ key: `food ${food}`, point: food, deed, tick, snakes });
  }
}

/** The food of a state, unless it has none or a snake lies on it. */
function openFoodOf({ food, covered }: Layout): Packed | undefined {
  return food !== undefined && covered.has(food) ? undefined : food;
}

function hasHeadOn({ bodies }: Fate, food: Packed | undefined): boolean {
  return bodies.some(([head]) => head === food);
}
