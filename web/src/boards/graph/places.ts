import type { GraphView } from "../../solver/protocol.ts";
import type { Layout } from "../../state/game.ts";
import { familyLayout } from "./family-layouts.ts";
import { forceLayout } from "./force-layout.ts";
import { centreOf, freeSpot, type Point } from "./geometry.ts";
import { layeredLayout } from "./layered-layout.ts";

const rememberedLayouts = 24;
const remembered = new Map<string, Point[]>();

function naturalPlaces(graph: GraphView): Point[] {
  const { names, edges, family, directed } = graph;
  const key = JSON.stringify([
    names.length,
    edges,
    family,
    directed,
    graph.mark === "ground" && graph.marked,
  ]);
  const places =
    remembered.get(key) ??
    (family ? familyLayout(family, names.length) : layeredLayout(graph)) ??
    forceLayout(names.length, edges);
  if (remembered.size >= rememberedLayouts) remembered.clear();
  remembered.set(key, places);
  return places;
}

/** The edges of a walk carry weights or markers beside a pawn, so they are longer. */
const stretched = (places: Point[], { mark }: GraphView) =>
  mark === "walker" ? places.map(([x, y]): Point => [1.3 * x, 1.3 * y]) : places;

/** Where each vertex is drawn: where it was put by hand, else beside its neighbours, else as the graph suggests. */
export function placesOf(graph: GraphView, layout?: Layout): Point[] {
  const byHand = new Map(layout?.map(([name, x, y]): [string, Point] => [name, [x, y]]));
  const places = graph.names.map((name) => byHand.get(name));
  const taken = places.filter((place) => place !== undefined);
  if (taken.length < Math.max(places.length / 2, places.length - 20))
    return stretched(naturalPlaces(graph), graph);
  return places.map((place, vertex) => {
    if (place) return place;
    const around = graph.edges
      .flatMap((edge) => (edge.includes(vertex) ? edge : []))
      .map((other) => places[other]);
    const placed = around.filter((other) => other !== undefined);
    const spot = freeSpot(taken, centreOf(placed.length > 0 ? placed : taken));
    taken.push(spot);
    return spot;
  });
}

export function layoutOf(vertices: Iterable<readonly [string, Point]>): Layout {
  return [...vertices].map(([name, [x, y]]) => [name, Math.round(x), Math.round(y)]);
}
