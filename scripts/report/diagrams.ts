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

/** Who owns whom: the classes that make and hold it, or if there are none, those that hold it. */
export function ownershipOf(classes: readonly ClassFacts[]): string {
  const edges = classes.flatMap(({ name, interfaces }): Edge[] => {
    const others = classes.filter((other) => other.name !== name);
    const holders = others.filter(({ holds }) => holds.has(name));
    const makers = holders.filter(({ makes }) => makes.has(name));
    const users = others.filter(({ holds }) => interfaces.some((type) => holds.has(type)));
    const owners = [makers, holders, users].find(({ length }) => length > 0) ?? [];
    // What many hold and none makes is shared, and owned by none of them.
    if (makers.length === 0 && owners.length > 3) return [];
    return owners.map((owner) => ({ tail: owner.name, head: name }));
  });
  return draw(classes, edges);
}

function draw(classes: readonly ClassFacts[], edges: Edge[]): string {
  const nodes = [...new Set(edges.flatMap(({ tail, head }) => [tail, head]))].map((name) => {
    const layer = classes.find((facts) => facts.name === name)?.folder.split('/')[0];
    const label = name.replace('GameObjects.', '');
    return { name, attributes: { label, fillcolor: layer ? LAYER_COLOURS[layer] : 'white' } };
  });
  const graph = {
    graphAttributes: { rankdir: 'LR', nodesep: 0.06, ranksep: 0.22, pack: 8, packmode: 'array_t3' },
    nodeAttributes: {
      shape: 'box',
      style: 'filled,rounded',
      color: '#9aaccc',
      fontname: 'Helvetica',
      fontsize: 10,
      height: 0.2,
      width: 0.3,
      margin: '0.09,0.025',
    },
    edgeAttributes: { color: '#5a6a86', arrowsize: 0.5, penwidth: 0.7 },
    nodes,
    edges,
  };
  return viz.renderString(graph, { format: 'svg_inline' });
}
