import type { AiName } from '../../logic/ai/strategies';

/** What a viewer should know about whoever plays a board. */
export interface Traits {
  /** The one idea that it adds to the AI before it. */
  readonly idea: string;
  /** Of its curve in the chart. */
  readonly colour: string;
  /** What its plans hold, and so which marks it can draw. */
  readonly does: readonly ('search' | 'check' | 'reserve' | 'nest')[];
}

/** The traits of each AI, and of a trace. */
export const TRAITS: Record<AiName | 'trace', Traits> = {
  greedy: { idea: 'Steps toward the food', colour: '#ff9f5a', does: [] },
  shortest: { idea: 'Finds a route with A*', colour: '#4fe6a8', does: ['search'] },
  astar: { idea: 'A*, if its tail stays in reach', colour: '#b592ff', does: ['search', 'check'] },
  cooperative: {
    idea: 'Reserves lanes, and nests',
    colour: '#6fd3ff',
    does: ['search', 'check', 'reserve', 'nest'],
  },
  trace: { idea: 'Played from a trace', colour: '#e6eefc', does: [] },
};
