// Every number in the planner that is a choice. Searches are bounded by these
// counts and never by a clock, so that a seed always gives the same game.

// Lanes

/** The most new cells that a loop may take. A straight snake of 7 needs 4 on an open board. */
export const LOOP_CELLS = 9;
/** Within so many moves of food or a room, a snake books the whole way. More would block others. */
export const BOOKING_RANGE = { meal: 5, room: 8 };
/**
 * A detour's most extra moves, enough for a snake of 7 to turn, and the cells its search may try.
 */
export const DETOUR = { moves: 6, steps: 400 };

// The hunt

/** How many snakes race, and how much further off than the nearest. Others would seldom win. */
export const RACE = { entrants: 3, handicap: 2 };
/** A* ignores lanes further off than this, as they will have changed before the snake is there. */
export const LANE_HORIZON = 3;
/** Expansions that A* may spend: some to get round things, and some for each move of distance. */
export const EFFORT = { fixed: 200, perMove: 8 };
/**
 * Ticks that the colony waits for a safe meal, beyond the time to cross the board. After that
 * racers gamble, and a sleeper by the food wakes once in so many ticks.
 */
export const PATIENCE = 40;

// Roaming

/**
 * How far a snake looks and walks at a time. Longer legs need fewer searches, but block hunters.
 */
export const LEG = 7;
/**
 * What a leg scores beside a point for each open cell: for no turn, for nearing a room, by whim.
 */
export const POINTS = { straight: 1, room: 2, whim: 3 };

// The nest

/**
 * The share of the field that may be awake, not counting the cells along its edge, where snakes
 * wedge each other. More snakes eat sooner; fewer leave a corridor or the last cells room to pass.
 * With a solid tail a loop is longer, so fewer snakes fit.
 */
export const COVER = { vacates: 0.39, solid: 0.34 };
/**
 * How many snakes are called at once: one for each `cellsEach` of the board, within these limits.
 * On a larger board each has further to walk, and with too few calls the snakes crowd the field.
 */
export const CALLS = { cellsEach: 300, fewest: 6, most: 24 };
/** A snake this near to a room that it cannot book roams off, and comes back in another posture. */
export const DOORSTEP = 3;
/**
 * With this share of the field awake beyond `COVER`, snakes of 4 cannot wait to grow to fit a bay.
 */
export const CROWDED = 0.25;
/** The field counts as cut in two if its sides do not meet again within this many cells. */
export const REJOIN_CELLS = 120;
/**
 * A fast lasts `fixed` ticks and `perCell` for each cell of the board's longer side, times the
 * share of the field that is awake beyond `COVER` and the `slack`. Rooms are further off on a long
 * board.
 */
export const FAST = { fixed: 50, perCell: 2, slack: 0.08 };
/** A larger field prefers sleepers that circle, as those can wake. A smaller has too few rooms. */
export const CIRCLING_CELLS = 130;
/** Empty cells round the food that are searched for a sleeper to wake. */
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
 * No room may leave the field fewer cells than this. Smaller fields are often lost, however played.
 */
export const LAST_FIELD_CELLS = 15;
/** From this many cells down, a floor plan counts only if its rooms can be filled in some order. */
export const CHECKED_CELLS = 32;
/** How many shapes of the field may be tried in choosing the next room. */
export const SHAPES_TRIED = 20;

// The endgame

/**
 * From this many cells down, the rooms are chosen so as to leave a sure field, and the snakes
 * follow scripts. In so few cells, lanes keep them from their rooms.
 */
export const ENDGAME_CELLS = 60;
/** A larger board than this begins with lanes all the same, until its first snake sleeps. */
export const SMALL_BOARD = 36;
/**
 * From this many cells down few chances are left to fill a room, so each meal is chosen for that.
 */
export const TIGHT_CELLS = 27;
/** Snakes that can reach fewer states than this without eating have little choice of how to eat. */
export const FEW_STATES = 40;
/**
 * A meal is good if only `few` of the foods that may follow are bad, and no use with this `share`.
 */
export const BAD_FOODS = { few: 3, share: 0.6 };
/** A lower risk counts as safe. */
export const SAFE_RISK = 0.02;
/** How many ways to eat are compared for each size of snake: usually, and in a tight field. */
export const MEALS_COMPARED = { usual: 20, tight: 100 };
/**
 * How many meals ahead a risk looks. With only `toTheEnd` meals left, it tries to look at them all.
 */
export const MEALS_AHEAD = { usual: 2, toTheEnd: 10 };
/**
 * With more meals left than this, a stuck snake counts as a loss. It would spoil the field's shape.
 */
export const WAITING_MEALS = 4;
/** The most states that the searches for one script may visit. More would hold the page up. */
export const STEPS = {
  /** To find the ways to the food. */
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
/** Ticks between searches for snakes that hold lanes, as they do when a search has found no way. */
export const RETRY = 16;
