import example from '../assets/samples/example.txt?raw';
import long from '../assets/samples/long-game.txt?raw';
import { config } from './config';
import { mountColonyControls } from './controls/colony';
import { mountCommonControls } from './controls/common';
import { openAddress } from './controls/common/address-bar';
import { byId, together } from './controls/common/dom';
import { mountSetting } from './controls/common/settings-form';
import { acceptFiles } from './controls/files';
import { mountMoveList } from './controls/replay/move-list';
import { PuzzleForm } from './controls/replay/puzzle-form';
import { mountScoreCard } from './controls/replay/score-card';
import { App } from './scenes/app';

const address = openAddress(config);
const app = new App(byId('game'), address, { example, long });
const { colony, replay } = app.scenes;
const puzzleForm = new PuzzleForm(replay.playback);

app.onFrame(
  together(
    mountCommonControls(address, app),
    acceptFiles(colony.playback, puzzleForm, () => app.wake()),
    mountColonyControls(colony.playback),
    mountSetting(address, 'puzzleTail', () => replay.playback.scored.game.tail),
    () => puzzleForm.refresh(),
    mountScoreCard(replay.playback, puzzleForm),
    mountMoveList(replay.playback),
  ),
);
