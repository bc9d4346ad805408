import example from '../assets/samples/example.txt?raw';
import long from '../assets/samples/long-game.txt?raw';
import { config } from './config';
import { mountColonyControls } from './controls/colony';
import { mountCommonControls } from './controls/common';
import { entryInAddressBar, HistoryWriter } from './controls/common/address-bar';
import { showNotices } from './controls/common/banners';
import { byId, takesText, together } from './controls/common/dom';
import { FileShelf } from './controls/files/file-shelf';
import { acceptFiles } from './controls/files/file-input';
import { mountReplayControls } from './controls/replay';
import { PuzzleForm } from './controls/replay/puzzle-form';
import { Notices } from './playback/notices';
import { type Host, Page } from './playback/page/page';
import { leaveForNewConfig } from './playback/page/setting-actions';
import { App } from './scenes/app';

const notices = new Notices();
showNotices(notices);

const shelf = new FileShelf(notices);
const historyWriter = new HistoryWriter();
const host: Host = {
  defaults: config,
  samples: { example, long },
  randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
  write: (entry, isNewStep) => historyWriter.write(entry, isNewStep),
  read: (files) => shelf.read(files).finally(() => app.wake()),
};
const page = new Page(host, entryInAddressBar(), notices);
addEventListener('popstate', () => page.open(entryInAddressBar()));

const app = new App(byId('game'), page, () => takesText(document.activeElement));
const puzzleForm = new PuzzleForm(page);
acceptFiles(page, shelf, puzzleForm, () => app.wake());
app.onFrame(
  together(
    mountCommonControls(page, app),
    mountColonyControls(page),
    mountReplayControls(page, puzzleForm),
  ),
);

// Under `npm start`, Vite reloads the page when a file is saved.
import.meta.hot?.on('vite:beforeFullReload', ({ triggeredBy }) => {
  if (triggeredBy?.endsWith('config.ts')) leaveForNewConfig(page);
});
