import { instance } from '@viz-js/viz';
import type { ClassFacts } from './classes';

/** The colour of each top folder of `src`. */
export const LAYER_COLOURS: Record<string, string> = {
  logic: '#d6e6ff',
  playback: '#d5f5e6',
  scenes: '#ffdcd9',
  view: '#fff0bf',
  controls: '#e7dcff',
  cli: '#e4e8ef',
};

const viz = await instance();

interface Edge {
  readonly tail: string;
  readonly head: string;
  readonly attributes?: Record<string, string>;
}

/** Who extends whom, and dashed, who implements what. */
export function hierarchyOf(classes: readonly ClassFacts[]): string {
  const upward = { dir: 'back', arrowtail: 'empty' };
  const edges = classes.flatMap(({ name, base, interfaces }) => [
    ...(base ? [{ tail: base, head: name, attributes: upward }] : []),
    ...interfaces.map((tail) => ({ tail, head: name, attributes: { ...upward, style: 'dashed' } })),
  ]);
  return draw(classes, edges);
}

/** The tree of the classes that one class owns, directly or through others. Each is shown once. */
export function ownershipOf(classes: readonly ClassFacts[], root: string): string {
  const shown = new Set(classes.filter(({ name }) => name === root));
  const edges: Edge[] = [];
  for (const owner of shown) {
    const base = classes.find(({ name }) => name === owner.base);
    for (const part of classes) {
      const isOwned = owns(owner, part) || (base && owns(base, part));
      if (!isOwned || shown.has(part)) continue;
      shown.add(part);
      edges.push({ tail: owner.name, head: part.name });
    }
  }
  return draw(classes, edges);
}

/** Whether a class makes another and keeps it in a field, or keeps it as its AI. */
function owns({ holds, makes }: ClassFacts, { name, interfaces }: ClassFacts): boolean {
  const isItsAi = interfaces.includes('Ai') && holds.has('Ai');
  return isItsAi || (holds.has(name) && makes.has(name));
}

function draw(classes: readonly ClassFacts[], edges: Edge[]): string {
  const nodes = [...new Set(edges.flatMap(({ tail, head }) => [tail, head]))].map((name) => {
    const layer = classes.find((facts) => facts.name === name)?.folder.split('/')[0];
    const label = name.replace('GameObjects.', '');
    return { name, attributes: { label, fillcolor: layer ? LAYER_COLOURS[layer] : 'white' } };
  });
  const graph = {
    graphAttributes: { rankdir: 'LR', nodesep: 0.04, ranksep: 0.16, pack: 8, packmode: 'array_t4' },
    nodeAttributes: {
      shape: 'box',
      style: 'filled,rounded',
      color: '#9aaccc',
      fontname: 'Helvetica',
      fontsize: 8,
      height: 0.17,
      width: 0.3,
      margin: '0.07,0.02',
    },
    edgeAttributes: { color: '#5a6a86', arrowsize: 0.5, penwidth: 0.7 },
    nodes,
    edges,
  };
  return viz.renderString(graph, { format: 'svg_inline' });
}
