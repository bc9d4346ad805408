import { readFileSync } from 'node:fs';
import { config } from '../../src/config';
import { looksLikeDrawing, parseDrawing } from '../../src/logic/colony/drawing';
import { recordingKind } from '../../src/logic/colony/recording';
import { InputError } from '../../src/logic/core/input-error';
import { RECORDING_READERS } from '../../src/playback/colony/recording';
import { colonyCommands } from '../../src/playback/commands/colony-commands';
import { replayCommands } from '../../src/playback/commands/replay-commands';
import { openRecordings } from '../../src/playback/page/colony-actions';
import type { Entry } from '../../src/playback/page/history';
import { Page } from '../../src/playback/page/page';
import type { FileContent } from '../../src/playback/page/served-files';
import { choose, leaveForNewConfig } from '../../src/playback/page/setting-actions';
import { sharedLink } from '../../src/playback/page/shared-link';
import { type FileSet, placeInView, type Query } from '../../src/playback/page/state';
import { ample } from './frames';

const sample = (name: string) => readFileSync(`assets/samples/${name}.txt`, 'utf8');
export const SAMPLES = { example: sample('example'), long: sample('long-game') };

/** The tests' own defaults, which hold whatever `config.ts` has been edited to. */
const CONFIG = {
  ...config,
  size: '10x10',
  puzzleSize: '20x20',
  speed: 10,
  seed: 'random',
  ai: 'astar',
  snakes: 1,
  tail: 'vacates',
  overlays: 'paths',
  autoRestart: 'on',
};

/** Texts by the names of their files. */
type Files = Record<string, string>;

async function contentOf(files: Files): Promise<FileContent> {
  const recordings = [];
  for (const [name, text] of Object.entries(files)) {
    const kind = recordingKind(text);
    if (!kind && looksLikeDrawing(text)) return { kind: 'drawing', board: parseDrawing(text) };
    if (!kind) return { kind: 'puzzle', text };
    const chunks = (async function* () {
      yield new TextEncoder().encode(text);
    })();
    recordings.push(await RECORDING_READERS[kind](name, chunks));
  }
  return { kind: 'recordings', recordings };
}

/** A browser tab without the browser: its history, the files within its reach, and the page in it. */
export class Tab {
  page!: Page;
  private steps: Entry[];
  private picked: Files[] = [];
  private picks = 0;
  private reading: Promise<unknown> = Promise.resolve();
  private drawnSeeds = 41;

  constructor(
    query: Query | string = {},
    config = {},
    readonly served: Files = {},
  ) {
    const set = typeof query === 'string' ? query : JSON.parse(JSON.stringify(query));
    this.steps = [{ query: Object.fromEntries(new URLSearchParams(set)) }];
    this.load(config);
  }

  get colony() {
    return this.page.colony;
  }

  get replay() {
    return this.page.replay;
  }

  get place() {
    return placeInView(this.page.state);
  }

  /** The parameters in the address bar. */
  get url() {
    this.page.keepPlace();
    return this.steps[this.steps.length - 1].query;
  }

  /** What Copy link gives. */
  get link() {
    return sharedLink(this.page);
  }

  get problems() {
    return this.page.notices.problems.map(({ text }) => text).join(' ');
  }

  get remark() {
    return this.page.notices.remark.text;
  }

  /** Changes settings, as the drawer does. */
  choose(changes: Query) {
    choose(this.page, changes);
    return this.settle();
  }

  /** Does something to the page, and draws a few frames. */
  act<Args extends unknown[]>(action: (page: Page, ...args: Args) => unknown, ...args: Args) {
    action(this.page, ...args);
    return this.settle();
  }

  /** Picks logs and traces. */
  async pick(files: Files) {
    const set = { names: Object.keys(files).join('/'), pick: this.picks++ };
    this.picked[set.pick] = files;
    const { recordings } = await contentOf(files);
    return this.act(openRecordings, set, recordings);
  }

  /** Waits for the files that the page is reading. */
  async loaded() {
    await this.reading;
    await new Promise(setImmediate);
    return this.settle();
  }

  reload(config = {}) {
    this.page.keepPlace();
    return this.load(config);
  }

  /** Saves `config.ts` with these values, as under `npm start`. */
  saveConfig(config: object) {
    leaveForNewConfig(this.page);
    return this.load(config);
  }

  back() {
    this.steps.pop();
    this.page.open(structuredClone(this.steps[this.steps.length - 1]));
    return this.settle();
  }

  /** Runs commands by their keys, each followed by a few frames. */
  press(...keys: string[]) {
    for (const key of keys) {
      this.hit(key);
      this.settle();
    }
    return this;
  }

  /** The commands of the scene in view. */
  get commands() {
    const groups = (this.page.state.scene === 'colony' ? colonyCommands : replayCommands)(
      this.page,
    );
    return Object.values(groups).flatMap(Object.values);
  }

  /** Runs a command by its key, with no frame after it. */
  hit(key: string) {
    this.commands.find(({ keys }) => keys?.includes(key)).run();
  }

  /** Draws one frame of the scene in view. */
  frame(frame = ample()) {
    this.page.playback.update(frame, this.page.settings);
    return this;
  }

  /** Draws frames in which no time passes, so that seeks arrive. */
  settle() {
    for (let frame = 0; frame < 3; frame++) {
      this.colony.update(ample(), this.page.settingsIn.colony);
      this.replay.update(ample(), this.page.settingsIn.replay);
    }
    return this;
  }

  private async read({ names, pick }: FileSet) {
    const within = pick === undefined ? this.served : this.picked[pick];
    if (!within) throw new InputError(`${names} is gone.`);
    return contentOf(Object.fromEntries(names.split('/').map((name) => [name, within[name]])));
  }

  private load(config: object) {
    this.picked = [];
    const host = {
      defaults: { ...CONFIG, ...config },
      samples: SAMPLES,
      randomSeed: () => ++this.drawnSeeds,
      write: (entry: Entry, isNewStep: boolean) => {
        this.steps = [...this.steps.slice(0, isNewStep ? undefined : -1), structuredClone(entry)];
      },
      read: (files: FileSet) => {
        const content = this.read(files);
        this.reading = content.catch(() => {});
        return content;
      },
    };
    this.page = new Page(host, structuredClone(this.steps[this.steps.length - 1]));
    return this.settle();
  }
}
