// Every number that the planner could do with another value of. Searches are bounded by these
// counts and never by a clock, so that a seed always gives the same game.

// Loops

/** The most new cells that a loop may take. A straight snake of 7 needs 4 on an open board. */
export const LOOP_CELLS = 9;
/** The same after a leg of roaming, which is better cut short than paid for with a long loop. */
export const LEG_LOOP_CELLS = 4;
/** Enough of a pocket to show a viewer what shuts it, or to find a sleeper at its edge. */
export const POCKET_CELLS = 24;

// Routes

/** Within this many moves of food or a room, a snake holds the whole way. More blocks the others. */
export const BOOKING_RANGE = 6;
/** A* ignores lanes further off than this, as they will have changed before the snake is there. */
export const LANE_HORIZON = 3;
/** Expansions that A* may spend: some to get round things, and some for each move of distance. */
export const EFFORT = { fixed: 200, perMove: 8 };
/** Extra moves that a snake spends to arrive the right way round: enough for one of 7 to turn. */
export const DETOUR = 6;
/** Steps that the search for such a detour may try. */
export const DETOUR_STEPS = 1500;

// The hunt

/** How many snakes race, and how much further off than the nearest. Any more would never win. */
export const RACE = { entrants: 3, handicap: 2 };
/** Ticks that the colony waits for a safe meal before it gambles, or wakes a sleeper for one. */
export const PATIENCE = 40;

// Roaming

/** How many cells ahead a snake looks. Each open one is a point for that direction. */
export const SIGHT = 5;
/** Points for going straight on, for leaving a spot that another needs, and at most for whim. */
export const POINTS = { straight: 1, leaving: 3, whim: 3 };
/** Moves that it holds at a time. Longer legs need fewer searches, but get in the hunters' way. */
export const LEG = 4;
/** It gives way this near to the food, and to the corner of a room that a snake is called to. */
export const CLEARANCE = { food: 2, room: 3 };

// The nest

/** The share of the field that may be awake. More snakes eat sooner, and wedge each other more. */
export const COVER = 1 / 4;
/** Cells that do not count toward that share, so that the last snake has the field to itself. */
export const ELBOW_ROOM = 24;
/** Snakes called at once. One is born every four meals on any board, so a few keep up. */
export const MOST_CALLS = 6;
/** Only corners this far out, as a share of the furthest, are offered. It keeps the field compact. */
export const OUTSKIRTS = 0.7;
/** The field counts as cut in two if its sides do not meet again within this many cells. */
export const REJOIN_CELLS = 120;
/** Ticks between meals for each share of the field that is awake beyond `COVER` and this slack. */
export const FAST = { ticks: 200, slack: 0.04 };

// The endgame

/** A field of this many cells is always searched. Above it, retiring does better than searching. */
export const ENDGAME_CELLS = 20;
/** Up to this many, it is searched when lanes fail. In a larger one the search sees too little. */
export const RESCUE_CELLS = 48;
/** Lanes have failed after this many ticks with no meal. A failed search rests as long. */
export const STALL = 16;
/** Turns that one search may try, which keeps the longest turn well under 50 ms. */
export const ENDGAME_STEPS = 25000;
/** The most meals that it looks ahead. Looking further wins no more games. */
export const ENDGAME_MEALS = 6;
