import { type Cell, type Direction, NO_CELL } from '../../logic/core/grid';
import type { Replay } from '../../logic/puzzle/replay';
import type { Overlay } from '../../logic/settings';
import type { Snapshot } from '../snapshot';
import type { ScoredGame } from './scored-game';

/** More of the moves to come would tangle into a scribble. */
const MOVES_SHOWN_AHEAD = 24;

/** The board of a replay after its last move, with the moves to come as its path. */
export function replaySnapshot(replay: Replay, scored: ScoredGame): Snapshot {
  const { snake, lastEvent: event, tick, fruit } = replay;
  const crashes = event?.type === 'crashed' ? [{ from: snake.head, cell: event.cell }] : [];
  const mood = crashes.length > 0 ? 'stuck' : 'awake';
  return {
    size: scored.game.size,
    tick,
    snakes: [{ id: 0, cells: snake.cells(), trailing: trailingCell(replay), mood, isRipe: false }],
    food: fruit,
    highlights: event?.type === 'ate' ? [{ type: 'ate', snake: 0 }] : [],
    marks: { path: upcomingCells(replay, scored), crashes },
  };
}

/** The same snapshot with only the marks that the viewer asked for. */
export function withOverlays(snapshot: Snapshot, overlays: readonly Overlay[]): Snapshot {
  const path = overlays.includes('paths') ? snapshot.marks.path : undefined;
  const marks = { ...snapshot.marks, path, coordinates: overlays.includes('coordinates') };
  return { ...snapshot, marks };
}

function trailingCell({ lastEvent, snake }: Replay): Cell {
  if (lastEvent?.type === 'moved') return lastEvent.vacated;
  return lastEvent?.type === 'ate' ? snake.tail : NO_CELL;
}

function upcomingCells({ snake, board, tick }: Replay, { game, outcome }: ScoredGame): Cell[] {
  const end = Math.min(tick + MOVES_SHOWN_AHEAD, outcome.lastMove);
  const cells = [snake.head];
  for (const move of game.moves.slice(tick, end)) {
    cells.push(board.grid.step(cells[cells.length - 1], move as Direction));
  }
  return cells;
}
