// Every number in the planner that is a choice. Searches are bounded by these
// counts and never by a clock, so that a seed always gives the same game.

// Loops

/** The most new cells that a loop may take. A straight snake of 7 needs 4 on an open board. */
export const LOOP_CELLS = 9;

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
export const DETOUR_STEPS = 400;

// The hunt

/** How many snakes race, and how much further off than the nearest. Others would seldom win. */
export const RACE = { entrants: 3, handicap: 2 };
/** Ticks that the colony waits for a safe meal before it gambles, or wakes a sleeper for one. */
export const PATIENCE = 40;

// Roaming

/** How many cells ahead a snake looks. Each open one is a point for that direction. */
export const SIGHT = 5;
/** Points for going straight on, for making for a room or clearing a spot, and at most for whim. */
export const POINTS = { straight: 1, spot: 2, whim: 3 };
/** Moves that it holds at a time. Longer legs need fewer searches, but get in the hunters' way. */
export const LEG = 5;
/** With fewer empty cells it holds one step and the least loop, or two snakes lock each other in. */
export const LEG_ROOM = 40;
/** It gives way this near to the food, and to the corner of a room that a snake is called to. */
export const CLEARANCE = { food: 2, room: 3 };

// The nest

/**
 * The share of the field that may be awake, not counting the cells along its edge, where snakes
 * wedge each other. More snakes eat sooner; fewer leave a corridor or the last cells room to pass.
 */
export const COVER = 0.35;
/** Snakes called at once. One is born every four meals on any board, so a few keep up. */
export const MOST_CALLS = 6;
/** A larger field waits for snakes that keep its edge square. A smaller one has too few to choose. */
export const PICKY_CELLS = 80;
/** The field counts as cut in two if its sides do not meet again within this many cells. */
export const REJOIN_CELLS = 120;
/**
 * Ticks between meals for each share of the field that is awake beyond `COVER` and the slack. They
 * grow with the board's longer side, as the way to a room does.
 */
export const FAST = { fixed: 50, perCell: 2, slack: 0.05 };
/** Empty cells round the food that are searched for a sleeper to wake. */
export const WAKING_RANGE = 400;

// The endgame

/** A field of this many cells is always searched. Above it, retiring does better than searching. */
export const ENDGAME_CELLS = 20;
/** Up to this many, it is searched when lanes fail. In a larger one the search sees too little. */
export const RESCUE_CELLS = 48;
/** Lanes have failed after this many ticks with no meal. A failed search rests as long. */
export const STALL = 16;
/** Turns that one search may try. With a third as many it loses more games; with more, hardly fewer. */
export const ENDGAME_STEPS = 25000;
/** The most meals that it looks ahead. Its steps seldom last for more. */
export const ENDGAME_MEALS = 6;
/** The risk of food that no one awake can reach, if a sleeper beside it can be woken to eat it. */
export const WAKING_RISK = 0.2;
