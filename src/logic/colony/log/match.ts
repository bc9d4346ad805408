import { BIRTH_SIZE, DIVISION_SIZE } from '../world';
import type { Body, LogSnake, Packed } from './state';

/** What became of a snake in a tick. */
export interface Fate {
  readonly snake: LogSnake<Packed>;
  /** None if it vanished, else its own, and then that of its newborn. */
  readonly bodies: Body[];
  /** False if no move, meal or division gives these bodies, so that they are only the likeliest. */
  readonly isExact: boolean;
}

/** The fate of each snake among the bodies of the next state, which may come in any order. */
export function fatesOf(snakes: readonly LogSnake<Packed>[], next: readonly Body[]): Fate[] {
  const free = new Set(next);
  // A body is found by all of its cells if it stood still, and by those behind its head if it moved.
  const byKey = new Map<string, Body[]>();
  for (const body of next) {
    for (const key of [`${body}`, `?${body.slice(1)}`]) {
      if (!byKey.get(key)?.push(body)) byKey.set(key, [body]);
    }
  }
  function take(key: string): Body | undefined {
    for (let body; (body = byKey.get(key)?.pop());) if (free.delete(body)) return body;
    return undefined;
  }
  const afterTurn = (body: Body): Body | undefined =>
    take(`?${body.slice(0, -1)}`) ?? take(`${body}`) ?? take(`?${body}`);

  const fates = snakes.map((snake): Fate => {
    const { body } = snake;
    const whole = afterTurn(body);
    if (whole) return { snake, bodies: [whole], isExact: true };
    // A snake may move before it divides, and either half may move afterwards.
    const front = body.length >= DIVISION_SIZE - 1 && afterTurn(body.slice(0, BIRTH_SIZE));
    if (!front) return { snake, bodies: [], isExact: false };
    const rearOf = (all: Body): Body | undefined =>
      afterTurn(all.slice(BIRTH_SIZE, DIVISION_SIZE).reverse());
    const rear = (front[0] !== body[0] && rearOf([front[0], ...body])) || rearOf(body);
    const bodies = rear ? [front, rear] : [front];
    return { snake, bodies, isExact: !!rear && growthOf({ snake, bodies }) >= 0 };
  });
  if (free.size > 0) guessFates(fates, free);
  return fates;
}

/** The cells that a snake gained in a tick, with those of its newborn. */
export function growthOf({ snake, bodies }: Omit<Fate, 'isExact'>): number {
  return bodies.reduce((sum, body) => sum + body.length, -snake.body.length);
}

/** Gives each free body to a snake that lay there and lacks cells, or else to one that has none. */
function guessFates(fates: readonly Fate[], free: Set<Body>): void {
  const short = fates.filter((fate) => growthOf(fate) < 0);
  const owners = new Map(short.flatMap((fate) => fate.snake.body.map((point) => [point, fate])));
  const strays: Body[] = [];
  for (const body of free) {
    const owner = body.map((point) => owners.get(point)).find((fate) => fate && growthOf(fate) < 0);
    (owner?.bodies ?? strays).push(body);
  }
  for (const { bodies } of short) if (bodies.length === 0) bodies.push(...strays.splice(-1));
}
