import {
  describeRefused,
  type Layer,
  type RefusedValue,
  resolveSettings,
} from '../logic/setting-layers';
import {
  parseSetting,
  printSetting,
  SETTING_NAMES,
  type SettingName,
  type Settings,
} from '../logic/settings';

/** Settings in their written form, as the parameters of a URL. */
export type Query = Partial<Record<SettingName, string>>;

/** What social sites and newsletters add to any link. */
const TRACKING = /^(utm_\w+|fbclid|gclid)$/;
const CONFIG = 'src/config.ts';

/** The config with the choices of a link and its viewer on top. It never changes. */
export class Choices {
  readonly settings: Settings;
  /** The choices as they were made, less any that cannot be read: never a merged or fallback value. */
  readonly query: Query = {};
  readonly refused: readonly RefusedValue[];

  constructor(
    private readonly config: Layer['values'],
    private readonly given: Query,
    origin = 'the URL',
  ) {
    const layers = [
      { origin: CONFIG, values: config },
      { origin, values: given },
    ];
    ({ settings: this.settings, refused: this.refused } = resolveSettings(layers));
    for (const name of SETTING_NAMES) {
      const value = parseSetting(name, given[name]);
      if (value !== undefined) this.query[name] = printSetting(value);
    }
  }

  /** Every refused value and unknown name, a sentence each, even if a choice overrides it. */
  get problems(): string[] {
    const unknown = (values: object, origin: string): string[] =>
      Object.keys(values)
        .filter((name) => !SETTING_NAMES.includes(name as SettingName) && !TRACKING.test(name))
        .map((name) => `"${name}" in ${origin} is no setting. Use ${SETTING_NAMES.join(', ')}.`);
    const inConfig = resolveSettings([{ origin: CONFIG, values: this.config }]).refused;
    return [
      ...new Set([...this.refused, ...inConfig].map(describeRefused)),
      ...unknown(this.config, CONFIG),
      ...unknown(this.given, 'the URL'),
    ];
  }

  /** What the config has for a setting, if a choice overrides that with something else. */
  overridden(name: SettingName): string | undefined {
    const configured = this.configured(name);
    const { query, settings } = this;
    const isChosen = name in query || (query.board && (name === 'size' || name === 'snakes'));
    return isChosen && printSetting(settings[name]) !== configured ? configured : undefined;
  }

  /**
   * These choices after the viewer's changes. `undefined` leaves a setting to the config. A change
   * of `snakes` or `size` ends a drawn board, whose size stays unless it was the change.
   */
  with(changes: Query): Choices {
    const { board, size } = this.settings;
    if (board && (changes.size ?? changes.snakes) !== undefined) {
      changes = { size: printSetting(size), ...changes, board: undefined };
    }
    const query = { ...this.query, ...changes };
    for (const name of Object.keys(changes) as SettingName[]) {
      // A chosen puzzle size says more than the config's: it overrides the size in a file.
      if (name === 'puzzleSize') continue;
      const value = parseSetting(name, changes[name]);
      if (value !== undefined && printSetting(value) === this.configured(name)) {
        query[name] = undefined;
      }
    }
    return new Choices(this.config, query, 'the settings');
  }

  /** These choices with some settings left to the config. */
  without(names: readonly SettingName[]): Choices {
    return this.with(Object.fromEntries(names.map((name) => [name, undefined])));
  }

  private configured(name: SettingName): string | undefined {
    const value = parseSetting(name, { scene: 'colony', ...this.config }[name]);
    return value === undefined ? undefined : printSetting(value);
  }
}
