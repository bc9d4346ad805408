import { astar } from './astar';
import { cooperative } from './cooperative/cooperative';
import { greedy } from './greedy';
import { shortest } from './shortest';

/** Every strategy by its name in the settings, weakest first. */
export const STRATEGIES = { greedy, shortest, astar, cooperative };

export type AiName = keyof typeof STRATEGIES;

/** The names of {@link STRATEGIES}, in order. */
export const AI_NAMES = Object.keys(STRATEGIES) as AiName[];
