import type { Foul } from '../../src/logic/colony/foul';
import type { ColonyGame } from '../../src/logic/colony/game';
import type { Cell } from '../../src/logic/core/grid';

/** The fills, in percent, at which a game's running figures are noted. */
const MILESTONES = [25, 50, 90] as const;

/** A move roams if it enters none of the last this many cells that the same head entered. */
const RECENT_CELLS = 8;

/** A game up to and including the turn whose meal brought it to a milestone. */
interface Milestone {
  readonly tick: number;
  readonly stuckPercent: number;
  readonly roamingPercent: number;
}

/** What is measured of one game. */
export interface GameFigures {
  /** What stopped the game, if its AI threw or made an illegal move. */
  readonly foul?: Foul;
  readonly isFull: boolean;
  readonly fillPercent: number;
  readonly ticks: number;
  /** Those that the game reached. */
  readonly milestones: Partial<Record<(typeof MILESTONES)[number], Milestone>>;
}

/** Plays a game from tick 0 to its end, and measures it. */
export function figuresOf(game: ColonyGame): GameFigures {
  const { board, snakes } = game.world;
  const milestones: GameFigures['milestones'] = {};
  const trails: Cell[][] = [];
  const count = { turns: 0, stuck: 0, roaming: 0, cells: board.covered };

  while (!game.isOver) {
    game.advance();
    game.turns.forEach(({ event }, id) => {
      count.turns++;
      if (event.type === 'stuck') {
        count.stuck++;
        return;
      }
      trails[id] ??= [];
      const trail = trails[id];
      if (!trail.includes(snakes[id].head)) count.roaming++;
      trail.push(snakes[id].head);
      if (trail.length > RECENT_CELLS) trail.shift();
      if (event.type === 'moved') return;

      count.cells++;
      for (const percent of MILESTONES) {
        if (100 * count.cells < percent * board.grid.area) break;
        milestones[percent] ??= {
          tick: game.tick,
          stuckPercent: (100 * count.stuck) / count.turns,
          roamingPercent: (100 * count.roaming) / count.turns,
        };
      }
    });
  }
  const fillPercent = (100 * board.covered) / board.grid.area;
  return { foul: game.foul, isFull: board.isFull, fillPercent, ticks: game.tick, milestones };
}
