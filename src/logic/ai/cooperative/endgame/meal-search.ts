import type { Cell } from '../../../core/grid';
import {
  BAD_FOODS,
  MEALS_AHEAD,
  MEALS_COMPARED,
  SAFE_RISK,
  MOST_VISITS,
  TIGHT_CELLS,
  WAITING_MEALS,
} from '../tuning';
import { Risks, ROUNDING } from './risk';
import type { RoomSearch } from './room-search';
import type { Meal, Posture, State, States } from './states';
import { Walk, type Way } from './walk';

/** One way to eat the food, with the walk that found it. */
interface FoundMeal extends Meal {
  readonly walk: Walk;
  /** How many states the walk had visited by then. Fewer mean a quicker meal. */
  readonly visits: number;
}

/**
 * Chooses how the snakes eat one food. Safety comes first. Among safe meals, the best is the one
 * after which a snake is likeliest to get into a room.
 *
 * In a large field there will be many more chances for that, so it only looks at the snakes' sizes.
 * In a tight field it tries every cell on which the next food may fall.
 */
export class MealSearch {
  /** Whether the field is so small that few chances are left to fill a room. */
  private readonly isTight: boolean;
  /** How many meals are left after this one. */
  private readonly mealsLeft: number;
  private readonly risks: Risks;

  constructor(
    private readonly states: States,
    private readonly start: State,
    private readonly food: Cell,
    private readonly rooms: RoomSearch,
  ) {
    this.isTight = states.cells.length <= TIGHT_CELLS;
    this.mealsLeft = states.emptyCells(start).length - 1;
    this.risks = new Risks(states, MOST_VISITS.risk, this.mealsLeft <= WAITING_MEALS);
  }

  /** The way to the best meal, or `undefined` if it finds no way to the food. */
  bestWay(): Way | undefined {
    const sizes = new Set(this.start.snakes.map(({ body }) => body.length));
    const meals = this.mostPromisingFirst([...sizes].flatMap((size) => this.mealsOf(size)));
    if (meals.length === 0) return undefined;
    const { walk, before, after } = this.bestForRooms(meals) ?? this.safest(meals);
    return [...walk.wayTo(before), after];
  }

  /** The first few ways in which a snake of this size can eat. */
  private mealsOf(size: number): FoundMeal[] {
    const { states, food } = this;
    const estimate = ({ head, body }: Posture): number =>
      body.length === size ? states.grid.distance(head, food) : Infinity;
    const walk = new Walk(states, this.start, food, { estimate });
    const enough = this.isTight ? MEALS_COMPARED.tight : MEALS_COMPARED.usual;
    const meals: FoundMeal[] = [];
    for (let visits = 0; visits < MOST_VISITS.toMeal && meals.length < enough; visits++) {
      const before = walk.next();
      if (!before) break;
      const after = states.afterMeal(before, food);
      const isOfSize = before.snakes[before.turn].body.length === size;
      if (after && isOfSize) meals.push({ walk, visits, before, after });
    }
    return meals;
  }

  /**
   * Puts first the meals that bring a snake nearest to a room's size, and then the quickest. In a
   * tight field, those that keep the next food out of the room come before the quickest.
   */
  private mostPromisingFirst(meals: FoundMeal[]): FoundMeal[] {
    const { rooms, isTight } = this;
    return meals
      .map((meal) => ({
        meal,
        mealsToFit: rooms.mealsToFit(meal.after),
        emptyInRoom: isTight ? rooms.emptyCellsInRoom(meal.after) : 0,
      }))
      .sort(
        (a, b) =>
          a.mealsToFit - b.mealsToFit ||
          a.emptyInRoom - b.emptyInRoom ||
          a.meal.visits - b.meal.visits,
      )
      .map(({ meal }) => meal);
  }

  /** In a tight field, the best of the meals that come nearest to filling a room. */
  private bestForRooms(meals: readonly FoundMeal[]): FoundMeal | undefined {
    const { rooms } = this;
    if (!this.isTight || !rooms.hasRooms) return undefined;
    const fewestToFit = rooms.mealsToFit(meals[0].after);
    // Too near the end for a snake to grow to a room's size, it is better to play the field out.
    if (fewestToFit > 0 && this.mealsLeft <= MEALS_AHEAD.toTheEnd) return undefined;
    const nearest = meals.filter(({ after }) => rooms.mealsToFit(after) === fewestToFit);
    // Most poor meals fail a low bound in a few visits, so that is tried first.
    return (
      this.withFewestBadFoods(nearest, BAD_FOODS.few) ??
      this.withFewestBadFoods(nearest, BAD_FOODS.share * this.mealsLeft)
    );
  }

  /** The safe meal after which the fewest foods would be bad ones, if those are under `bound`. */
  private withFewestBadFoods(meals: readonly FoundMeal[], bound: number): FoundMeal | undefined {
    let best: FoundMeal | undefined;
    let fewest = bound;
    for (const meal of meals) {
      const count = this.rooms.badFoods(meal.after, fewest);
      if (count >= fewest) continue;
      if (this.risks.beforeFood(meal.after, MEALS_AHEAD.usual, SAFE_RISK) >= SAFE_RISK) continue;
      best = meal;
      fewest = count;
    }
    return best;
  }

  /** Looks one meal further at a time, so that it has an answer whenever its visits run out. */
  private safest(meals: readonly FoundMeal[]): FoundMeal {
    const { risks, mealsLeft } = this;
    const deepest = mealsLeft <= MEALS_AHEAD.toTheEnd ? mealsLeft : MEALS_AHEAD.usual;
    let best = meals[0];
    for (let depth = 1; depth <= deepest && !risks.isSpent; depth++) {
      // It takes far fewer visits to show that a meal is not safe than to add up its risk.
      const bestFirst = [best, ...meals];
      best =
        leastRisky(bestFirst, risks, depth, SAFE_RISK) ??
        leastRisky(bestFirst, risks, depth, 1) ??
        best;
    }
    return best;
  }
}

/** The first of the meals with the least risk, if that is under the bound. */
function leastRisky(
  meals: readonly FoundMeal[],
  risks: Risks,
  depth: number,
  bound: number,
): FoundMeal | undefined {
  let best: FoundMeal | undefined;
  let least = bound;
  for (const meal of meals) {
    const risk = risks.beforeFood(meal.after, depth, least);
    if (risks.isSpent) break;
    if (risk >= least - ROUNDING) continue;
    best = meal;
    least = risk;
    if (least === 0) break;
  }
  return best;
}
