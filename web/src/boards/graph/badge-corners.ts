import { type Point, vertexRadius } from "./geometry.ts";
import { bestOf } from "./marker-places.ts";

export const upperRight: Point = [1, -1];
const corners: Point[] = [upperRight, [-1, -1], [1, 1], [-1, 1]];
/** How far from its vertex's middle a badge begins each way, and how far it may reach when it is enlarged for a projector. */
const [near, far] = [12, 66];
const mostCompared = 300;

/** For each vertex, the corner at which its badge is clear of the other vertices. */
export function badgeCorners(places: Point[]): Point[] {
  if (places.length > mostCompared) return [];
  const outside = (offset: number) => Math.max(0, near - offset, offset - far);
  return places.map(([x, y], vertex) => {
    const clearance = ([across, down]: Point) =>
      places.reduce(
        (least, [otherX, otherY], other) =>
          other === vertex
            ? least
            : Math.min(least, Math.hypot(outside((otherX - x) * across), outside((otherY - y) * down))),
        vertexRadius,
      );
    return bestOf(corners, vertexRadius, clearance) ?? upperRight;
  });
}
