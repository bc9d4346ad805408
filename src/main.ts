import example from '../assets/samples/example.txt?raw';
import long from '../assets/samples/long-game.txt?raw';
import { config } from './config';
import { mountControls } from './controls';
import { byId } from './controls/dom';
import { Showcase } from './logic/show/showcase';
import { startGame } from './scenes/game';

const showcase = new Showcase({
  config,
  query: Object.fromEntries(new URLSearchParams(location.search)),
  example,
  randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
});
const stage = startGame(byId('game'), showcase);
const refreshControls = mountControls(showcase, { example, long }, stage.snapshot);

stage.onFrame(refreshControls);
