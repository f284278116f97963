// A graph as the editor sees it: named points and the lines between them. Edits give a new sketch.
import type { Drawing, GraphView } from "../../solver/protocol.ts";
import { origin, type Point } from "./geometry.ts";

export interface Sketch {
  vertices: ReadonlyMap<string, Point>;
  /** One that was not drawn just now has its number in the view, which tells it from those beside it. */
  edges: (readonly [from: string, to: string, number?: number])[];
  directed: boolean;
  /** A vertex stands here once for each mark on it. */
  marked: string[];
}

/** Vertices that were taken in play. One that was isolated from the start is still there to be joined. */
export function takenVertices({ edges, removed }: GraphView): Set<number> {
  const joined = new Set(edges.flat());
  return new Set(removed.filter((vertex) => joined.has(vertex)));
}

export function sketchOf(graph: GraphView, places: Point[]): Sketch {
  const [taken, cut] = [takenVertices(graph), new Set(graph.cut)];
  const name = (vertex: number) => graph.names[vertex] ?? "";
  return {
    vertices: new Map(
      graph.names.flatMap((text, v) => (taken.has(v) ? [] : [[text, places[v] ?? origin] as const])),
    ),
    edges: graph.edges.flatMap(([a, b], index) =>
      cut.has(index) || taken.has(a) || taken.has(b) ? [] : [[name(a), name(b), index] as const],
    ),
    directed: graph.directed,
    marked: graph.marked.map(name),
  };
}

/** The next letter if the vertices are lettered, or else the least free number. */
export function freshName({ vertices }: Sketch): string {
  const lettered = vertices.size > 0 && [...vertices.keys()].every((name) => /^[a-z]$/.test(name));
  const letter = lettered && [..."abcdefghijklmnopqrstuvwxyz"].find((name) => !vertices.has(name));
  let number = vertices.has("1") && !vertices.has("0") ? 1 : 0;
  while (vertices.has(String(number))) number += 1;
  return letter || String(number);
}

export function withVertex(sketch: Sketch, name: string, place: Point): Sketch {
  return { ...sketch, vertices: new Map(sketch.vertices).set(name, place) };
}

export function withoutVertex(sketch: Sketch, name: string): Sketch {
  const vertices = new Map(sketch.vertices);
  vertices.delete(name);
  const marked = sketch.marked.filter((other) => other !== name);
  return { ...sketch, vertices, marked, edges: sketch.edges.filter((edge) => !edge.includes(name)) };
}

const edgesBetween = ({ edges, directed }: Sketch, from: string, to: string) =>
  edges.filter(([a, b]) => (a === from && b === to) || (!directed && a === to && b === from));

/** Of several edges between them, the one with this number goes. */
export function withoutEdge(sketch: Sketch, from: string, to: string, number?: number): Sketch {
  const between = edgesBetween(sketch, from, to);
  const gone = between.find((edge) => edge[2] === number) ?? between[0];
  return { ...sketch, edges: sketch.edges.filter((edge) => edge !== gone) };
}

/** Joining two vertices again parts them, unless edges may repeat. */
export function withJoin(sketch: Sketch, from: string, to: string, mayRepeat = false): Sketch {
  if (!mayRepeat && edgesBetween(sketch, from, to).length > 0) return withoutEdge(sketch, from, to);
  return { ...sketch, edges: [...sketch.edges, [from, to]] };
}

export function drawingOf({ vertices, edges, marked }: Sketch): Drawing {
  const names = [...vertices.keys()];
  const numbers = new Map(names.map((name, vertex) => [name, vertex]));
  const number = (name: string) => numbers.get(name) ?? 0;
  return {
    names,
    edges: edges.map(([a, b]) => [number(a), number(b)]),
    marked: marked.map(number),
    kept: edges.flatMap(([, , kept]) => kept ?? []),
  };
}
