import type { Mark } from "./marks.ts";

interface BadgeProps {
  mark: Mark;
  x: number;
  y: number;
  r?: number;
  /** Which way it grows if it is enlarged, each way from -1 to 1. */
  away?: readonly [across: number, down: number];
}

/** In SVG: who wins after a move. Solid if it is the mover. */
export function Badge({ mark, x, y, r = 9, away }: BadgeProps) {
  if (mark.kind === "unknown") return null;
  const half = r * Math.max(1, 0.3 + mark.badge.length * 0.4);
  return (
    <g
      class={`badge ${mark.kind}`}
      style={{ "--mark": mark.colour, transformOrigin: away?.map((way) => `${50 - 50 * way}%`).join(" ") }}
    >
      <rect x={x - half} y={y - r} width={2 * half} height={2 * r} rx={r} stroke-width={r / 6} />
      <text x={x} y={y} font-size={r * 1.25}>
        {mark.badge}
      </text>
    </g>
  );
}
