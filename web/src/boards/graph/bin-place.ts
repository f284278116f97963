import { distance, type Frame, keptWithin, type Point, vertexRadius } from "./geometry.ts";

export const binRadius = 18;
const [nearest, widestReach, gap] = [58, 32, 4];
const [directions, rings] = [16, 12];

/** From the upper left, to either side in turn. */
const angles = Array.from(
  { length: directions },
  (_, step) => -0.75 * Math.PI + ((-1) ** step * Math.ceil(step / 2) * 2 * Math.PI) / directions,
);

/** Where a vertex's bin covers no vertex, as near as can be, and how far around it a press may reach. */
export function binPlace([x, y]: Point, places: Point[], frame: Frame): { place: Point; reach: number } {
  let best = { place: [x, y] as Point, reach: Number.NEGATIVE_INFINITY };
  for (let ring = 0; ring < rings && best.reach < binRadius + gap; ring++) {
    const radius = nearest + 10 * ring;
    for (const angle of angles) {
      const place = keptWithin(
        frame,
        [x + radius * Math.cos(angle), y + radius * Math.sin(angle)],
        binRadius + 1,
      );
      const reach = places.reduce(
        (least, other) => Math.min(least, distance(place, other) - vertexRadius),
        widestReach,
      );
      if (reach > best.reach + 0.01) best = { place, reach };
    }
  }
  return best;
}
