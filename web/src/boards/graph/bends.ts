// An edge that ran through a vertex, or along another edge, would show another graph. Such an edge is bent.
import type { GraphView } from "../../solver/protocol.ts";
import { type EdgeShape, pointOn } from "./edge-shape.ts";
import { distance, origin, type Point, vertexRadius } from "./geometry.ts";

type Bend = Pick<EdgeShape, "bow" | "loop">;
type Joins = Pick<GraphView, "edges" | "directed">;

const vertexClearance = vertexRadius + 10;
const edgeClearance = 7;
/** How far the middle of an edge may be moved to a side, the least first. */
const swerves = [0, ...Array.from({ length: 18 }, (_, step) => [12 * (step + 1), -12 * (step + 1)]).flat()];
/** Past these, no bending would make the picture clear, and trying would be slow. */
const [mostEdgeVertexPairs, mostComparedEdges] = [60_000, 90];

/** Loops, and edges between the same two vertices, fan out. */
function fanned({ edges, directed }: Joins): Bend[] {
  const counts = new Map<string, number>();
  const keyOf = ([a, b]: [number, number]) => (directed || a < b ? `${a} ${b}` : `${b} ${a}`);
  const ranks = edges.map((edge) => {
    const rank = counts.get(keyOf(edge)) ?? 0;
    counts.set(keyOf(edge), rank + 1);
    return rank;
  });
  return edges.map((edge, index) => {
    const [rank, count] = [ranks[index] ?? 0, counts.get(keyOf(edge)) ?? 1];
    if (edge[0] === edge[1]) return { loop: rank * Math.min(1.6, (2 * Math.PI) / count) };
    if (directed) {
      const hasCompany = count > 1 || counts.has(keyOf([edge[1], edge[0]]));
      return { bow: hasCompany ? 0.18 + rank * Math.min(0.5, 1.2 / count) : 0 };
    }
    return { bow: (rank - (count - 1) / 2) * Math.min(0.7, 2.4 / count) * Math.sign(edge[1] - edge[0]) };
  });
}

export function pointsAlong(shape: EdgeShape): Point[] {
  const pieces = shape.bow ? 12 : 1;
  return Array.from({ length: pieces + 1 }, (_, index) => pointOn(shape, index / pieces));
}

export function distanceFrom(path: Point[], [x, y]: Point): number {
  let least = Number.POSITIVE_INFINITY;
  for (let index = 1; index < path.length; index++) {
    const [[fromX, fromY], [toX, toY]] = [path[index - 1] ?? origin, path[index] ?? origin];
    const [dx, dy] = [toX - fromX, toY - fromY];
    const share = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)));
    least = Math.min(least, (fromX + share * dx - x) ** 2 + (fromY + share * dy - y) ** 2);
  }
  return Math.sqrt(least);
}

/** How far it reaches into the room of these vertices. */
function trespass(shape: EdgeShape, vertices: Point[]): number {
  const path = pointsAlong(shape);
  return vertices.reduce((sum, vertex) => sum + Math.max(0, vertexClearance - distanceFrom(path, vertex)), 0);
}

/** How much longer it stays beside other edges than a crossing takes. */
function overlap(shape: EdgeShape, others: Point[][]): number {
  const pieces = 24;
  const length = distance(shape.from, shape.to);
  const seen = Array.from({ length: pieces }, (_, index) => pointOn(shape, (index + 0.5) / pieces)).filter(
    (point) => Math.min(distance(point, shape.from), distance(point, shape.to)) > vertexRadius,
  );
  const crossing = Math.max(30, (0.25 * seen.length * length) / pieces);
  return others.reduce((sum, other) => {
    const beside = seen.filter((point) => distanceFrom(other, point) < edgeClearance).length;
    return sum + Math.max(0, (beside * length) / pieces - crossing);
  }, 0);
}

function clearestBow(shape: EdgeShape, vertices: Point[], others: Point[][]): number {
  const length = distance(shape.from, shape.to);
  let best = { bow: shape.bow ?? 0, fault: Number.POSITIVE_INFINITY };
  for (const swerve of swerves) {
    if (best.fault === 0 || Math.abs(swerve) > 0.6 * length) break;
    const bent = { ...shape, bow: (shape.bow ?? 0) + (2 * swerve) / (length || 1) };
    // A vertex on the line misleads more than an edge beside it.
    const struck = 10 * trespass(bent, vertices);
    const fault = struck < best.fault ? struck + overlap(bent, others) : struck;
    if (fault < best.fault) best = { bow: bent.bow, fault };
  }
  return best.bow;
}

export function shapesWith({ edges, directed }: Joins, places: Point[], bends: Bend[]): EdgeShape[] {
  return edges.map(([a, b], index) => ({
    from: places[a] ?? origin,
    to: places[b] ?? origin,
    directed,
    ...bends[index],
  }));
}

export function bendsOf(graph: Joins, places: Point[]): Bend[] {
  const { edges } = graph;
  const bends = fanned(graph);
  if (edges.length * places.length > mostEdgeVertexPairs) return bends;
  const waiting = shapesWith(graph, places, bends).flatMap((shape, index) => {
    if (shape.loop !== undefined) return [];
    const vertices = places.filter((_, vertex) => !edges[index]?.includes(vertex));
    return {
      shape,
      index,
      vertices,
      isBlocked: trespass(shape, vertices) > 0,
      length: distance(shape.from, shape.to),
    };
  });
  // The edges that can stay straight choose first, and then the short ones, which the long ones arch over.
  waiting.sort((a, b) => Number(a.isBlocked) - Number(b.isBlocked) || a.length - b.length);
  const drawn: Point[][] = [];
  for (const { shape, index, vertices } of waiting) {
    const bow = clearestBow(shape, vertices, drawn);
    bends[index] = { bow };
    if (edges.length <= mostComparedEdges) drawn.push(pointsAlong({ ...shape, bow }));
  }
  return bends;
}

export const shapesOf = (graph: Joins, places: Point[]) => shapesWith(graph, places, bendsOf(graph, places));

/** The middles of the bent edges and the tips of loops, which a picture's frame must hold too. */
export const bulgesOf = (shapes: EdgeShape[]) =>
  shapes.flatMap((shape) => (shape.bow || shape.loop !== undefined ? [pointOn(shape, 0.5)] : []));
