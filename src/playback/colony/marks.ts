import { isShutIn, type Plan } from '../../logic/ai/strategy';
import type { Overlay } from '../../logic/settings';
import type { Marks, Snapshot } from '../snapshot';
import { bestOf, hunterOf, type Moment, refuses } from './moment';

/** What the viewer has asked to see. */
export interface Interest {
  readonly overlays: readonly Overlay[];
  readonly followed: number | undefined;
}

/** A moment as the view draws it, with the marks that the viewer asked for and any `more`. */
export function snapshotOf(moment: Moment, interest: Interest, more: Marks = {}): Snapshot {
  const { grid, tick, figures, food, highlights, foul, pocket } = moment;
  const followed = (interest.followed ?? Infinity) < figures.length ? interest.followed : undefined;
  const from = foul?.snake === undefined ? undefined : figures.at(foul.snake)?.cells[0];
  const cell = foul?.cell ?? from;
  const marks: Marks = {
    ...(moment.ending !== 'full' && planMarks(moment, { ...interest, followed })),
    pocket,
    crash: cell === undefined ? undefined : { from: from === cell ? undefined : from, cell },
    coordinates: interest.overlays.includes('coordinates'),
    ...more,
  };
  const size = { width: grid.width, height: grid.height };
  return {
    size,
    tick,
    figures,
    food,
    highlights,
    followed,
    spotlit: spotlitIn(moment, followed),
    marks,
  };
}

/** The snake whose tail check is drawn when none is followed: the nearest to the food that made one. */
export function checkerOf(moment: Moment): number | undefined {
  return bestOf(moment, ({ verdict }) => {
    return verdict?.route.at(-1) === moment.food && verdict.route.length;
  });
}

/** The route that a snake refused, and the ghosts that passed or failed the check. */
export function verdictMarks({ figures, plans, food }: Moment, id: number | undefined): Marks {
  const verdict = id === undefined ? undefined : plans.at(id)?.verdict;
  if (id === undefined || !verdict) return {};
  const { route, ghosts } = verdict;
  const [head, neck] = figures[id].cells;
  const goal = route[route.length - 1];
  // A snake that has eaten is its own ghost.
  if (goal === head) return {};
  return {
    ghosts: ghosts.map((ghost) => ({
      ...ghost,
      pocket: isShutIn(ghost) ? ghost.pocket : undefined,
    })),
    refused: refuses(plans[id]) ? [neck, ...route] : undefined,
    eatenFood: goal === food ? undefined : goal,
  };
}

/** The followed snake, or the one that broke a rule, or those that wall in the food of a lost game. */
function spotlitIn(
  { figures, grid, pocket, foul }: Moment,
  followed?: number,
): number[] | undefined {
  const one = followed ?? foul?.snake;
  if (one !== undefined) return [one];
  if (pocket.length === 0) return undefined;
  const walls = new Set(pocket.flatMap((cell) => grid.neighbours(cell)));
  return figures.filter(({ cells }) => cells.some((cell) => walls.has(cell))).map(({ id }) => id);
}

function planMarks(moment: Moment, { overlays, followed }: Interest): Marks {
  const [paths, tail] = [overlays.includes('paths'), overlays.includes('tail')];
  const star = followed ?? hunterOf(moment);
  const plan = star === undefined ? undefined : moment.plans.at(star);
  const others = moment.plans.filter((_, id) => id !== star && moment.figures[id].mood === 'awake');
  const shown = [...(followed === undefined ? others : []), ...(plan ? [plan] : [])];
  const isStale = ({ reason, route }: Plan): boolean =>
    reason === 'hunting' && route.at(-1) !== moment.food;
  const searcher = plan ?? moment.plans.at(checkerOf(moment) ?? Infinity);
  return {
    ...(paths && {
      path: plan?.route,
      eatenFood: plan && isStale(plan) && plan.route.length > 1 ? plan.route.at(-1) : undefined,
      otherPaths: shown
        .filter((other) => other !== plan && !isStale(other))
        .map(({ route }) => route),
    }),
    ...(tail && {
      tailRoutes: shown.map(({ tailRoute }) => tailRoute),
      reserved: shown.flatMap(({ held }) => held),
    }),
    ...(overlays.includes('explored') && { explored: searcher?.explored }),
    ...(followed === undefined
      ? tail && verdictMarks(moment, checkerOf(moment))
      : (paths || tail) && {
          ...verdictMarks(moment, followed),
          lanes: [
            ...new Set([
              ...(plan?.avoided ?? []),
              ...(tail ? others.flatMap(({ held }) => held) : []),
            ]),
          ],
        }),
  };
}
