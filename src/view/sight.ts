import type { Overlay } from '../logic/show/options';
import type { Figure, Picture } from '../logic/show/picture';
import type { SearchState } from '../logic/show/search-record';

/** Everything on the board that stays the same for a whole tick. */
export interface Sight {
  readonly picture: Picture;
  readonly overlays: ReadonlySet<Overlay>;
  readonly followed: Figure | undefined;
  readonly search: SearchState | undefined;
}

/** The snakes whose plans are drawn: the followed one alone, or all. */
export function planners({ picture, followed }: Sight): readonly Figure[] {
  return followed ? [followed] : picture.figures;
}

/** The snake whose route stands out and whose explored cells are drawn. */
export function star({ picture, followed }: Sight): Figure | undefined {
  return followed ?? picture.lead;
}
