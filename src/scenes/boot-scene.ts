import Phaser from 'phaser';
import { FONT } from '../view/palette';

// Phaser's loader cannot read the data URLs into which Vite would fold files this small.
const SPRITE_URLS = import.meta.glob<string>('../../assets/sprites/*.svg', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** Loads the art and the typeface, then starts the game in view and the HUD. */
export class BootScene extends Phaser.Scene {
  constructor() {
    super('boot');
  }

  preload(): void {
    for (const [path, url] of Object.entries(SPRITE_URLS)) {
      this.load.image(path.slice(path.lastIndexOf('/') + 1, -'.svg'.length), url);
    }
  }

  async create(): Promise<void> {
    // Text is painted once, so it waits for the typeface. Should that fail, the fallback will do.
    await Promise.allSettled([document.fonts.load(`1em ${FONT}`)]);
    this.scene.launch('colony').start('hud');
  }
}
