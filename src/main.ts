import example from '../assets/samples/example.txt?raw';
import long from '../assets/samples/long-game.txt?raw';
import { config } from './config';
import { mountColonyControls } from './controls/colony';
import { mountReplayControls } from './controls/replay';
import { PuzzleForm } from './controls/replay/puzzle-form';
import { mountSharedControls } from './controls/shared';
import { openAddress } from './controls/shared/address-bar';
import { byId, together } from './controls/shared/dom';
import { acceptFiles } from './controls/files';
import { Stage } from './scenes/stage';

const address = openAddress(config);
const stage = new Stage(byId('game'), address, { example, long });
const { colony, replay } = stage.scenes;
const puzzleForm = new PuzzleForm(replay.playback);

acceptFiles(colony.playback, puzzleForm, () => stage.wake());
stage.onFrame(
  together(
    mountSharedControls(address, stage),
    mountColonyControls(colony.playback),
    mountReplayControls(replay.playback, puzzleForm),
  ),
);
