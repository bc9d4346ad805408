import type { Plan, Reason } from '../logic/ai/strategy';
import { NO_PARENT } from '../logic/colony/world';
import type { Direction } from '../logic/core/grid';
import type { ColonyShow } from '../logic/show/colony-show';
import type { Inspection } from '../logic/show/inspection';
import { counted, grouped } from '../logic/core/numbers';
import type { Showcase } from '../logic/show/showcase';
import { byId, patch, type Refresh, write } from './dom';

const WAYS: Record<Direction, string> = { U: 'up', R: 'right', D: 'down', L: 'left' };

/** Each completes "It went up …". */
const PURPOSES: Record<Exclude<Reason, 'stuck'>, string> = {
  hunting: 'toward the food',
  'giving way': 'to clear a spot that another snake needs',
  ranging: 'to be well placed for the next food',
  'following its tail': 'to keep its own tail in reach',
  'seeking room': 'where there is most room, having lost its tail',
  nesting: 'to coil up out of the others’ way',
};

/** The followed snake: its story, why it made its move, and the search inspector. */
export function mountSnakeCard(showcase: Showcase): Refresh {
  const slider = byId<HTMLInputElement>('search-step');
  slider.addEventListener('input', () => showcase.colony.inspection?.goTo(slider.valueAsNumber));
  byId('unfollow').addEventListener('click', () => showcase.colony.follow(undefined));
  return () => {
    const { colony } = showcase;
    showSubject(colony);
    patch(byId('inspector'), { hidden: !colony.inspection });
    if (colony.inspection) showInspection(colony.inspection, slider);
  };
}

function showSubject({ subject }: ColonyShow): void {
  for (const id of ['snake-facts', 'unfollow']) patch(byId(id), { hidden: !subject });
  write('snake-title', subject ? `Snake ${subject.id + 1}` : 'Follow a snake');
  write('snake-reason', subject?.plan ? `${subject.plan.reason}.` : '');
  write(
    'snake-why',
    subject ? explain(subject.plan) : 'Click or tap one to see what it is thinking.',
  );
  if (!subject) return;
  write('snake-size', subject.cells.length);
  write('snake-age', grouped(subject.age));
  write('snake-parent', subject.parent === NO_PARENT ? 'none' : subject.parent + 1);
  write('snake-meals', subject.meals);
}

function explain(plan: Plan | undefined): string {
  if (!plan) return 'It has not had a turn yet, so there is no search to step through.';
  const { move, reason, explored } = plan;
  const action =
    move !== undefined && reason !== 'stuck'
      ? `It went ${WAYS[move]} ${PURPOSES[reason]}.`
      : reason === 'nesting'
        ? 'It has shut itself in, out of the others’ way.'
        : 'Every way is blocked.';
  const search =
    explored.length > 0
      ? `A* expanded ${counted(explored.length, 'cell')}.`
      : 'It did not search in this tick.';
  return `${action} ${search}`;
}

function showInspection(
  { step, length, state, picture }: Inspection,
  slider: HTMLInputElement,
): void {
  const current = state?.closed.at(-1);
  patch(slider, { max: String(length), value: String(step) });
  slider.style.setProperty('--played', String((step - 1) / Math.max(1, length - 1)));
  if (!state || !picture || !current) {
    write('search-text', 'Replaying the tick up to this snake’s turn…');
    for (const id of ['search-g', 'search-h', 'search-f']) write(id, '–');
    return;
  }
  const { cell, g, h } = current;
  const goal = cell === picture.food ? ' That is the food.' : ' That is the door of its room.';
  const result = step < length ? '' : h === 0 ? goal : ' The search ends without a route.';
  write(
    'search-text',
    `Expansion ${step} of ${length}: cell ${picture.grid.pointOf(cell).join(',')}, with ` +
      `${state.open.length} open and ${step} closed.${result}`,
  );
  write('search-g', g);
  write('search-h', h);
  write('search-f', g + h);
}
