import type { ChargeSheet } from './charge-sheet';
import { type Fate, growthOf, isStill } from './match';
import type { Packed } from './state';

/** The food of a state, and the id of the snake on each of its points. */
export interface Scene {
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
  /** The snakes that moved in the tick of such a meal, and so may have eaten the next food unseen. */
  private readonly mayHaveEaten = new Set<number>();

  constructor(private readonly sheet: ChargeSheet) {}

  /** Judges a tick, from the states before and after it and what became of each snake. */
  judge(before: Scene, after: Scene, fates: readonly Fate[]): void {
    const food = openFoodOf(before);
    // Once the food is reached, missing or hidden, another may fall and be eaten unseen.
    const mayEatUnseen = food === undefined || after.covered.has(food);
    const changed = fates.filter((fate) => !isStill(fate));
    if (changed.some((fate) => growthOf(fate) > 0)) this.lastMeal = after.tick;

    const unfed = changed.filter((fate) => !this.growsLate(fate) && growthOf(fate) > 0);
    const eater = unfed.find((fate) => hasHeadOn(fate, before.food));
    for (const fate of unfed) if (fate !== eater) this.judgeGrowth(fate, before, mayEatUnseen);
    // An eater that may be growing from an unseen meal may have this one still to grow from.
    const mayGrowLater = eater !== undefined && this.mayHaveEaten.has(eater.snake.id);
    for (const { snake } of changed) {
      if (mayGrowLater) this.mayHaveEaten.add(snake.id);
      else this.mayHaveEaten.delete(snake.id);
    }

    if (food === undefined) this.judgeHiddenFood(before, after);
    else if (!eater) this.judgeUneatenFood(food, after, changed, unfed);
  }

  /** Whether a snake now grows from the meal of its last move. If it should and does not, it fouls. */
  private growsLate(fate: Fate): boolean {
    const meal = this.undigested.get(fate.snake.id);
    if (!meal) return false;
    this.undigested.delete(fate.snake.id);
    if (growthOf(fate) <= 0) {
      this.chargeCrossing(meal);
      return false;
    }
    this.sheet.note('A snake grows one move after its meal');
    return true;
  }

  private judgeGrowth(fate: Fate, before: Scene, mayEatUnseen: boolean): void {
    const { id } = fate.snake;
    // Two heads on one food are an overlap.
    if (hasHeadOn(fate, before.food)) return;
    if (mayEatUnseen || this.mayHaveEaten.has(id)) {
      this.sheet.note('A snake grows where the log never showed food');
      return;
    }
    const point = fate.bodies[0][0];
    this.sheet.foul({
      key: `length ${id}`,
      point,
      deed: 'a snake grows with no food',
      snakes: [id],
    });
  }

  /** One state proves nothing, as a program may print before it replaces an eaten food. */
  private judgeHiddenFood({ food, tick }: Scene, after: Scene): void {
    if (food === undefined || after.food !== food || !after.covered.has(food)) return;
    this.sheet.foul({
      key: `food ${food}`,
      point: food,
      deed: 'the food stays under a snake',
      tick,
    });
  }

  private judgeUneatenFood(
    food: Packed,
    after: Scene,
    changed: readonly Fate[],
    unfed: readonly Fate[],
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
      const snakes = unfed.map(({ snake }) => snake.id);
      const deed = 'the food leaves this cell uneaten';
      this.sheet.foul({ key: `moved ${food}`, point: food, deed, snakes });
    }
  }

  private chargeCrossing({ tick, food }: Meal, snakes?: number[]): void {
    const deed = 'a snake crosses the food and does not grow';
    this.sheet.foul({ key: `food ${food}`, point: food, deed, tick, snakes });
  }
}

/** The food of a state, unless it has none or a snake lies on it. */
function openFoodOf({ food, covered }: Scene): Packed | undefined {
  return food !== undefined && covered.has(food) ? undefined : food;
}

function hasHeadOn({ bodies }: Fate, food: Packed | undefined): boolean {
  return bodies.some(([head]) => head === food);
}
