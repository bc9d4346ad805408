import type { Overlay } from '../logic/settings';
import type { ColonyPlayback } from '../playback/colony/colony-playback';
import type { Traits } from '../playback/colony/player';
import type { Marks, SnakeState, Trail } from '../playback/snapshot';
import type { LegendEntry } from '../view/hud/dashboard';

/**
 * What the marks on the boards mean. When `isExact` it lists just those that are there, and else all
 * that these AIs and overlays may draw, so that it holds still while the game plays.
 */
export function legendOf(
  playback: ColonyPlayback,
  isFar: boolean,
  isExact: boolean,
): LegendEntry[] {
  const { match, address, snapshots } = playback;
  const { overlays } = address.settings;
  const follows = snapshots.some(({ followed }) => followed !== undefined);
  const drawn = (has: (marks: Marks) => unknown): boolean =>
    snapshots.some(({ marks }) => has(marks));
  const shows = (
    has: (marks: Marks) => unknown,
    overlay: Overlay,
    deed: Traits['does'][number],
  ): boolean => (isExact ? drawn(has) : overlays.includes(overlay) && match.features(deed));
  const looks = (has: (snake: SnakeState, isLit: boolean) => boolean, may = true): boolean =>
    isExact
      ? snapshots.some(({ snakes, spotlit }) =>
          snakes.some((snake) => has(snake, spotlit?.includes(snake.id) ?? true)),
        )
      : may;
  const long = (trail?: Trail): boolean => (trail?.length ?? 0) > 1;
  const lacks = match.players.map((player) =>
    overlays.map((name) => player.lacks(name)).find(Boolean),
  );
  const entries: (LegendEntry | false)[] = [
    ['food', 'Food'],
    drawn(({ move }) => long(move)) && ['move', 'Its move'],
    shows(({ path, move }) => long(path?.slice(move ? 1 : 0)), 'paths', 'search') && [
      'path',
      `${follows ? 'Its' : 'Hunter’s'} plan, which may change`,
    ],
    !follows &&
      shows(({ otherPaths }) => otherPaths?.some(long), 'paths', 'search') && [
        'otherPaths',
        'Other plans, which may too',
      ],
    shows(({ explored }) => explored?.length, 'explored', 'search') && [
      'explored',
      'Searched, in order',
    ],
    drawn(({ search }) => search) && ['open', 'Open: waiting'],
    drawn(({ search }) => search) && ['closed', 'Closed: expanded'],
    drawn(({ refused }) => refused) && ['refused', 'Route that failed the check'],
    !isFar &&
      shows(({ ghosts }) => ghosts?.length, 'tail', 'check') && ['ghost', 'Ghost: as it would lie'],
    !isFar &&
      shows(
        ({ waysBack = [], ghosts = [] }) =>
          waysBack.some(long) || ghosts.some(({ wayBack }) => long(wayBack)),
        'tail',
        'check',
      ) && ['tailArrow', 'Way to its tail'],
    drawn(({ cut }) => cut) && ['cutArrow', 'Neighbour’s way to its tail'],
    drawn(({ pocket, ghosts }) => pocket ?? ghosts?.some((ghost) => ghost.pocket)) && [
      'pocket',
      'Closed pocket',
    ],
    drawn(({ unsafe }) => unsafe) && ['alarmFrame', 'Unsafe move'],
    shows(({ reserved }) => reserved?.length, 'tail', 'reserve') && ['reserved', 'Reserved'],
    follows &&
      shows(({ lanes }) => lanes?.length, 'tail', 'reserve') && ['lane', 'Reserved by others'],
    drawn(({ lastMeal }) => lastMeal) && ['ring', 'Last meal'],
    drawn(({ crash }) => crash) && ['crash', 'Foul'],
    !isFar &&
      looks(({ isRipe, mood }, isLit) => isRipe && isLit && mood === 'awake') && [
        'bud',
        'About to divide',
      ],
    looks(({ mood }) => mood === 'asleep', match.features('nest')) && ['asleep', 'Nesting'],
    !isFar && looks(({ mood }) => mood === 'stuck') && ['stuck', 'Stuck'],
    !isFar &&
      looks(({ mood }, isLit) => !isLit && mood !== 'asleep', follows) && [
        'dimmed',
        'Other snakes',
      ],
    ...[...new Set(lacks)].map(
      (lack): LegendEntry | false => match.ais.length > 0 && lack !== undefined && ['cross', lack],
    ),
  ];
  return entries.filter((entry) => entry !== false);
}
