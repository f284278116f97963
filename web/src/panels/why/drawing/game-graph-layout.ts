// dagre gives the levels and the order within each. The arcs are then drawn to run between the boxes.
import { Graph, layout } from "@dagrejs/dagre";
import type { Point } from "../../../boards/graph/geometry.ts";
import type { GameNode } from "../../../solver/protocol.ts";

export interface Size {
  width: number;
  height: number;
}

export interface LaidArc {
  from: number;
  to: number;
  shaft: string;
  head: string;
}

export interface GameGraphLayout extends Size {
  centres: Point[];
  arcs: LaidArc[];
}

/** Past this, routing every arc is slow and spreads the picture out. Shortcuts then pass behind the boxes. */
const mostRoutedArcs = 70;
const [levelGap, headLength] = [28, 8];
/** Width over height, of the room that a projector gives. */
const roomyShape = 1.8;

/** The length of the longest play. */
export function depthOf(nodes: GameNode[]): number {
  const depths: number[] = [];
  for (const { options } of nodes)
    depths.push(Math.max(0, ...options.map(({ node }) => (depths[node] ?? 0) + 1)));
  return depths.at(-1) ?? 0;
}

function layered(nodes: GameNode[], sizes: Size[]) {
  const followers: Set<number>[] = [];
  for (const { options } of nodes)
    followers.push(new Set(options.flatMap(({ node }) => [node, ...(followers[node] ?? [])])));
  const arcs = nodes.flatMap(({ options }, from) => options.map(({ node: to }) => ({ from, to })));

  const graph = new Graph();
  graph.setGraph({ nodesep: 16, edgesep: 8, ranksep: levelGap });
  for (const [node, size] of sizes.entries()) graph.setNode(`n${node}`, { ...size });
  for (const { from, to } of arcs) {
    const isShortcut = nodes[from]?.options.some(({ node }) => followers[node]?.has(to));
    if (arcs.length <= mostRoutedArcs || !isShortcut) graph.setEdge(`n${from}`, `n${to}`, {});
  }
  layout(graph);
  return { graph, arcs };
}

/** Play runs down the picture, or if `sideways` from left to right. */
export function layOutGameGraph(nodes: GameNode[], boxes: Size[], sideways: boolean): GameGraphLayout {
  const turned = ({ width, height }: Size) =>
    sideways ? { width: height, height: width } : { width, height };
  const sizes = boxes.map(turned);
  const { graph, arcs } = layered(nodes, sizes);
  const { width, height } = graph.graph();
  const stretch = Math.max(1, Math.min(1.7, ((sideways ? 1 / roomyShape : roomyShape) * height) / width));
  const pointOf = ({ x, y }: { x: number; y: number }): Point => [x * stretch, y];
  const onScreen = ([x, y]: Point): Point => (sideways ? [y, x] : [x, y]);
  const text = (...points: Point[]) => points.flatMap(onScreen).map((value) => value.toFixed(1));
  const centres = nodes.map((_, node) => pointOf(graph.node(`n${node}`)));
  const halfLevel = (y: number) =>
    Math.max(...sizes.map((size, node) => (centres[node]?.[1] === y ? size.height / 2 : 0)));

  /** On the box's lower or upper side, leaning towards where the arc goes. */
  function port(node: number, side: 1 | -1, [towards]: Point): Point {
    const [[x, y], size] = [centres[node] ?? [0, 0], sizes[node] ?? { width: 0, height: 0 }];
    return [x + Math.tanh((towards - x) / 140) * (size.width / 2 - 7), y + (side * size.height) / 2];
  }

  function drawn({ from, to }: (typeof arcs)[number]): LaidArc {
    const route: Point[] = graph.edge(`n${from}`, `n${to}`)?.points.slice(1, -1).map(pointOf) ?? [];
    const passes = route.filter(([, y]) => halfLevel(y) > 0);
    let last = port(from, 1, passes[0] ?? centres[to] ?? [0, 0]);
    const [x, y] = port(to, -1, passes.at(-1) ?? centres[from] ?? [0, 0]);
    let shaft = `M${text(last)}`;
    const swerve = (next: Point, onTo: number) => {
      const middle = (last[1] + next[1]) / 2;
      shaft += `C${text([last[0], middle], [next[0], middle], next)}L${text([next[0], onTo])}`;
      last = [next[0], onTo];
    };
    for (const [across, level] of passes)
      swerve([across, level - halfLevel(level)], level + halfLevel(level));
    swerve([x, y - headLength], y - headLength + 1);
    return { from, to, shaft, head: `M${text([x, y], [x - 4, y - headLength], [x + 4, y - headLength])}z` };
  }

  return {
    ...turned({ width: width * stretch, height }),
    centres: centres.map(onScreen),
    arcs: arcs.map(drawn),
  };
}
