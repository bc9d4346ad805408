import type { Plugin } from 'vite';

/** A piece of `astar.ts`, and what takes its place. */
type Edit = readonly [code: string, replacement: string];

/**
 * How to take each rule out of `astar`, and nothing else with it. The edit is made to the source
 * as it is bundled for the benchmark, so `astar` itself needs no switches.
 */
export const ABLATIONS = {
  'check of its own tail after a meal': ['isSafe(meal)', 'isSafe({ ...meal, ghosts: [] })'],
  'check of its neighbours after a meal': ['isSafe(meal)', 'isSafe({ ...meal, cutOff: [] })'],
  'harm for cutting itself off': ['HARM.selfCutOff', '0'],
  'extra harm for cutting a neighbour off': ['HARM.neighbourCutOff', 'HARM.neighbourDiverted'],
  'harm for diverting a neighbour': ['HARM.neighbourDiverted', '0'],
  'tie-break by open space': ['runs(a) - runs(b)', '0'],
  'tie-break by distance from its tail': ['toTail(b) - toTail(a)', '0'],
  'famine rule': ['if (isFamine(world))', 'if (false)'],
  'limit on hunters': ['nearerSnakes(world, snake);', '[];'],
} satisfies Record<string, Edit>;

export type AstarRule = keyof typeof ABLATIONS;

/** The bundler's plugin that takes a rule out of `astar`. */
export function astarWithout(rule: AstarRule): Plugin {
  const [code, replacement] = ABLATIONS[rule];
  return {
    name: 'ablation',
    enforce: 'pre',
    transform(source, file) {
      if (!file.endsWith('/logic/ai/astar.ts')) return undefined;
      const parts = source.split(code);
      if (parts.length === 2) return parts.join(replacement);
      throw new Error(`ablations.ts needs "${code}" to stand exactly once in astar.ts.`);
    },
  };
}
