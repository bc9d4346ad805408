import type { Config } from './logic/settings';

/**
 * Every default. The URL, the settings drawer and the command line override these under the same
 * names. If a value is not allowed, the page says so and waits for it to be mended.
 */
export const config: Config = {
  /** The colony's board: `'WxH'` or one number. Sides are 1 to 1,000, with at least 5 cells. */
  size: '25x25',
  /** The puzzle's board, for a file that states no size. Sides are 1 to 1,000. */
  puzzleSize: '20x20',
  /** Ticks a second, 0.5 to 10,000. `'auto'` plays the key moments at 10, and the rest faster. */
  speed: 'auto',
  /** Decides where food falls: 0 to 4,294,967,295, or `'random'` for a new game every time. */
  seed: 'random',
  /** Who steers the snakes: `'greedy'`, `'shortest'`, `'astar'` or `'cooperative'`. */
  ai: 'cooperative',
  /** Starting snakes. One is always allowed; more may cover at most half of the board. */
  snakes: 1,
  /** Whether a head may enter the cell its own tail is leaving: `'vacates'` (yes) or `'solid'`. */
  tail: 'vacates',
  /** The overlays that the page opens with: any of `paths,tail,explored,coordinates`, or `''`. */
  overlays: 'paths',
  /** Whether the page starts the next seed by itself after an ending: `'on'` or `'off'`. */
  autoRestart: 'on',
  /** `'auto'` closes in on the action; `'fixed'` shows the whole board. */
  camera: 'auto',
  /** `'off'` leaves the canvas alone on the page, for an embed or a kiosk. Keys still work. */
  controls: 'on',
  /** `'off'` draws the board alone, with no figures, words or legend. */
  hud: 'on',
};
