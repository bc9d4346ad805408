import { InputError } from '../../logic/core/input-error';
import type { SceneName, Settings } from '../../logic/settings';
import { ColonyPlayback } from '../colony/colony-playback';
import type { Recording } from '../colony/recording';
import { Notices } from '../notices';
import type { Playback } from '../playback';
import { ReplayPlayback, type Samples } from '../replay/replay-playback';
import { checkDefaults, choicesIn, type Defaults, problemsWith, resolve } from './choices';
import { type Entry, entryOf } from './history';
import { readLink } from './link';
import { type FileContent, withServedDrawing, withServedPuzzle } from './served-files';
import { type FileSet, type PageState, placeInView, seedOf, shownColony } from './state';

/** What the page needs of the browser around it. */
export interface Host {
  readonly defaults: Defaults;
  readonly samples: Samples;
  /** Draws a seed at random. */
  randomSeed(): number;
  /** Replaces the present step of the browser's history, or adds one. */
  write(entry: Entry, isNewStep: boolean): void;
  /** Reads files that are served or were picked. It fails with an {@link InputError}. */
  read(files: FileSet): Promise<FileContent>;
}

/**
 * Holds the page's state, and the two games that are made from it. The actions in this folder
 * change it in one of two ways: {@link change} lets the games play on, and {@link restart} does
 * not.
 */
export class Page {
  readonly colony: ColonyPlayback;
  readonly replay: ReplayPlayback;
  state!: PageState;
  /** The settings that hold in each scene. They differ only while a lesson is open. */
  settingsIn!: Record<SceneName, Settings>;
  /** The recordings that were read last, so that they need not be read for each restart. */
  private lastRead: { files: FileSet; recordings: readonly Recording[] } | undefined;
  /** Until the viewer does something the URL stays as it is, and a reload is a fresh start. */
  private isTouched = false;

  /** @throws An {@link InputError} if a value in the config is not allowed. */
  constructor(
    readonly host: Host,
    entry: Entry,
    readonly notices = new Notices(),
  ) {
    checkDefaults(host.defaults);
    this.colony = new ColonyPlayback(notices, resolve(host.defaults, {}).settings);
    this.replay = new ReplayPlayback(notices, host.samples);
    this.open(entry);
  }

  /** The settings of the scene in view. */
  get settings(): Settings {
    return this.settingsIn[this.state.scene];
  }

  /** The game of the scene in view. */
  get playback(): Playback {
    return this[this.state.scene];
  }

  /** The seed of the colony that is shown. */
  get seed(): number {
    return seedOf(this.state, this.settingsIn.colony);
  }

  /** Takes up a step of the history, as on loading and on Back. */
  open({ query, state, lost = [] }: Entry): void {
    const { host, notices } = this;
    this.isTouched = state !== undefined;
    this.lastRead = undefined;
    this.setState(state ?? readLink(query, host.randomSeed()));
    notices.withdrawAll();
    for (const { topic, text } of problemsWith(query, host.defaults)) notices.report(topic, text);
    for (const name of lost) {
      notices.report(name, `Your ${name} was too large for the browser to keep. Open it again.`);
    }
    this.startColony();
    this.startReplay();
    if (!state) this.colony.reportUnbornSnake();
    for (const { servedAs } of [this.state.colony, this.state.replay]) {
      if (servedAs) void this.load({ names: servedAs });
    }
  }

  /** Takes up a state in which both games play on. */
  change(next: PageState): void {
    this.setState(next);
    this.write(false);
  }

  /**
   * Takes up a state with a new game in these scenes. It is a step of history, which
   * Back undoes.
   */
  restart(next: PageState, ...scenes: SceneName[]): void {
    this.write(false);
    this.setState(next);
    this.notices.withdrawAll();
    if (scenes.includes('colony')) this.startColony();
    if (scenes.includes('replay')) this.startReplay();
    this.write(true);
  }

  /** Takes up a new colony that the viewer did not ask for, and so adds nothing to the history. */
  restartByItself(next: PageState): void {
    const isNamedInUrl = next.chosen.seed !== undefined;
    this.setState(next);
    this.startColony();
    if (this.isTouched || isNamedInUrl) this.write(false);
  }

  /**
   * Keeps recordings that have just been read, for the colony that is about to name
   * their files.
   */
  keep(files: FileSet, recordings: readonly Recording[]): void {
    this.lastRead = { files, recordings };
  }

  /** Notes where the viewer is, for a reload. */
  keepPlace(): void {
    const { isPaused, followed } = placeInView(this.state);
    if (this.isTouched || isPaused || followed !== undefined) this.write(false);
  }

  private setState(state: PageState): void {
    const settingsIn = (scene: SceneName): Settings =>
      resolve(this.host.defaults, choicesIn(scene, state)).settings;
    const replay = settingsIn('replay');
    this.state = state;
    this.settingsIn = { replay, colony: state.lesson ? settingsIn('colony') : replay };
  }

  private write(isNewStep: boolean): void {
    this.isTouched = true;
    this.host.write(entryOf(this.state), isNewStep);
  }

  private startColony(): void {
    const { files } = shownColony(this.state);
    const { lastRead } = this;
    if (!files) return this.playColony([]);
    if (lastRead && isSameSet(files, lastRead.files)) return this.playColony(lastRead.recordings);
    this.colony.wait();
    void this.load(files);
  }

  private playColony(recordings: readonly Recording[]): void {
    const lineup = { settings: this.settingsIn.colony, seed: this.seed, recordings };
    this.colony.start(lineup, shownColony(this.state).place);
  }

  private startReplay(): void {
    const { chosen, replay } = this.state;
    const { settings } = resolve(this.host.defaults, {});
    const { puzzleTail, tail } = this.settingsIn.replay;
    const rules = { defaultSize: settings.puzzleSize, tail: puzzleTail ?? tail };
    this.replay.start({ ...replay, size: chosen.puzzleSize }, rules, replay.place);
  }

  /** Reads files that the state names, and plays them unless the viewer has moved on by then. */
  private async load(files: FileSet): Promise<void> {
    try {
      const content = await this.host.read(files);
      if (this.isStillWanted(files)) this.receive(files, content);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!this.isStillWanted(files)) return;
      this.notices.report('file', error.message);
      if (!this.colony.isWaiting) return;
      // A game of ours plays in their place, and the problem is not told again with each restart.
      this.keep(files, []);
      this.playColony([]);
    }
  }

  private isStillWanted(files: FileSet): boolean {
    const { colony, replay } = this.state;
    const awaited = shownColony(this.state).files;
    if (awaited && isSameSet(awaited, files)) return true;
    return files.names === colony.servedAs || files.names === replay.servedAs;
  }

  private receive(files: FileSet, content: FileContent): void {
    if (content.kind === 'recordings') {
      this.keep(files, content.recordings);
      this.playColony(content.recordings);
      this.colony.tellVerdicts(content.recordings);
    } else if (content.kind === 'drawing') {
      this.setState(withServedDrawing(this.state, files.names, content.board));
      this.startColony();
    } else {
      this.setState(withServedPuzzle(this.state, files.names, content.text));
      this.startReplay();
      if (this.colony.isWaiting) this.startColony();
    }
  }
}

function isSameSet(some: FileSet, others: FileSet): boolean {
  return some.names === others.names && some.pick === others.pick;
}
