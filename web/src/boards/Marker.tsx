import { Badge } from "./Badge.tsx";
import type { Spot } from "./use-spots.ts";

/** A move that has no piece of its own to press, such as a split or a domino: a dot, or its badge once known. */
export function Marker({
  spot,
  x,
  y,
  r = 11,
  reach = r + 5,
}: {
  spot: Spot;
  x: number;
  y: number;
  r?: number;
  reach?: number;
}) {
  return (
    <g class="marker" {...spot.handlers}>
      <circle class="reach" cx={x} cy={y} r={reach} />
      {spot.mark.kind === "unknown" && <circle class="dot" cx={x} cy={y} r={r * 0.65} />}
      <Badge mark={spot.mark} x={x} y={y} r={r} />
    </g>
  );
}
