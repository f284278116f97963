import { Graph, layout } from "@dagrejs/dagre";
import type { GraphView } from "../../solver/protocol.ts";
import type { Layout } from "../../store/game.ts";

const mostArcs = 60;
const remembered = new Map<string, Layout>();

/** Arcs from left to right, for a small digraph that has no natural layout of its own. */
export function layeredLayout({ names, edges, family }: GraphView): Layout | undefined {
  if (family || edges.length > mostArcs || names.length > mostArcs) return undefined;
  const key = JSON.stringify([names, edges]);
  const known = remembered.get(key);
  if (known) return known;

  const graph = new Graph().setGraph({ rankdir: "LR", nodesep: 70, ranksep: 64, edgesep: 64 });
  for (const vertex of names.keys()) graph.setNode(String(vertex), { width: 52, height: 52 });
  for (const [tail, head] of edges) if (tail !== head) graph.setEdge(String(tail), String(head), {});
  layout(graph);
  const places: Layout = names.map((name, vertex) => {
    const { x = 0, y = 0 } = graph.node(String(vertex));
    return [name, x, y];
  });
  // A long thin digraph would be drawn too small; the force layout folds it up.
  const span = (axis: 1 | 2) => Math.max(...places.map((place) => place[axis]));
  if (span(1) > 900 && span(1) > 2.5 * span(2)) return undefined;
  if (remembered.size > 24) remembered.clear();
  remembered.set(key, places);
  return places;
}
