import type { Command, CommandGroup, Commands } from '../../playback/commands/command';
import type { Page } from '../../playback/page/page';
import { placeInView } from '../../playback/page/state';
import type { Playback } from '../../playback/playback';
import { remembered } from '../../playback/remembered';
import type { Region } from '../../playback/snapshot';
import { mountButtons } from './buttons';
import { byId, patch, type Refresh, together, whenChanged } from './dom';
import { mountKeyList } from './key-list';
import { bindKeys } from './keys';
import { mountOverrides, mountSetting } from './settings-form';
import { sharingCommands } from './sharing';
import { mountStage } from './stage';
import { mountTransport } from './transport';
import { mountWindow } from './window';

/** The canvas, as the controls see it. */
export interface Canvas {
  /** What the viewer can do in the scene in view. */
  readonly commands: Commands;
  /** Where the boards are, in CSS pixels. */
  readonly boardsRegion: Region | undefined;
  /** The canvas as the URL of a PNG. */
  picture(): Promise<string>;
}

/** The controls that serve whichever scene is in view. */
export function mountCommonControls(page: Page, canvas: Canvas): Refresh {
  const window = mountWindow(page);
  const pageCommands = { ...window.commands, ...sharingCommands(page, () => canvas.picture()) };
  const groups = (): Commands => ({ ...canvas.commands, Page: pageCommands });
  // Each game has a clock of its own, and commands of its own.
  const lastCommands = remembered<CommandGroup>();
  const commands = (): CommandGroup =>
    lastCommands([page.playback.clock], () => Object.assign({}, ...Object.values(groups())));

  bindKeys((): Command[] => Object.values(commands()));
  return together(
    window.refresh,
    mountStage(() => canvas.boardsRegion),
    mountButtons((name) => commands()[name]),
    mountKeyList(groups),
    mountTransport(page),
    mountSetting(page, 'speed'),
    mountOverrides(page),
    whenChanged(
      () => Object.values(placeInView(page.state)),
      () => page.keepPlace(),
    ),
    () => showSummary(page.playback),
  );
}

function showSummary({ summary, clock }: Playback): void {
  // Read aloud at every tick, it would drown out everything else.
  const ariaLive = clock.isPaused || clock.isOver ? 'polite' : 'off';
  patch(byId('summary'), { ariaLive, textContent: summary });
}
