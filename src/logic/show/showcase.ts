import type { Size } from '../core/grid';
import type { Frame } from '../playback';
import { loadPuzzle, type PuzzleGame } from '../puzzle/load';
import { PuzzleError } from '../puzzle/puzzle-error';
import {
  describeProblem,
  MAX_SEED,
  parseSetting,
  printSetting,
  resolveSettings,
  type SettingName,
  type Settings,
} from '../settings';
import { ColonyShow } from './colony-show';
import { type Overlay, resolveOptions, type SceneName, type Source } from './options';
import { ReplayShow } from './replay-show';
import type { Show } from './show';
import { nextSpeed } from './speeds';

/** What the page starts from. */
export interface Launch {
  readonly config: Source['values'];
  /** The parameters of the URL, which override the config. */
  readonly query: Source['values'];
  /** The text of the game that the Replay opens with. */
  readonly example: string;
  randomSeed(): number;
}

/** How long an ending stays before the next seed starts. */
const RESTART_DELAY_MS = 8000;

/** The whole state of the page. Keys, buttons and the URL all act on it, and the scenes draw it. */
export class Showcase {
  scene: SceneName;
  autoRestart: boolean;
  readonly overlays: Set<Overlay>;
  /** What was last refused, a sentence each. */
  problems: readonly string[];
  readonly launch: Launch;
  private readonly defaultPuzzleSize: Size;
  private current: Settings;
  private colonyShow: ColonyShow;
  private replayShow: ReplayShow;
  private puzzleChoice: Size | undefined;
  private puzzleText: string;
  private msSinceEnding = 0;

  constructor(launch: Launch) {
    const { config, query, example } = launch;
    const sources = [
      { origin: 'src/config.ts', values: config },
      { origin: 'the URL', values: query },
    ];
    const { settings, problems } = resolveSettings(sources, launch.randomSeed());
    const { options, problems: optionProblems } = resolveOptions(sources);
    this.launch = launch;
    this.defaultPuzzleSize = resolveSettings(sources.slice(0, 1), 0).settings.puzzleSize;
    this.current = settings;
    this.scene = options.scene;
    this.autoRestart = options.autoRestart;
    this.overlays = new Set(options.overlays);
    this.colonyShow = new ColonyShow(settings, settings.ai);
    this.problems = [];

    // The example on its own board is the safe game, should the one asked for be refused.
    this.puzzleText = example;
    this.replayShow = new ReplayShow(this.readPuzzle(example));
    this.puzzleChoice = parseSetting('puzzleSize', query.puzzleSize);
    this.openPuzzle(String(query.puzzle ?? example));
    this.problems = [...problems.map(describeProblem), ...optionProblems, ...this.problems];

    if (options.tick !== undefined) this.show.playback.goTo(options.tick);
    if (options.follow !== undefined) this.colony.follow(options.follow - 1);
  }

  get settings(): Settings {
    return this.current;
  }

  /** The puzzle's board if the user chose one, which then overrides a file's own. */
  get chosenPuzzleSize(): Size | undefined {
    return this.puzzleChoice;
  }

  get colony(): ColonyShow {
    return this.colonyShow;
  }

  get replay(): ReplayShow {
    return this.replayShow;
  }

  /** Whether the Replay holds the game that it opens with. */
  get showsExample(): boolean {
    return this.puzzleText === this.launch.example;
  }

  /** The game in view. The other keeps its place. */
  get show(): Show {
    return this.scene === 'colony' ? this.colony : this.replay;
  }

  /** The seconds left before the next seed starts, while that is counting down. */
  get restartsIn(): number | undefined {
    const { playback } = this.colony;
    const counts =
      this.scene === 'colony' && this.autoRestart && playback.isOver && !playback.paused;
    return counts ? (RESTART_DELAY_MS - this.msSinceEnding) / 1000 : undefined;
  }

  update(frame: Frame): void {
    this.msSinceEnding = this.restartsIn === undefined ? 0 : this.msSinceEnding + frame.elapsed;
    if (this.msSinceEnding >= RESTART_DELAY_MS) this.newGame();
    this.show.update(frame, this.current.speed);
  }

  /** Play at the end of a replay starts it again. */
  togglePause(): void {
    const { playback } = this.show;
    const resumes = playback.paused;
    if (resumes && playback.isOver && this.scene === 'replay') playback.goTo(0);
    playback.paused = !resumes;
  }

  /** Starts the colony's next seed, or the replay again. */
  newGame(): void {
    if (this.scene === 'replay') {
      this.replay.playback.goTo(0);
    } else {
      this.current = { ...this.current, seed: (this.current.seed + 1) % (MAX_SEED + 1) };
      this.colonyShow = new ColonyShow(this.current, this.current.ai);
      this.msSinceEnding = 0;
    }
    this.show.playback.paused = false;
  }

  toggleOverlay(overlay: Overlay): void {
    if (!this.overlays.delete(overlay)) this.overlays.add(overlay);
  }

  changeSpeed(direction: 1 | -1): void {
    this.current = { ...this.current, speed: nextSpeed(this.current.speed, direction) };
  }

  /**
   * Sets one setting from its written form, and restarts whichever game depends on it.
   * Returns whether the value was allowed.
   */
  change(name: SettingName, written: string): boolean {
    const clearsChoice = name === 'puzzleSize' && written.trim() === '';
    const before = this.current;
    const { settings, problems } = resolveSettings(
      [
        { origin: 'the settings', values: printSettings(before) },
        { origin: 'the settings', values: clearsChoice ? {} : { [name]: written } },
      ],
      this.launch.randomSeed(),
    );
    this.problems = problems.map(describeProblem);
    if (problems.some((problem) => problem.name === name)) return false;
    this.current = settings;

    if (name === 'puzzleSize') {
      this.puzzleChoice = clearsChoice ? undefined : settings.puzzleSize;
      this.openPuzzle(this.puzzleText);
    } else if (name !== 'speed' && printSetting(settings[name]) !== printSetting(before[name])) {
      this.colonyShow = new ColonyShow(
        settings,
        settings.ai,
        name === 'ai' ? this.colony : undefined,
      );
      if (name === 'tail') {
        this.replayShow = new ReplayShow({ ...this.replay.game, tail: settings.tail });
      }
    }
    return true;
  }

  /** Puts a puzzle in the Replay. If it is refused, says why and keeps the game that is there. */
  openPuzzle(text: string): boolean {
    try {
      this.replayShow = new ReplayShow(this.readPuzzle(text));
      this.puzzleText = text;
      this.problems = [];
      return true;
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.problems = [error.message];
      return false;
    }
  }

  private readPuzzle(text: string): PuzzleGame {
    const { tail } = this.current;
    return loadPuzzle(text, {
      chosenSize: this.puzzleChoice,
      defaultSize: this.defaultPuzzleSize,
      tail,
    });
  }
}

/** Every setting in its written form. */
export function printSettings(settings: Settings): Record<SettingName, string> {
  const entries = Object.entries(settings).map(([name, value]) => [name, printSetting(value)]);
  return Object.fromEntries(entries);
}
