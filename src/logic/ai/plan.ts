import type { World } from '../colony/world';
import type { Cell, Direction } from '../core/grid';
import type { ReadonlySnake } from '../core/snake';

/** What a move is for. It is `none` if the snake is stuck or asleep, or if no one has said. */
export const PURPOSES = [
  'hunting',
  'giving way',
  'roaming',
  'following its tail',
  'seeking space',
  'doing least harm',
  'nesting',
  'none',
] as const;
/** One of {@link PURPOSES}. */
export type Purpose = (typeof PURPOSES)[number];

/** A snake's decision for one turn. The page says and draws it as it is. */
export interface Plan {
  /** `undefined` only when the snake cannot move. */
  readonly move: Direction | undefined;
  readonly purpose: Purpose;
  readonly reason: Reason;
  /** The cells that it means to enter, starting with this move's. */
  readonly route: readonly Cell[];
  /** Its way back to its tail, starting with the cell of the route that it leads from. */
  readonly wayBack: readonly Cell[];
  /** The cells that no other snake may enter after this move. It lies on some of them itself. */
  readonly reserved: readonly Cell[];
  /** The cells that A* expanded to find a route, in order; none if it did not search. */
  readonly explored: readonly Cell[];
  /** The empty cells that its search went round because they lie in other snakes' lanes. */
  readonly avoided?: readonly Cell[];
  /** The cells in which it will lie down, if it is on its way to the nest. */
  readonly room?: readonly Cell[];
  /** Every cell that it could enter, if it checked them all and none was safe. */
  readonly unsafe?: readonly Cell[];
}

/** Why a snake did or did not go for the food, with the evidence that decided it. */
export type Reason =
  | { readonly kind: 'stuck' | 'asleep' | 'recorded' }
  // An `OwnAi` chose the move, and gives no reason.
  | { readonly kind: 'own ai' }
  // It made no search: it never does, it is not one of the hunters, or the endgame's script
  // decided.
  | { readonly kind: 'greedy' | 'not hunting' | 'endgame' }
  // It follows a proof that the board will fill, wherever the food falls.
  | { readonly kind: 'sure win' }
  | { readonly kind: 'outrun'; readonly nearer: readonly number[] }
  // It searched, and made no check.
  | { readonly kind: 'no route' | 'unchecked' }
  | { readonly kind: 'famine'; readonly hunger: number }
  | ({ readonly kind: 'safe' } & Check)
  // The check failed. `refused`: it moved elsewhere. `same step`: it took the route's first step
  // for another reason. `gamble`: it took the whole route anyway.
  | ({ readonly kind: 'refused' | 'same step' | 'gamble'; readonly objection: Objection } & Check);

/** The tail check of a route to the food. */
export interface Check {
  /** What A* found, from the first step to the food. */
  readonly route: readonly Cell[];
  /** How far along it the ghosts lie. */
  readonly after: 'meal' | 'step';
  /** One, or parent and newborn after a division. None if the route crosses another's lane. */
  readonly ghosts: readonly Ghost[];
}

/** Why a route failed the check. `within` is the most moves that a way back might have had. */
export type Objection =
  | { readonly kind: 'reserved'; readonly cells: readonly Cell[] }
  | { readonly kind: 'no way back'; readonly ghost: Ghost; readonly within?: number }
  | {
      readonly kind: 'cuts off';
      readonly neighbour: number;
      readonly wayBack: readonly Cell[];
      readonly within: number;
    };

/** A body as it would lie later, and whether its head could get back to its tail from there. */
export interface Ghost {
  /** Head first. */
  readonly body: readonly Cell[];
  /** From its head round to its tail, or onto its own trail. Empty if none was found. */
  readonly wayBack: readonly Cell[];
  /** The cells that the search for that way tried, in order. None if it was known already. */
  readonly searched: readonly Cell[];
  /** With no way back, the free cells that its head could reach, if they are known to be all. */
  readonly pocket?: readonly Cell[];
  /** With no way back, the empty cells near it that other snakes have reserved. */
  readonly reserved?: readonly Cell[];
}

/** A pocket has fewer cells than this, with the head. A larger one is not why a ghost fails. */
export const POCKET_CELLS = 11;

/** The objection to the first of the ghosts that has no way back, if there is one. */
export function noWayBack(ghosts: readonly Ghost[], within?: number): Objection | undefined {
  const ghost = ghosts.find(({ wayBack }) => wayBack.length === 0);
  return ghost && { kind: 'no way back', ghost, within };
}

/** The reason for a `step` that was chosen after a check had failed. */
export function objected(check: Check, objection: Objection, step: Cell): Reason {
  return { kind: step === check.route[0] ? 'same step' : 'refused', objection, ...check };
}

/** The empty list that plans share. */
export const NO_CELLS: readonly Cell[] = [];

/** The plan of a snake that cannot move. */
export const STUCK_PLAN: Plan = {
  move: undefined,
  purpose: 'none',
  reason: { kind: 'stuck' },
  route: NO_CELLS,
  wayBack: NO_CELLS,
  reserved: NO_CELLS,
  explored: NO_CELLS,
};

/** The plan of a snake that makes the first move of a route. It has no other evidence yet. */
export function planAlong(
  { board }: World,
  snake: ReadonlySnake,
  route: readonly Cell[],
  purpose: Purpose,
  reason: Reason,
): Plan {
  const move = board.grid.directionTo(snake.head, route[0]);
  return { ...STUCK_PLAN, move, purpose, reason, route };
}
