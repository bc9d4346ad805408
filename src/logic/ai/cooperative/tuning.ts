// Every number in `cooperative` that is a choice. Its searches are bounded by these counts and
// never by a clock, so that a seed always gives the same game. `docs/glossary.md` has the terms.

// Lanes

/** The most new cells that a loop may take. A straight snake of 7 needs 4 on an open board. */
export const LOOP_CELLS = 9;
/**
 * How near a snake must be to the food or to its room, in moves, to reserve the whole way there.
 * Longer lanes would be in the other snakes' way.
 */
export const RESERVING_RANGE = { meal: 5, room: 8 };
/**
 * The limits of a detour: how many `moves` longer than the shortest route it may be, and how many
 * cells the search for it may visit. A snake of 7 needs 6 moves to turn round.
 */
export const DETOUR = { moves: 6, visits: 400 };

// The hunt

/**
 * Which snakes hunt: at `most` this many, and none that is more than `extraDistance` further from
 * the food than the nearest. Any other would seldom get there first.
 */
export const HUNTER_LIMITS = { most: 3, extraDistance: 2 };
/** A* goes round lanes only within this many moves. Further ones will have changed by then. */
export const LANE_HORIZON = 3;
/** The expansions that A* may spend: a `fixed` number, and more `perMove` of distance. */
export const EFFORT = { fixed: 200, perMove: 8 };
/**
 * A famine begins after this many ticks with no meal, plus the board's longer side. In a famine the
 * hunters take unsafe routes, and a sleeper near the food wakes once in this many ticks.
 */
export const FAMINE_TICKS = 40;

// Roaming

/** The most moves in a leg. Longer legs need fewer searches, but are in the hunters' way. */
export const LEG = 7;
/**
 * The points that a leg's direction scores, on top of one for each clear cell: for going `straight`
 * on, for getting nearer to its `room`, and up to `noise` by chance, which keeps snakes out of
 * ruts.
 */
export const POINTS = { straight: 1, room: 2, noise: 3 };

// The nest

/**
 * The share of the field that the snakes that are awake should cover. With more snakes the meals
 * come sooner, and with fewer they can pass each other more easily. A solid tail needs longer
 * loops, so fewer snakes fit. The cells along the field's edge are not counted, as snakes get
 * wedged there.
 */
export const COVER = { vacates: 0.39, solid: 0.34 };
/**
 * How many snakes may be called to rooms at once: one for each `cellsEach` of the board, within
 * these limits. On a larger board each has further to walk, so more must be on their way.
 */
export const CALLS = { cellsEach: 300, fewest: 6, most: 24 };
/**
 * A snake that is this near to its room, and cannot reserve a way in, walks away again. It will be
 * lying differently when it comes back.
 */
export const NEAR_ROOM = 3;
/**
 * The field is crowded when the snakes cover this much more of it than `COVER`. A small snake may
 * then take a room that leaves a dead end, as there is no time to wait for one that fits better.
 */
export const CROWDED = 0.25;
/**
 * A room cuts the field in two if the cells on its two sides do not meet within this
 * many cells.
 */
export const REJOIN_CELLS = 120;
/**
 * How long the hunters pause after a meal while too many snakes are awake. Take the share of the
 * field that they cover, less `COVER` and `slack`. Multiply it by `fixed` ticks plus `perCell` for
 * each cell of the board's longer side, as the rooms are further off on a long board.
 */
export const PAUSE = { fixed: 50, perCell: 2, slack: 0.08 };
/**
 * With `vacates`, a field of more cells than this fills its wide corners only with rooms in which
 * the sleeper can circle, as only such a sleeper can be woken. A smaller field has too few rooms to
 * be so choosy.
 */
export const CIRCLING_CELLS = 130;
/** How many empty cells round the food are searched for a sleeper to wake. */
export const WAKING_RANGE = 400;

// The last rooms

/**
 * The rectangles that one snake is sure to fill. That is so for a `BIRTH_SIZE` of 4 and a
 * `DIVISION_SIZE` of 8. With other sizes a proof may fail, and then no win is called sure.
 */
export const SURE_FIELDS = [
  { width: 4, height: 4 },
  { width: 5, height: 3 },
  { width: 3, height: 5 },
];
/**
 * The fewest cells that a room may leave the field. Smaller fields are often lost,
 * however played.
 */
export const LAST_FIELD_CELLS = 15;
/**
 * A field of more cells than this is trusted to end well if it has a floor plan. In a smaller one
 * the rooms are tried one by one, to check that they can be filled in some order.
 */
export const CHECKED_CELLS = 32;
/** How many shapes of the field may be tried in choosing the next room. */
export const SHAPES_TRIED = 20;

// The endgame

/**
 * The endgame begins when the field has at most this many cells. In so few, lanes would keep the
 * snakes from reaching their rooms.
 */
export const ENDGAME_CELLS = 60;
/**
 * In a field of at most this many `cells`, a game that is being watched takes so many `steps` of a
 * proof in each tick. That is about 2 ms of work.
 */
export const HEAD_START = { cells: 150, steps: 8 };
/**
 * Until the first snake sleeps, the endgame is played only on a board of at most this
 * many cells.
 */
export const SMALL_BOARD = 36;
/**
 * A field of at most this many cells is tight. Few chances are left to fill a room, so each meal is
 * chosen to bring one about.
 */
export const TIGHT_CELLS = 27;
/** Snakes that can reach fewer states than this without eating have little choice of how to eat. */
export const FEW_STATES = 40;
/**
 * How a meal is judged by the cells on which the next food would be a bad one. With under `few`
 * such cells the meal is good. If they are this `share` of the empty cells, it is of no use.
 */
export const BAD_FOODS = { few: 3, share: 0.6 };
/** A risk under this counts as safe. */
export const SAFE_RISK = 0.02;
/** How many ways to eat are compared for each size of snake: usually, and in a tight field. */
export const MEALS_COMPARED = { usual: 20, tight: 100 };
/** How many meals ahead a risk looks. With at most `toTheEnd` meals left, it looks at them all. */
export const MEALS_AHEAD = { usual: 2, toTheEnd: 10 };
/**
 * In the last so many meals a snake may get stuck. Before them that counts as a loss, as the snake
 * would spoil the field's shape.
 */
export const WAITING_MEALS = 4;
/** The most states that the searches for one script may visit. More would hold the page up. */
export const MOST_VISITS = {
  /** To find the ways to the food, for each size of snake. */
  toMeal: 2500,
  /** To compare their risks. */
  risk: 15000,
  /** Of those, for each food that a risk looks ahead to. */
  perFood: 400,
  /** To find ways into rooms. */
  rooms: 15000,
  /** Of those, for a way in now. */
  intoRoom: 8000,
  /** Of those, for a way in after the meal, for each food that may then fall. */
  intoRoomLater: 150,
  /** To check that the ways into one room leave the other snakes safe. */
  afterRoom: 5000,
};
/** With no script, a snake that has a lane searches for one only once in this many ticks. */
export const RETRY_TICKS = 16;
