import type { AiName } from '../settings';
import { astar } from './astar';
import { cooperative } from './cooperative/cooperative';
import { greedy } from './greedy';
import type { StrategyFactory } from './strategy';

/** Every strategy, by its name in the settings. */
export const STRATEGIES: Record<AiName, StrategyFactory> = { greedy, astar, cooperative };
