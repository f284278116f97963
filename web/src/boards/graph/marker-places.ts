import { distanceFrom, pointsAlong } from "./bends.ts";
import { type EdgeShape, pointOn } from "./edge-shape.ts";
import { distance, origin, type Point, vertexRadius } from "./geometry.ts";

const roomy = 52;
const shares = [0.5, 0.42, 0.58, 0.35, 0.65, 0.28, 0.72, 0.21, 0.79];
/** Past this many, no placing would make the picture clear, and trying would be slow. */
const mostCrossed = 70;

/** The first choice with a score of `enough`, or else the best. */
export function bestOf<Choice>(choices: Choice[], enough: number, score: (choice: Choice) => number) {
  let best = { choice: choices[0], score: Number.NEGATIVE_INFINITY };
  for (const choice of choices) {
    const reached = score(choice);
    if (reached > best.score) best = { choice, score: reached };
    if (reached >= enough) break;
  }
  return best.choice;
}

const nearest = (place: Point, others: Point[]) =>
  others.reduce((least, other) => Math.min(least, distance(other, place)), Number.POSITIVE_INFINITY);

/** A place on each edge for its marker or weight: the middle, or as near it as is clear of the rest of the drawing. */
export function markerPlaces(edges: EdgeShape[], places: Point[]): Point[] {
  const markers: Point[] = [];
  const paths = edges.length > mostCrossed ? [] : edges.map(pointsAlong);
  for (const [index, edge] of edges.entries()) {
    // On a crossing it would not say whose it is. That is still better than on a vertex or another marker.
    const offCrossings = (place: Point) =>
      paths.reduce(
        (least, path, other) =>
          other === index ? least : Math.min(least, 30 + 1.2 * distanceFrom(path, place)),
        roomy,
      );
    const score = (place: Point) =>
      Math.min(nearest(place, markers), 2 * (nearest(place, places) - vertexRadius), offCrossings(place));
    markers.push(
      bestOf(
        shares.map((share) => pointOn(edge, share)),
        roomy,
        score,
      ) ?? origin,
    );
  }
  return markers;
}
