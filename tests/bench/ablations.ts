import { EachForItself } from '../../src/logic/ai/astar';
import type { ColonySnake } from '../../src/logic/colony/world';
import type { Cell } from '../../src/logic/core/grid';

/** `astar` with one rule taken out, by the name of that rule. */
export const ASTAR_WITHOUT = {
  hunters: class extends EachForItself {
    protected override nearerSnakes = () => [];
  },
  'meal-check': class extends EachForItself {
    protected override isFamine = () => true;
  },
  courtesy: class extends EachForItself {
    protected override cutBy = () => undefined;
    protected override isInTheWay = () => false;
  },
  'keeping-clear': class extends EachForItself {
    protected override isInTheWay(snake: ColonySnake, cells: readonly Cell[]) {
      return this.cutBy(snake, cells) !== undefined;
    }
  },
  tidiness: class extends EachForItself {
    protected override gaps = () => 0;
  },
  stretching: class extends EachForItself {
    protected override bestFirst(snake: ColonySnake, exits: Cell[]) {
      return exits.sort((a, b) => this.gaps(snake, a) - this.gaps(snake, b));
    }
  },
  yielding: class extends EachForItself {
    protected override harmless = () => [];
  },
  famine: class extends EachForItself {
    protected override isFamine = () => false;
  },
};
