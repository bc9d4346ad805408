import { parseSetting } from '../../logic/settings';
import { LESSONS, lessonOpening } from '../colony/lessons';
import { atStart, type Place } from '../place';
import { tidied } from './choices';
import {
  type FileSet,
  newColony,
  type PageState,
  placeInView,
  type Query,
  shownColony,
} from './state';

/** Servers refuse a URL with a much longer puzzle or board. */
const LONGEST_IN_LINK = 4000;

/** No pick has this number, so the picked files that a link names are never found. */
const LOST_PICK = -1;

/** Whether a text is short enough once percent-encoded, which takes up to three times its bytes. */
export function fitsInLink(text: string): boolean {
  const encode = (letter: string): string => (letter <= '~' ? '%00' : '%00%00%00');
  const encoded = text.slice(0, LONGEST_IN_LINK + 1).replace(/[^\w*., /-]/g, encode);
  return encoded.length <= LONGEST_IN_LINK;
}

/** The state that a link opens. Values that cannot be read are left out. */
export function readLink(link: Query, drawnSeed: number): PageState {
  const { scene, lesson, puzzle, files, opened, ...others } = tidied(link);
  const { tick, follow, followOn, search, estimate, ...chosen } = others;
  const linked = readPlace({ tick, follow, followOn, search, estimate });
  const state: PageState = {
    chosen,
    scene: scene === 'replay' ? 'replay' : 'colony',
    colony: { ...newColony(drawnSeed), files: readFiles(files, opened) },
    replay: { text: puzzle, place: atStart() },
  };
  const index = Number(lesson) - 1;
  const hasLesson = index in LESSONS;
  const lessonAt = (place: Place): PageState['lesson'] =>
    hasLesson ? { index, changes: {}, colony: newColony(drawnSeed, place) } : undefined;

  if (state.scene === 'replay') {
    return {
      ...state,
      replay: { ...state.replay, place: linked },
      lesson: lessonAt(lessonOpening()),
    };
  }
  if (hasLesson) return { ...state, lesson: lessonAt(tick ? linked : lessonOpening()) };
  return { ...state, colony: { ...state.colony, place: linked } };
}

/** The parameters that the address bar shows for a state. {@link readLink} reads them back. */
export function printLink(state: PageState): Query {
  const { chosen, scene, colony, replay, lesson } = state;
  const place = placeInView(state);
  const { servedAs } = scene === 'colony' ? shownColony(state) : replay;
  const { board, ...settings } = chosen;
  const all: Query = {
    ...settings,
    scene: scene === 'replay' ? scene : undefined,
    // A served file is named only while it is in view, since a link to it opens it.
    ...printFiles(servedAs === undefined ? colony.files : { names: servedAs }),
    lesson: lesson && String(lesson.index + 1),
    ...printPlace(place),
    tick: place.isPaused ? String(place.tick) : undefined,
    // The texts go last, where a link that is cut short loses least.
    board: colony.servedAs ? undefined : board,
    puzzle: replay.servedAs ? undefined : replay.text,
  };
  const fitting = Object.entries(all).filter(([, text]) => text !== undefined && fitsInLink(text));
  return Object.fromEntries(fitting);
}

/** The parameters that name a place. Snakes and boards are counted from 1 there. */
export function printPlace({ tick, followed, boardIndex, search }: Place): Query {
  const query: Query = { tick: String(tick) };
  if (followed === undefined) return query;
  query.follow = String(followed + 1);
  if (boardIndex !== undefined) query.followOn = String(boardIndex + 1);
  if (search) query.search = String(search.step);
  if (search && !search.hasEstimate) query.estimate = 'off';
  return query;
}

function readPlace(link: Query): Place {
  const tick = parseSetting('tick', link.tick);
  const follow = parseSetting('follow', link.follow);
  const followOn = parseSetting('followOn', link.followOn);
  const step = parseSetting('search', link.search);
  return {
    ...atStart(tick !== undefined || step !== undefined),
    tick: tick ?? 0,
    followed: follow === undefined ? undefined : follow - 1,
    boardIndex: followOn === undefined ? undefined : followOn - 1,
    search: step === undefined ? undefined : { step, hasEstimate: link.estimate !== 'off' },
  };
}

function readFiles(served: string | undefined, picked: string | undefined): FileSet | undefined {
  if (served) return { names: served };
  return picked ? { names: picked, pick: LOST_PICK } : undefined;
}

function printFiles(files: FileSet | undefined): Query {
  if (!files) return {};
  return files.pick === undefined ? { files: files.names } : { opened: files.names };
}
