import { BIRTH_SIZE, DIVISION_SIZE } from '../world';
import type { Body, LogSnake, Packed } from './state';

/** What became of a snake in a tick. */
export interface Fate {
  /** The snake as it was before the tick. */
  readonly snake: LogSnake<Packed>;
  /** None if it vanished, else its own, and then that of its newborn. */
  readonly bodies: Body[];
  /** False if no move, meal or division gives these bodies, so that they are only the likeliest. */
  readonly isExact: boolean;
}

/** The fate of each snake among the bodies of the next state, which may come in any order. */
export function fatesOf(snakes: readonly LogSnake<Packed>[], next: readonly Body[]): Fate[] {
  const unclaimed = new UnclaimedBodies(next);
  const fates = snakes.map((snake) => fateOf(snake, unclaimed));
  if (unclaimed.all.size > 0) guessFates(fates, unclaimed.all);
  return fates;
}

/** The cells that a snake gained in a tick, with those of its newborn. */
export function growthOf({ snake, bodies }: Omit<Fate, 'isExact'>): number {
  return bodies.reduce((sum, body) => sum + body.length, -snake.body.length);
}

/** Whether a snake lies just as it did. */
export function isStill({ snake, bodies, isExact }: Fate): boolean {
  const [body] = bodies;
  return isExact && body[0] === snake.body[0] && body.length === snake.body.length;
}

function fateOf(snake: LogSnake<Packed>, unclaimed: UnclaimedBodies): Fate {
  const { body } = snake;
  const whole = unclaimed.claimAfterTurn(body) ?? unclaimed.claimWithDoubledTail(body);
  if (whole) return { snake, bodies: [whole], isExact: true };

  // A snake may move before it divides, and either half may move afterwards.
  const mayDivide = body.length >= DIVISION_SIZE - 1;
  const front = mayDivide ? unclaimed.claimAfterTurn(body.slice(0, BIRTH_SIZE)) : undefined;
  if (!front) return { snake, bodies: [], isExact: false };
  for (const undivided of bodiesBeforeDivision(body, front[0])) {
    const rear = unclaimed.claimAfterTurn(undivided.slice(BIRTH_SIZE, DIVISION_SIZE).reverse());
    if (!rear) continue;
    const bodies = [front, rear];
    return { snake, bodies, isExact: growthOf({ snake, bodies }) >= 0 };
  }
  return { snake, bodies: [front], isExact: false };
}

/** How a snake may have lain when it divided, given where its head is now. */
function bodiesBeforeDivision(body: Body, head: Packed): Body[] {
  if (head === body[0]) return [body, withDoubledTail(body)];
  return [[head, ...body], body, withDoubledTail([head, ...body.slice(0, -1)])];
}

/** Some programs grow a snake by listing its last cell twice. */
function withDoubledTail(body: Body): Body {
  return [...body, ...body.slice(-1)];
}

/** Gives each free body to a snake that lay there and lacks cells, or else to one that has none. */
function guessFates(fates: readonly Fate[], free: ReadonlySet<Body>): void {
  const short = fates.filter((fate) => growthOf(fate) < 0);
  const owners = new Map(short.flatMap((fate) => fate.snake.body.map((point) => [point, fate])));
  const strays: Body[] = [];
  for (const body of free) {
    const owner = body.map((point) => owners.get(point)).find((fate) => fate && growthOf(fate) < 0);
    (owner?.bodies ?? strays).push(body);
  }
  for (const { bodies } of short) if (bodies.length === 0) bodies.push(...strays.splice(-1));
}

/**
 * Helps to match a log's snakes from one state to the next. It holds the bodies of the new state
 * that have no match yet.
 */
class UnclaimedBodies {
  readonly all: Set<Body>;
  private readonly byCells = new Map<string, Body[]>();
  private readonly byCellsBehindHead = new Map<string, Body[]>();

  constructor(bodies: readonly Body[]) {
    this.all = new Set(bodies);
    for (const body of bodies) {
      addTo(this.byCells, String(body), body);
      addTo(this.byCellsBehindHead, String(body.slice(1)), body);
    }
  }

  /** Claims what a body becomes when it moves, or else stands still, or else grows at its head. */
  claimAfterTurn(body: Body): Body | undefined {
    return (
      this.claim(this.byCellsBehindHead, body.slice(0, -1)) ??
      this.claim(this.byCells, body) ??
      this.claim(this.byCellsBehindHead, body)
    );
  }

  /** Claims what a body becomes when it moves or stands still, and then doubles its tail. */
  claimWithDoubledTail(body: Body): Body | undefined {
    return (
      this.claim(this.byCellsBehindHead, withDoubledTail(body.slice(0, -1))) ??
      this.claim(this.byCells, withDoubledTail(body))
    );
  }

  private claim(index: Map<string, Body[]>, cells: Body): Body | undefined {
    const candidates = index.get(String(cells)) ?? [];
    for (let body = candidates.pop(); body; body = candidates.pop()) {
      if (this.all.delete(body)) return body;
    }
    return undefined;
  }
}

function addTo(index: Map<string, Body[]>, key: string, body: Body): void {
  const bodies = index.get(key);
  if (bodies) bodies.push(body);
  else index.set(key, [body]);
}
