import type { Frame } from '../../src/logic/playback';
import { type Launch, Showcase } from '../../src/logic/show/showcase';

/** A frame with all the time in the world. */
export const ample = (elapsed = 0): Frame => ({ elapsed, used: () => 0 });

/** A frame whose budget is gone once it has been asked about this many times. */
export function tight(questions: number, elapsed = 16): Frame {
  let asked = 0;
  return { elapsed, used: () => ++asked / questions };
}

export const EXAMPLE = 'size\n8x8\nfruit\n3,3 2,5 7,7 6,0\nmoves\nDDDRRRDDLLLDRRRRRRRDD\n';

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

/** The page's state after its first frame, as a URL with these parameters opens it. */
export function opened(query: Launch['query'] = {}, config: Launch['config'] = {}) {
  const showcase = new Showcase({
    config: { ...CONFIG, ...config },
    query,
    example: EXAMPLE,
    randomSeed: () => 42,
  });
  showcase.update(ample());
  return showcase;
}
