import { AI_NAMES, type AiName } from '../../logic/ai/ai-list';
import { MOST_COMPARED, type Overlay, OVERLAYS } from '../../logic/settings';
import type { ColonyPlayback } from '../colony/colony-playback';
import { OVERLAY_RULES, whyBlank } from '../colony/overlays';
import { playNextSeed, playWith } from '../page/colony-actions';
import type { Page } from '../page/page';
import { type Command, type CommandGroup, type Commands, repeating } from './command';
import { overlayCommand, timeCommands } from './shared-commands';
import { clickerStep, step } from './stepping';

/** What the viewer can do with the match in view. What needs plans is absent where no AI plays. */
export function colonyCommands(page: Page): Commands {
  const { colony } = page;
  const hasPlans = colony.match.ais.length > 0;
  const overlays = OVERLAYS.filter((name) => hasPlans || !OVERLAY_RULES[name].needsPlans);
  return {
    Time: {
      ...timeCommands(page, colony),
      stepBack: repeating('Step back', ['ArrowLeft'], () => step(colony, -1)),
      stepOn: repeating('Step forward', ['ArrowRight'], () => step(colony, 1)),
      clickBack: repeating('Step back, and through the lessons', ['PageUp'], () =>
        clickerStep(page, -1),
      ),
      clickOn: repeating('Step on, and through the lessons', ['PageDown'], () =>
        clickerStep(page, 1),
      ),
    },
    Overlays: Object.fromEntries(overlays.map((name) => [name, switchFor(page, name)])),
    Snakes: {
      ...followingCommands(colony),
      ...(leapsToFouls(colony) ? foulCommands(colony) : refusalCommands(colony)),
      ...(hasPlans && searchCommands(colony)),
    },
    Game: {
      newGame: { label: 'New game', keys: ['N'], run: () => playNextSeed(page) },
      compare: compareCommand(page),
    },
  };
}

/** Whether `J` goes to the fouls of recordings, and not to the routes that our AIs refused. */
export function leapsToFouls({ match }: ColonyPlayback): boolean {
  return match.ais.length === 0 || match.foulTicks.length > 0;
}

/** Adds an AI's board or takes it away. If no board is free, it takes that of the first AI. */
export function toggleAi(page: Page, ai: AiName): void {
  const { ais, recordings, freeBoards } = page.colony.match;
  if (ais.includes(ai)) {
    const others = ais.filter((other) => other !== ai);
    return playWith(page, others);
  }
  const mostAis = recordings.length > 0 ? freeBoards : MOST_COMPARED;
  const staying = ais.length < mostAis ? ais : ais.slice(1);
  const playing = AI_NAMES.filter((name) => name === ai || staying.includes(name));
  playWith(page, playing);
}

/** An overlay's switch, which says why if the overlay has nothing to draw. */
function switchFor(page: Page, overlay: Overlay): Command {
  const { label, key } = OVERLAY_RULES[overlay];
  const command = overlayCommand(page, overlay, label, key);
  function run(): void {
    command.run();
    const reasons = page.colony.match.aiPlayers.map((player) => whyBlank(overlay, player));
    const isBlank = reasons.length > 0 && reasons.every(Boolean);
    if (isBlank && command.isOn?.()) page.notices.tell(`${reasons.join('. ')}.`);
  }
  return { ...command, run };
}

function compareCommand(page: Page): Command {
  const { ais, recordings } = page.colony.match;
  const isComparing = ais.length > (recordings.length > 0 ? 0 : 1);
  // An AI of one's own is listed last, and so is always among them.
  const run = (): void => playWith(page, isComparing ? [] : AI_NAMES.slice(-MOST_COMPARED));
  return { label: 'Compare the AIs', keys: ['V'], isOn: () => isComparing, run };
}

function followingCommands({ following, stepper, clock }: ColonyPlayback): CommandGroup {
  function cancel(): void {
    if (clock.seeking) clock.cancelSeek();
    else if (stepper.search) stepper.close();
    else following.follow(undefined);
  }
  return {
    followYounger: repeating('Follow the next snake', ['F'], () => following.followNext(1)),
    followOlder: repeating('Follow the previous snake', ['Shift+F'], () =>
      following.followNext(-1),
    ),
    unfollow: { label: 'Stop following', run: () => following.follow(undefined) },
    cancel: { label: 'Stop seeking, inspecting or following', keys: ['Escape'], run: cancel },
  };
}

function foulCommands(colony: ColonyPlayback): CommandGroup {
  return {
    foulOn: repeating('Next foul', ['J'], () => colony.leapToFoul(1)),
    foulBack: repeating('Previous foul', ['Shift+J'], () => colony.leapToFoul(-1)),
  };
}

function refusalCommands({ following }: ColonyPlayback): CommandGroup {
  return {
    refusalOn: repeating('Next refused route', ['J'], () => following.leapToRefusal(1)),
    refusalBack: repeating('Previous refused route', ['Shift+J'], () =>
      following.leapToRefusal(-1),
    ),
  };
}

function searchCommands({ following, stepper }: ColonyPlayback): CommandGroup {
  return {
    followHunter: { label: 'Follow the hunter', keys: ['H'], run: () => following.followHunter() },
    inspect: {
      label: 'Step through its search',
      keys: ['I'],
      isOn: () => stepper.search !== undefined,
      run: () => (stepper.search ? stepper.close() : stepper.open()),
    },
    searchOn: repeating('Next step of the search', ['.'], () => stepper.step(1)),
    searchBack: repeating('Previous step of the search', [','], () => stepper.step(-1)),
    estimate: {
      label: 'The same search with no estimate',
      keys: ['U'],
      isOn: () => stepper.search?.hasEstimate === false,
      run: () => stepper.toggleEstimate(),
    },
  };
}
