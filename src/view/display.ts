/** What the browser says about the viewer's screen. */
export interface Display {
  /** The page's text size, in canvas pixels. Everything but the board is measured in it. */
  readonly rem: number;
  readonly reducesMotion: boolean;
  /** Whether there is likely to be a keyboard, so that key hints are of use. */
  readonly hasKeys: boolean;
}
