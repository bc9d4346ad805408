import { MAX_SEED, type SceneName, type SettingName, type Settings } from '../../logic/settings';
import { atStart, type Place } from '../place';

/** Settings in their written form, as the parameters of a URL. */
export type Query = Partial<Record<SettingName, string>>;

/**
 * All that the page shows, as plain data. The URL is its print, and the browser's history keeps it
 * whole. An action replaces it with a new one. Only a {@link Place} is changed where it stands.
 */
export interface PageState {
  /** The settings that the link or the viewer chose. All others come from `config.ts`. */
  readonly chosen: Query;
  readonly scene: SceneName;
  readonly colony: ColonyState;
  readonly replay: ReplayState;
  /** An open lesson lies over the viewer's own colony, and changes none of it. */
  readonly lesson?: LessonState;
}

/** Which colony is played, as far as the settings do not say, and where the viewer is in it. */
export interface ColonyState {
  /** The seed that stands for `random`. */
  readonly drawnSeed: number;
  /** How many games have followed by themselves since the seed was chosen or drawn. */
  readonly restarts: number;
  /** The logs and traces that play in place of a game of ours. */
  readonly files?: FileSet;
  /** The name under which `snakes play` serves the chosen `board`, if it came from there. */
  readonly servedAs?: string;
  readonly place: Place;
}

/** Which puzzle is replayed, and where the viewer is in it. */
export interface ReplayState {
  /** Its text. Unset, the puzzle's own example is replayed. */
  readonly text?: string;
  /** The name of the file that the text was read from. */
  readonly fileName?: string;
  /** The name under which `snakes play` serves the text, if it came from there. */
  readonly servedAs?: string;
  readonly place: Place;
}

/** A lesson that is open. */
export interface LessonState {
  /** Which of the lessons it is, from 0. */
  readonly index: number;
  /** What the viewer has changed inside it. A value of `undefined` takes a setting away. */
  readonly changes: Query;
  readonly colony: ColonyState;
}

/** Files that were opened together. */
export interface FileSet {
  /** Their names, with a `/` between them. */
  readonly names: string;
  /** Tells apart the sets that the viewer picked. It is unset for files that are served. */
  readonly pick?: number;
}

/** A colony that has not been played yet. */
export function newColony(drawnSeed: number, place = atStart()): ColonyState {
  return { drawnSeed, restarts: 0, place };
}

/** The colony that the Colony scene shows: that of the open lesson, or else the viewer's own. */
export function shownColony(state: PageState): ColonyState {
  return (state.lesson ?? state).colony;
}

/** The state with changes to the colony that is shown. */
export function withColony(state: PageState, changes: Partial<ColonyState>): PageState {
  const colony = { ...shownColony(state), ...changes };
  if (state.lesson) return { ...state, lesson: { ...state.lesson, colony } };
  return { ...state, colony };
}

/** Where the viewer is in the scene in view. */
export function placeInView(state: PageState): Place {
  return state.scene === 'colony' ? shownColony(state).place : state.replay.place;
}

/** The seed of the colony that is shown, or of the game that comes so many `later`. */
export function seedOf(state: PageState, { seed }: Settings, later = 0): number {
  const { drawnSeed, restarts } = shownColony(state);
  const first = seed === 'random' ? drawnSeed : seed;
  return (first + restarts + later) % (MAX_SEED + 1);
}
