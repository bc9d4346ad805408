import { NO_PARENT } from '../../logic/colony/world';
import { counted, grouped } from '../../logic/core/numbers';
import type { ColonyPlayback } from '../../playback/colony/colony-playback';
import { byId, patch, type Refresh, setSlider, write } from '../common/dom';

/** The followed snake: its story, and the controls of its search. */
export function mountSnakeCard(colony: ColonyPlayback): Refresh {
  const slider = byId<HTMLInputElement>('search-step');
  slider.addEventListener('input', () => colony.stepper.goTo(slider.valueAsNumber));
  return () => {
    const { subject } = colony.following;
    const { search, thought } = colony.stepper;
    patch(byId('card'), { hidden: subject === undefined });
    patch(byId('inspector'), { hidden: !search });
    if (subject === undefined) return;
    write('snake-title', `Snake ${subject + 1}`);
    write('snake-facts', factsOf(colony, subject).join(' · '));
    if (search && thought) setSlider(slider, search.step, thought.length);
  };
}

function factsOf({ following, match }: ColonyPlayback, id: number): string[] {
  const { state, name } = following.player;
  const { parent, bornAt, meals, cells } = state.snakes[id];
  const facts = [
    `size ${cells.length}`,
    `age ${grouped(state.tick - bornAt)}`,
    counted(meals, 'meal'),
  ];
  if (match.players.length > 1) facts.unshift(name);
  if (parent !== NO_PARENT) facts.push(`child of ${parent + 1}`);
  return facts;
}
