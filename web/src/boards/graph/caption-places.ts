import type { Caption } from "../../solver/protocol.ts";
import { type EdgeShape, pointOn } from "./edge-shape.ts";
import { distance, type Point, towards } from "./geometry.ts";
import { markerPlaces } from "./marker-places.ts";

const [offset, clearance] = [26, 24];
/** Past this many, no placing would make the picture clear, and trying would be slow. */
const mostCompared = 200;

/** The best first. A bow has them on its outside only, where they cannot be taken for those of the edge beside it. */
function choicesFor(shape: EdgeShape): Point[] {
  const { from, to, bow, loop } = shape;
  const beside = ([x, y]: Point, [across, down]: Point) => towards([x, y], [x + across, y + down], offset);
  if (loop !== undefined) {
    const tip = pointOn(shape, 0.5);
    const [x, y] = [tip[0] - from[0], tip[1] - from[1]];
    return [beside(tip, [x, y]), beside(tip, [y, -x]), beside(tip, [-y, x])];
  }
  const [across, down] = [to[1] - from[1], from[0] - to[0]];
  const upward = Math.sign(across - down) || 1;
  const sides = bow ? [Math.sign(bow)] : [upward, -upward];
  return [0.5, 0.35, 0.65].flatMap((share) =>
    sides.map((side) => beside(pointOn(shape, share), [side * across, side * down])),
  );
}

/** By edge: where its caption stands, clear of the other captions and of the middles of the edges. */
export function captionPlaces(captions: Caption[], shapes: EdgeShape[]): Map<number, Point> {
  const places = new Map<number, Point>();
  const taken = shapes.length > mostCompared ? undefined : shapes.map((shape) => pointOn(shape, 0.5));
  for (const { at } of captions) {
    const choices = shapes[at] ? choicesFor(shapes[at]) : [];
    const place =
      choices.find((choice) => taken?.every((other) => distance(choice, other) > clearance)) ?? choices[0];
    if (!place) continue;
    places.set(at, place);
    taken?.push(place);
  }
  return places;
}

/** The same for weights, which stand on their edges. Edges that are gone keep their places, so that no weight moves. */
export function weightPlaces(shapes: EdgeShape[], places: Point[]): Map<number, Point> {
  const isCrowded = shapes.length > mostCompared;
  return new Map(
    (isCrowded ? shapes.map((shape) => pointOn(shape, 0.5)) : markerPlaces(shapes, places)).entries(),
  );
}
