/** What the scenes need to know of the screen that they are on. The app keeps it up to date. */
export interface Device {
  /** The page's rem, in pixels of the canvas. */
  rem: number;
  /** The size of a sentence, in pixels of the canvas. */
  textSize: number;
  /** Whether there is a keyboard, as far as can be told. */
  hasKeys: boolean;
  reducesMotion: boolean;
  /** Whether a field has the focus. A new game would change what is being typed there. */
  isTyping: boolean;
  /** Whether this frame is being saved as a picture. */
  isTakingPicture: boolean;
}
