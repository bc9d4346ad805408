import { BIRTH_SIZE } from '../../../colony/world';
import type { Size } from '../../../core/grid';
import type { Field } from '../field';
import { remembered } from '../remembered';
import { type Room, roomsAt, SIZES } from '../rooms';
import { CHECKED_CELLS, LAST_FIELD_CELLS, SHAPES_TRIED, SURE_FIELDS } from '../tuning';
import { fewestLargeRooms, NO_FLOOR_PLAN } from './floor-plan';

/** The best score that an ending can have: a sure field, whose last room any newborn can fill. */
const BEST_SCORE = 0;

/**
 * A room that the field can spare, and what {@link fewestLargeRooms} says of the field without it.
 */
interface Option {
  readonly room: Room;
  readonly largeRoomsLeft: number;
}

/** The sides of the field, if it is one of the rectangles that a snake is sure to fill. */
export function sureSizeOf(field: Field): Size | undefined {
  const size = field.rectangle();
  return SURE_FIELDS.find(({ width, height }) => width === size?.width && height === size.height);
}

/**
 * Chooses the last rooms, so that what they leave is a sure field. It tries taking rooms from the
 * field one after another, and scores each ending that it comes to. A lower score is better.
 *
 * A sure field scores the meals that a newborn needs to fit the last room, which are at most 3. A
 * field of more than `CHECKED_CELLS` scores 0 if it has a floor plan. Any other field scores the
 * length of its edge, which is at least 16, as compact fields fill best.
 */
export class LastRooms {
  /** These two are kept for each shape of the field. They save time, and change no answer. */
  private readonly options = new Map<string, readonly Option[]>();
  private readonly largeRooms = new Map<string, number>();
  /** The best score of each shape that the present choice has tried. */
  private readonly scores = new Map<string, number>();
  private chosen: { readonly version: number; readonly rooms: readonly Room[] } | undefined;

  constructor(private readonly field: Field) {}

  /** The rooms that lead to the best ending. None if the field is best left as it is. */
  next(): readonly Room[] {
    const { version } = this.field;
    if (this.chosen?.version !== version) this.chosen = { version, rooms: this.choose() };
    return this.chosen.rooms;
  }

  /**
   * Of equally good rooms it takes those that leave fewest large rooms, which are harder to fill.
   */
  private choose(): Room[] {
    if (sureSizeOf(this.field)) return [];
    this.scores.clear();
    let bestScore = this.field.edge;
    let best: Option[] = [];
    for (const option of this.optionsNow()) {
      const isAsEasy = option.largeRoomsLeft === best.at(0)?.largeRoomsLeft;
      if (bestScore === BEST_SCORE && !isAsEasy) break;
      const score = this.scoreAfter(option.room);
      if (score < bestScore) best = [option];
      else if (score === bestScore && isAsEasy) best.push(option);
      bestScore = Math.min(bestScore, score);
    }
    return best.map(({ room }) => room);
  }

  /** The best score that can be reached if this room is filled next. */
  private scoreAfter(room: Room): number {
    const { field } = this;
    return field.without(room, () => {
      if (sureSizeOf(field)) return room.length - BIRTH_SIZE;
      if (field.area > CHECKED_CELLS && this.largeRoomsNow() < NO_FLOOR_PLAN) return BEST_SCORE;
      return remembered(this.scores, this.shape(), () => this.bestScoreNow());
    });
  }

  /** The best score of the field as it is, or of any that more rooms would leave. */
  private bestScoreNow(): number {
    let best = this.field.edge;
    if (this.scores.size >= SHAPES_TRIED) return best;
    for (const { room } of this.optionsNow()) {
      best = Math.min(best, this.scoreAfter(room));
      if (best === BEST_SCORE || this.scores.size >= SHAPES_TRIED) break;
    }
    return best;
  }

  /**
   * The rooms that leave enough cells: first by the floor plan that they leave, then by the edge.
   */
  private optionsNow(): readonly Option[] {
    const { field } = this;
    const sizes = this.largeRoomsNow() === 0 ? [BIRTH_SIZE] : SIZES;
    return remembered(this.options, this.shape(), () =>
      field
        .nextCorners()
        .flatMap((corner) => sizes.flatMap((size) => roomsAt(field, corner, size)))
        .filter((room) => field.area - room.length >= LAST_FIELD_CELLS)
        .sort((a, b) => field.edgeWithout(a) - field.edgeWithout(b))
        .map((room) => ({ room, largeRoomsLeft: field.without(room, () => this.largeRoomsNow()) }))
        .sort((a, b) => a.largeRoomsLeft - b.largeRoomsLeft),
    );
  }

  private largeRoomsNow(): number {
    return remembered(this.largeRooms, this.shape(), () => fewestLargeRooms(this.field));
  }

  /** The field's shape, as a key. */
  private shape(): string {
    return this.field.cells().join();
  }
}
