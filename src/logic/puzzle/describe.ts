import { printSize } from '../core/grid';
import { counted } from '../core/numbers';
import type { PuzzleGame } from './game';
import { type Outcome, outcomeOf, withOtherTailRule } from './outcome';
import { FRUIT_POINTS, type Replay } from './replay';

const SIZE_SOURCES: Record<PuzzleGame['sizeFrom'], string> = {
  chosen: 'the size that you chose',
  file: 'the size that the puzzle states',
  default: 'the default size',
};

/** What was read: how many fruit and moves, which board, and where its size came from. */
export function describeReading({ fruit, moves, size, sizeFrom }: PuzzleGame): string {
  const lists = `${fruit.length} fruit and ${counted(moves.length, 'move')}`;
  return `${lists} on ${printSize(size)}, ${SIZE_SOURCES[sizeFrom]}.`;
}

/** The score as a sum, such as `20 moves + 3 × 100 = 320`. */
export function describeSum({ moves, meals, score }: Outcome): string {
  return `${counted(moves, 'move')} + ${meals.length} × ${FRUIT_POINTS} = ${score}`;
}

/** How the game ended: which move, which cell, and wall or body. */
export function describeEnding({ ending, lastMove, crash, ignored }: Outcome): string {
  if (ending === 'finished') {
    return lastMove === 0
      ? 'There are no moves to play.'
      : `The moves run out after move ${lastMove}, with no collision.`;
  }
  const collision = ending === 'wall' ? 'hits the wall' : 'bites the body';
  const rest = ignored === 0 ? '' : ` That leaves ${counted(ignored, 'move')} ignored.`;
  return `Move ${lastMove} ${collision} at ${crash}.${rest}`;
}

/** A warning if the other tail rule gives this game another score. It plays the game once more. */
export function tailRuleNotice(game: PuzzleGame, outcome: Outcome): string | undefined {
  const other = withOtherTailRule(game);
  const { score, lastMove } = outcomeOf(other);
  if (score === outcome.score) return undefined;
  const cause = `move ${Math.min(lastMove, outcome.lastMove)} enters the cell that the tail is leaving`;
  const scores = `${outcome.score} with "${game.tail}" and ${score} with "${other.tail}"`;
  return `The tail rule matters here: ${cause}. The score is ${scores}.`;
}

/** The board as the puzzle prints it: `S` for the snake, `F` for a fruit not under it, else `.`. */
export function printBoard({ board, fruit }: Replay): string {
  return board.grid.print((cell) => {
    if (!board.isEmpty(cell)) return 'S';
    return cell === fruit ? 'F' : '.';
  });
}
