import type { Showcase } from '../logic/show/showcase';
import type { Display } from '../view/display';
import { BoardScene } from './board-scene';

/** A recorded puzzle game, move by move. */
export class ReplayScene extends BoardScene {
  constructor(showcase: Showcase, display: Display) {
    super('replay', showcase, display);
  }
}
