import { readFileSync } from 'node:fs';
import { Address, type Entry } from '../../src/playback/address';
import type { Query } from '../../src/playback/choices';
import { ColonyPlayback } from '../../src/playback/colony/colony-playback';
import { colonyCommands } from '../../src/playback/colony/commands';
import { ReplayPlayback } from '../../src/playback/replay/replay-playback';
import { ample } from './frames';

const sample = (name: string) => readFileSync(`assets/samples/${name}.txt`, 'utf8');
export const SAMPLES = { example: sample('example'), long: sample('long-game') };

const CONFIG = {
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

/** A browser tab without the browser: its history, and the playbacks of the page in it. */
export class Tab {
  address!: Address;
  colony!: ColonyPlayback;
  replay!: ReplayPlayback;
  private steps: Entry[];
  private drawnSeeds = 41;

  constructor(query: Query | string = {}, config = {}) {
    this.steps = [{ query: Object.fromEntries(new URLSearchParams(query)) }];
    this.load(config);
  }

  /** The parameters in the address bar. */
  get url() {
    this.address.keepBookmark();
    return this.steps[this.steps.length - 1].query;
  }

  get problems() {
    return this.address.notices.problems.join(' ');
  }

  /** Reloads the page, after `config.ts` has been edited to this. */
  reload(config = {}) {
    this.address.keepBookmark();
    return this.load(config);
  }

  back() {
    this.steps.pop();
    this.address.open(this.steps[this.steps.length - 1]);
    return this.settle();
  }

  /** Runs the Colony's commands by their keys, each followed by a few frames. */
  press(...keys: string[]) {
    for (const key of keys) {
      this.hit(key);
      this.settle();
    }
    return this;
  }

  /** Runs a command by its key, with no frame after it. */
  hit(key: string) {
    const commands = Object.values(colonyCommands(this.colony)).flatMap(Object.values);
    commands.find(({ keys }) => keys?.includes(key)).run();
  }

  /** Draws frames in which no time passes, so that seeks arrive. */
  settle() {
    for (let frame = 0; frame < 3; frame++) {
      this.colony.update(ample());
      this.replay.scored.update(ample(), 10);
    }
    return this;
  }

  private load(config: object) {
    const write = (entry: Entry, isNewStep: boolean) => {
      this.steps = [...this.steps.slice(0, isNewStep ? undefined : -1), structuredClone(entry)];
    };
    const host = { config: { ...CONFIG, ...config }, randomSeed: () => ++this.drawnSeeds, write };
    this.address = new Address(host, this.steps[this.steps.length - 1]);
    this.colony = new ColonyPlayback(this.address);
    this.replay = new ReplayPlayback(this.address, SAMPLES);
    return this.settle();
  }
}
