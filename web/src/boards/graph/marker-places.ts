import { distance, origin, type Point } from "./geometry.ts";

const clearance = 32;
const shares = [0.5, 0.38, 0.62, 0.28, 0.72];

/** A place on each edge for its marker: the middle, or if edges cross there, a little to one side. */
export function markerPlaces(edges: number[][], places: Point[]): Point[] {
  const markers: Point[] = [];
  for (const [a = 0, b = 0] of edges) {
    const [from, to] = [places[a] ?? origin, places[b] ?? origin];
    const along = (share: number): Point => [
      from[0] + (to[0] - from[0]) * share,
      from[1] + (to[1] - from[1]) * share,
    ];
    const isClear = (place: Point) =>
      [markers, places].every((others) => others.every((other) => distance(other, place) > clearance));
    markers.push(shares.map(along).find(isClear) ?? along(0.5));
  }
  return markers;
}
