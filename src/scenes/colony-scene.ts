import type { Showcase } from '../logic/show/showcase';
import type { Display } from '../view/display';
import { BoardScene } from './board-scene';

/** The colony, which plays by itself. */
export class ColonyScene extends BoardScene {
  constructor(showcase: Showcase, display: Display) {
    super('colony', showcase, display);
  }
}
