import type { World } from '../../../colony/world';
import type { Cell } from '../../../core/grid';
import type { ReadonlySnake } from '../../../core/snake';
import { type Purpose, NO_CELLS, type Plan, planAlong } from '../../plan';
import type { MemoryReader, MemoryWriter } from '../memory';
import type { Room } from '../rooms';
import type { Way } from './walk';

/** Where a script leads. After a `sure meal` the board is certain to fill. */
const GOALS = ['meal', 'room', 'sure meal'] as const;
/** One of {@link GOALS}. */
export type Goal = (typeof GOALS)[number];

/** The id of a snake, and the cell that its head is to enter. */
interface Move {
  readonly id: number;
  readonly cell: Cell;
}

/**
 * The endgame's list of moves for all the snakes, up to the next meal or room. The moves are in
 * turn order.
 */
export class Script {
  /** @param moves A snake that will be stuck in a turn has no move for it. */
  constructor(
    readonly goal: Goal = 'meal',
    private readonly moves: Move[] = [],
    private readonly room: Room = NO_CELLS,
  ) {}

  /** The script of a way that a search has found for these snakes. */
  static of(goal: Goal, way: Way, snakes: readonly ReadonlySnake[]): Script {
    const moves: Move[] = [];
    let lastBody = NO_CELLS;
    for (let at = 1; at < way.length; at++) {
      const { turn, snakes: before } = way[at - 1];
      const moved = way[at].snakes[turn];
      if (moved !== before[turn]) moves.push({ id: snakes[turn].id, cell: moved.head });
      lastBody = moved.body;
    }
    return new Script(goal, moves, goal === 'room' ? lastBody.toReversed() : NO_CELLS);
  }

  /** Reads what {@link save} wrote. */
  static restore(memory: MemoryReader): Script {
    const goal = GOALS[memory.read()];
    const ids = memory.readList();
    const moves = memory.readList().map((cell, at) => ({ id: ids[at], cell }));
    return new Script(goal, moves, memory.readList());
  }

  /** Whether all its moves have been made. */
  get isDone(): boolean {
    return this.moves.length === 0;
  }

  /** Takes the next move, which must be this snake's, off the script. */
  planFor(snake: ReadonlySnake, world: World): Plan {
    const route = this.moves.filter(({ id }) => id === snake.id).map(({ cell }) => cell);
    const purpose = this.purposeOf(snake);
    this.moves.shift();
    const kind = this.goal === 'sure meal' ? 'sure win' : 'endgame';
    const plan = planAlong(world, snake, route, purpose, { kind });
    return purpose === 'nesting' ? { ...plan, room: this.room } : plan;
  }

  /** Writes down what is left of it. */
  save(memory: MemoryWriter): void {
    memory.write(GOALS.indexOf(this.goal));
    memory.writeList(this.moves.map(({ id }) => id));
    memory.writeList(this.moves.map(({ cell }) => cell));
    memory.writeList(this.room);
  }

  /** The snake that makes the last move leads, and the others give way to it. */
  private purposeOf({ id }: ReadonlySnake): Purpose {
    if (id !== this.moves[this.moves.length - 1].id) return 'giving way';
    return this.goal === 'room' ? 'nesting' : 'hunting';
  }
}
