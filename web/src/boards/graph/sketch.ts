// A graph as the editor sees it: named points and the lines between them. Edits give a new sketch.
import type { GraphView } from "../../solver/protocol.ts";
import { origin, type Point } from "./geometry.ts";

export interface Sketch {
  vertices: ReadonlyMap<string, Point>;
  edges: (readonly [string, string])[];
  directed: boolean;
}

/** Vertices that were taken in play. One that was isolated from the start is still there to be joined. */
export function takenVertices({ edges, removed }: GraphView): Set<number> {
  const joined = new Set(edges.flat());
  return new Set(removed.filter((vertex) => joined.has(vertex)));
}

export function sketchOf(graph: GraphView, places: Point[]): Sketch {
  const taken = takenVertices(graph);
  const name = (vertex: number) => graph.names[vertex] ?? "";
  return {
    vertices: new Map(
      graph.names.flatMap((text, v) => (taken.has(v) ? [] : [[text, places[v] ?? origin] as const])),
    ),
    edges: graph.edges
      .filter((edge) => !edge.some((end) => taken.has(end)))
      .map(([a, b]) => [name(a), name(b)]),
    directed: graph.directed,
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
  return { ...sketch, vertices, edges: sketch.edges.filter((edge) => !edge.includes(name)) };
}

export function withEdgeToggled(sketch: Sketch, from: string, to: string): Sketch {
  const others = sketch.edges.filter(
    ([a, b]) => !(a === from && b === to) && (sketch.directed || a !== to || b !== from),
  );
  return { ...sketch, edges: others.length < sketch.edges.length ? others : [...others, [from, to]] };
}

const quoted = (name: string) => `'${name.replaceAll("'", "''")}'`;

/** A vertex's name in notation. */
export function nameText(name: string): string {
  return /^(0|[1-9]\d*|[a-z]\d*)$/.test(name) ? name : quoted(name);
}

/** What goes inside `grim(…)`. */
export function sketchText({ vertices, edges, directed }: Sketch): string {
  const joined = new Set(edges.flat());
  const alone = [...vertices.keys()].filter((name) => !joined.has(name));
  // A lone bare name would be read as a family.
  const lone = alone.map(vertices.size === 1 && !directed ? quoted : nameText);
  return [...edges.map((edge) => edge.map(nameText).join(directed ? ">" : "-")), ...lone].join(", ");
}
