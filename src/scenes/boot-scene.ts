import displayFont from '@fontsource/oxanium/files/oxanium-latin-600-normal.woff2';
import textFont from '@fontsource/space-grotesk/files/space-grotesk-latin-400-normal.woff2';
import Phaser from 'phaser';
import { FONTS } from '../view/paint/palette';

const ART = import.meta.glob<string>('../../assets/sprites/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Loads the art and the typefaces, then starts the other scenes. */
export class BootScene extends Phaser.Scene {
  constructor() {
    super('boot');
  }

  /** Phaser calls this first. */
  preload(): void {
    for (const [path, svg] of Object.entries(ART)) {
      // From a file on disk the loader can fetch nothing, but it does read base64.
      const url = `data:image/svg+xml;base64,${btoa(svg)}`;
      this.load.image(path.slice(path.lastIndexOf('/') + 1, -'.svg'.length), url);
    }
    this.load.font(FONTS.display, displayFont, 'woff2', { weight: '600' });
    this.load.font(FONTS.text, textFont, 'woff2');
  }

  /** Phaser calls this once all has been loaded. */
  create(): void {
    this.scene.launch('colony').launch('replay').start('hud');
  }
}
