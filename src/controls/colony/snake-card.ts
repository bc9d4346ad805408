import { NO_PARENT } from '../../logic/colony/world';
import { counted, grouped } from '../../logic/core/numbers';
import type { ColonyPlayback } from '../../playback/colony/colony-playback';
import { byId, patch, type Refresh, setSlider, write } from '../common/dom';

/** The followed snake: its story, and the search inspector. */
export function mountSnakeCard(colony: ColonyPlayback): Refresh {
  const slider = byId<HTMLInputElement>('search-step');
  slider.addEventListener('input', () => colony.following.inspection?.goTo(slider.valueAsNumber));
  return () => {
    const { subject: id, player, inspection } = colony.following;
    patch(byId('card'), { hidden: id === undefined });
    patch(byId('inspector'), { hidden: !inspection });
    if (id === undefined) return;
    const { state, name } = player;
    const { parent, bornAt, meals, cells } = state.snakes[id];
    const facts = [
      colony.match.players.length > 1 && name,
      `size ${cells.length}`,
      `age ${grouped(state.tick - bornAt)}`,
      counted(meals, 'meal'),
      parent !== NO_PARENT && `child of ${parent + 1}`,
    ];
    write('snake-title', `Snake ${id + 1}`);
    write('snake-facts', facts.filter(Boolean).join(' · '));
    if (inspection?.step) setSlider(slider, inspection.step, inspection.length);
  };
}
