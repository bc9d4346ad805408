import type { Showcase } from '../logic/show/showcase';
import { mountButtons } from './buttons';
import { mountChart } from './chart';
import { createCommands } from './commands';
import { byId, element, patch, type Refresh, together, whenChanged } from './dom';
import { bindKeys, mountKeyList } from './keys';
import { mountMoveList } from './move-list';
import { bindPuzzleInput, type Samples } from './puzzle-input';
import { mountScoreCard } from './score-card';
import { mountSettings } from './settings-panel';
import { createSharing, mountAddress } from './sharing';
import { mountSnakeCard } from './snake-card';
import { mountTransport } from './transport';

/** Wires all of the page outside the canvas to the showcase. Call the result in every frame. */
export function mountControls(
  showcase: Showcase,
  samples: Samples,
  snapshot: () => Promise<string>,
): Refresh {
  const help = byId<HTMLDialogElement>('help');
  const groups = createCommands(showcase, createSharing(showcase, snapshot), help);
  const commands = Object.fromEntries(
    Object.values(groups).flatMap((group) => Object.entries(group)),
  );
  bindKeys(Object.values(commands), help);
  bindPuzzleInput(showcase, samples);
  return together(
    mountSceneParts(showcase),
    mountProblems(showcase),
    mountSummary(showcase),
    mountButtons(commands),
    mountKeyList(groups, help),
    mountTransport(showcase),
    mountSnakeCard(showcase),
    mountChart(showcase),
    mountScoreCard(showcase),
    mountMoveList(showcase),
    mountSettings(showcase),
    mountAddress(showcase),
  );
}

/** Shows only those parts with a `data-scene` that belong to the scene in view. */
function mountSceneParts(showcase: Showcase): Refresh {
  const parts = document.querySelectorAll<HTMLElement>('[data-scene]');
  return whenChanged(
    () => [showcase.scene],
    () => parts.forEach((part) => (part.hidden = part.dataset.scene !== showcase.scene)),
  );
}

function mountProblems(showcase: Showcase): Refresh {
  byId('dismiss').addEventListener('click', () => (showcase.problems = []));
  return whenChanged(
    () => [showcase.problems],
    () => {
      byId('problems').hidden = showcase.problems.length === 0;
      byId('problem-text').replaceChildren(
        ...showcase.problems.map((text) => element('p', {}, text)),
      );
    },
  );
}

function mountSummary(showcase: Showcase): Refresh {
  const target = byId('summary');
  return () => {
    const { summary, verdict, playback } = showcase.show;
    const ending = verdict ? ` ${verdict.title}.` : '';
    // Read aloud at every tick, it would drown out everything else.
    const ariaLive = playback.paused || verdict ? 'polite' : 'off';
    patch(target, { ariaLive, textContent: summary + ending });
  };
}
