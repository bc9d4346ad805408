import { EachForItself } from '../../src/logic/ai/astar';
import type { Ghost } from '../../src/logic/ai/strategy';
import type { ColonySnake } from '../../src/logic/colony/world';
import type { Cell } from '../../src/logic/core/grid';

/** `astar` with one rule taken out, by the name of that rule. */
export const ASTAR_WITHOUT = {
  hunters: class extends EachForItself {
    protected override nearerSnakes = () => [];
  },
  'meal-check': class extends EachForItself {
    protected override objectionTo(snake: ColonySnake, route: readonly Cell[], ghosts: Ghost[]) {
      return route.at(-1) === this.world.food ? undefined : super.objectionTo(snake, route, ghosts);
    }
  },
  courtesy: class extends EachForItself {
    protected override cutBy = () => undefined;
  },
  snugness: class extends EachForItself {
    protected override snuggestFirst = (_: ColonySnake, exits: Cell[]) => exits;
  },
  yielding: class extends EachForItself {
    protected override harmless = () => [];
  },
  famine: class extends EachForItself {
    protected override isFamine = () => false;
  },
};
