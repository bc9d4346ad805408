import type { SceneName } from '../../logic/settings';
import type { Command, CommandGroup } from '../../playback/commands/command';
import type { Page } from '../../playback/page/page';
import { showScene } from '../../playback/page/setting-actions';
import { byId, patch, type Refresh } from './dom';
import { mountFullScreen } from './full-screen';

/** What fills the window: which scene, the drawer, the help, and full screen. */
export function mountWindow(page: Page): { commands: CommandGroup; refresh: Refresh } {
  const help = byId<HTMLDialogElement>('help');
  // The Replay's drawer is where its puzzle goes in, so that one starts open.
  const hasDrawer: Record<SceneName, boolean> = { colony: false, replay: true };
  const scene = (): SceneName => page.state.scene;

  function sceneCommand(label: string, name: SceneName): Command {
    return { label, isOn: () => scene() === name, run: () => showScene(page, name) };
  }

  function toggleDrawer(): void {
    hasDrawer[scene()] = !hasDrawer[scene()];
  }

  function refresh(): void {
    patch(document.body.dataset, { scene: scene(), controls: page.settings.controls });
    patch(byId('drawer'), { hidden: !hasDrawer[scene()] });
  }
  // Before the first frame, so that the canvas starts at its proper size.
  refresh();

  const switchScene = (): void => showScene(page, scene() === 'colony' ? 'replay' : 'colony');
  const commands = {
    switchScene: { label: 'Colony or Replay', keys: ['R'], run: switchScene },
    showColony: sceneCommand('Watch the colony', 'colony'),
    showReplay: sceneCommand('Score and replay a puzzle', 'replay'),
    drawer: { label: 'Settings', keys: ['O'], isOn: () => hasDrawer[scene()], run: toggleDrawer },
    fullScreen: mountFullScreen(page.notices),
    help: { label: 'Help', keys: ['?'], run: () => (help.open ? help.close() : help.showModal()) },
  };
  return { commands, refresh };
}
