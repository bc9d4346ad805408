// Every number in the planner that is a choice. Searches are bounded by these
// counts and never by a clock, so that a seed always gives the same game.

// Lanes

/** The most new cells that a loop may take. A straight snake of 7 needs 4 on an open board. */
export const LOOP_CELLS = 9;
/** Within this many moves of food or a room, a snake books the way. More would block others. */
export const BOOKING_RANGE = 6;
/** A detour's most extra moves, enough for a snake of 7 to turn, and the cells its search may try. */
export const DETOUR = { moves: 6, steps: 400 };

// The hunt

/** How many snakes race, and how much further off than the nearest. Others would seldom win. */
export const RACE = { entrants: 3, handicap: 2 };
/** A* ignores lanes further off than this, as they will have changed before the snake is there. */
export const LANE_HORIZON = 3;
/** Expansions that A* may spend: some to get round things, and some for each move of distance. */
export const EFFORT = { fixed: 200, perMove: 8 };
/** Ticks that the colony waits for a safe meal before it gambles, or wakes a sleeper for one. */
export const PATIENCE = 40;

// Roaming

/** How far a snake looks and walks at a time. Longer legs need fewer searches, but block hunters. */
export const LEG = 7;
/** What a leg scores beside a point for each open cell: for no turn, for nearing a room, by whim. */
export const POINTS = { straight: 1, room: 2, whim: 3 };

// The nest

/**
 * The share of the field that may be awake, not counting the cells along its edge, where snakes
 * wedge each other. More snakes eat sooner; fewer leave a corridor or the last cells room to pass.
 */
export const COVER = 0.37;
/** Snakes called at once. One is born every four meals on any board, so a few keep up. */
export const MOST_CALLS = 6;
/** A snake this near to a room that it cannot book roams off, and comes back in another posture. */
export const DOORSTEP = 3;
/** A larger field gives only rooms that a sleeper can circle in. A smaller one has too few of them. */
export const PICKY_CELLS = 130;
/** With this share of the field awake beyond `COVER`, snakes of 4 cannot wait to grow to fit a bay. */
export const CROWDED = 0.25;
/** The field counts as cut in two if its sides do not meet again within this many cells. */
export const REJOIN_CELLS = 120;
/**
 * A fast lasts `fixed` ticks and `perCell` for each cell of the board's longer side, times the share
 * of the field that is awake beyond `COVER` and the `slack`. Rooms are further off on a long board.
 */
export const FAST = { fixed: 50, perCell: 2, slack: 0.05 };
/** Empty cells round the food that are searched for a sleeper to wake. */
export const WAKING_RANGE = 400;

// The endgame

/** A field of this many cells is searched. In so few, lanes keep snakes from their rooms. */
export const ENDGAME_CELLS = 48;
/** A larger board than this begins with lanes all the same, until its first snake sleeps. */
export const SMALL_BOARD = 32;
/** The fewest cells left by retiring, with at most this `edge` or with more. Fewer are often lost. */
export const LEFT = { compact: 14, edge: 16, ragged: 18 };
/** A lower risk counts as safe. Retiring must leave the others safe, and a safe meal is sought first. */
export const SAFE_RISK = 0.02;
/** The search tries so many `rooms` and looks `meals` ahead, or to the end with `lastMeals` left. */
export const LOOKAHEAD = { rooms: 4, meals: 2, lastMeals: 11 };
/** A search from more empty cells counts a stuck snake as a loss, which spares it many poor ways. */
export const WAITING_CELLS = 5;
/**
 * Turns that a search may try: for a room, for each food that it looks ahead to, and for an early and
 * a last meal under each tail rule, as a solid tail has more traps. More would hold the page up.
 */
export const STEPS = { room: 2500, food: 400, vacates: [5000, 15000], solid: [12000, 60000] };
/** Ticks between searches for snakes that hold lanes, as they do when a search has found no way. */
export const RETRY = 16;
