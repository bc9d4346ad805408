import { printPuzzle } from '../puzzle/format';
import { OVERLAYS } from './options';
import { printSettings, type Showcase } from './showcase';

/** The parameters of a URL. */
export type Query = Record<string, string>;

/** Servers refuse much longer URLs. */
const LONGEST_PUZZLE_IN_LINK = 4000;

/** For the address bar: only what differs from the config, so that editing the config still tells. */
export function settingsQuery(showcase: Showcase): Query {
  const defaults: Record<string, unknown> = { ...showcase.launch.config, scene: 'colony' };
  const differs = ([name, value]: [string, string]): boolean =>
    name === 'puzzleSize' || value !== String(defaults[name]);
  return Object.fromEntries(Object.entries(fullQuery(showcase)).filter(differs));
}

/** For a link that opens this very moment anywhere. `undefined` if a puzzle is too long for one. */
export function momentQuery(showcase: Showcase): Query | undefined {
  const { show, scene, colony, replay } = showcase;
  const query: Query = { ...fullQuery(showcase), tick: String(show.playback.tick) };
  if (scene === 'colony') {
    return colony.subject ? { ...query, follow: String(colony.subject.id + 1) } : query;
  }
  if (showcase.showsExample && !showcase.chosenPuzzleSize) return query;
  // The puzzle states the board that it is being played on, so the link need choose none.
  delete query.puzzleSize;
  const puzzle = printPuzzle(replay.game);
  return puzzle.length > LONGEST_PUZZLE_IN_LINK ? undefined : { ...query, puzzle };
}

function fullQuery({ settings, chosenPuzzleSize, overlays, autoRestart, scene }: Showcase): Query {
  const { puzzleSize, ...shared } = printSettings(settings);
  return {
    ...shared,
    ...(chosenPuzzleSize && { puzzleSize }),
    overlays: OVERLAYS.filter((overlay) => overlays.has(overlay)).join(','),
    autoRestart: autoRestart ? 'on' : 'off',
    scene,
  };
}
