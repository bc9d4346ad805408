import { astar } from './astar';
import { cooperative } from './cooperative/cooperative';
import { greedy } from './greedy';
import { type OwnAi, fullAiOf } from './own-ai';
import * as ownList from './own-list';
import { shortest } from './shortest';
import type { AiFactory } from './ai';

/** What a viewer should know about whoever plays a board. */
export interface Traits {
  /** A few words on how it plays. */
  readonly idea: string;
  /** The colour of its name, and of its curve in the chart. */
  readonly colour: string;
  /** What its plans hold, and so which marks it can draw. */
  readonly does: readonly ('search' | 'check' | 'nest')[];
}

/** An AI as the list has it. */
interface Entry {
  readonly create: AiFactory;
  readonly traits: Traits;
}

/** The AIs that come with the game, weakest first. */
export const BUILT_IN_AIS = {
  greedy: {
    create: greedy,
    traits: { idea: 'Steps toward the food', colour: '#ff9f5a', does: [] },
  },
  shortest: {
    create: shortest,
    traits: { idea: 'Finds a route with A*', colour: '#4fe6a8', does: ['search'] },
  },
  astar: {
    create: astar,
    traits: {
      idea: 'A*, if its tail stays in reach',
      colour: '#b592ff',
      does: ['search', 'check'],
    },
  },
  cooperative: {
    create: cooperative,
    traits: { idea: 'Lanes, and a nest', colour: '#6fd3ff', does: ['search', 'check', 'nest'] },
  },
} satisfies Record<string, Entry>;

/** The name of an AI in the settings, which read every value in lower case. */
export type AiName = keyof typeof BUILT_IN_AIS | Lowercase<keyof typeof ownList>;

/** Own AIs that name no colour take these in turn. */
const SPARE_COLOURS = ['#ff7ac8', '#e6ee6a', '#ffffff', '#d9b38c'];

const ALL_AIS: [name: string, entry: Entry][] = [
  ...Object.entries(BUILT_IN_AIS),
  ...Object.entries<OwnAi>(ownList).map(withDefaults),
];

/** Every AI by its name: the built-in ones, and then those of `own-list.ts`. */
export const AIS = byName(({ create }) => create);

/** The traits of each AI, by its name. */
export const TRAITS = byName(({ traits }) => traits);

/** The names of {@link AIS}, in order. */
export const AI_NAMES = Object.keys(AIS) as AiName[];

function withDefaults([name, ai]: [string, OwnAi], index: number): [string, Entry] {
  const traits: Traits = {
    idea: ai.idea ?? 'An AI of your own',
    colour: ai.colour ?? SPARE_COLOURS[index % SPARE_COLOURS.length],
    does: ['search'],
  };
  return [name.toLowerCase(), { create: fullAiOf(ai), traits }];
}

function byName<Part>(partOf: (entry: Entry) => Part): Record<AiName, Part> {
  const entries = ALL_AIS.map(([name, entry]) => [name, partOf(entry)]);
  return Object.fromEntries(entries) as Record<AiName, Part>;
}
