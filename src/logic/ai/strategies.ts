import { astar } from './astar';
import { cooperative } from './cooperative/cooperative';
import { greedy } from './greedy';
import { shortest } from './shortest';

/** Every strategy by its name in the settings, weakest first. */
export const STRATEGIES = { greedy, shortest, astar, cooperative };

export type AiName = keyof typeof STRATEGIES;

/** The names of {@link STRATEGIES}, in order. */
export const AI_NAMES = Object.keys(STRATEGIES) as AiName[];

/** What a viewer should know about whoever plays a board. */
export interface Traits {
  /** The one idea that it adds to the AI before it. */
  readonly idea: string;
  /** Of its curve in the chart. */
  readonly colour: string;
  /** What its plans hold, and so which marks it can draw. */
  readonly does: readonly ('search' | 'check' | 'nest')[];
}

/** The traits of each AI. */
export const TRAITS: Record<AiName, Traits> = {
  greedy: { idea: 'Steps toward the food', colour: '#ff9f5a', does: [] },
  shortest: { idea: 'Finds a route with A*', colour: '#4fe6a8', does: ['search'] },
  astar: { idea: 'A*, if its tail stays in reach', colour: '#b592ff', does: ['search', 'check'] },
  cooperative: { idea: 'Lanes, and a nest', colour: '#6fd3ff', does: ['search', 'check', 'nest'] },
};
