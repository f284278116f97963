import { type Point, towards, vertexRadius } from "./geometry.ts";

export interface EdgeShape {
  from: Point;
  to: Point;
  directed: boolean;
  /** Bows to one side, clear of the arc that runs the other way. */
  bowed?: boolean;
  loop?: boolean;
}

/** More would be a solid blot, and slow to paint. */
export const mostEdges = 5000;

const text = ([x, y]: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

function arrowhead(tip: Point, from: Point): string {
  const [x, y] = towards(tip, from, 17);
  const [dx, dy] = [(y - tip[1]) * 0.42, (tip[0] - x) * 0.42];
  return `M${text(tip)}L${text([x + dx, y + dy])}L${text([x - dx, y - dy])}z`;
}

export function edgePaths({ from, to, directed, bowed, loop }: EdgeShape): { line: string; head?: string } {
  if (loop) {
    const at = (dx: number, dy: number): Point => [from[0] + dx, from[1] + dy];
    const line = `M${text(at(-22, -12))}C${text(at(-85, -45))} ${text(at(-25, -95))} ${text(at(-10, -34))}`;
    return { line, head: arrowhead(at(-7, -26), at(-25, -80)) };
  }
  if (!directed) return { line: `M${text(from)}L${text(to)}` };
  const bow = bowed ? 0.18 : 0;
  const bend: Point = [
    (from[0] + to[0]) / 2 + (to[1] - from[1]) * bow,
    (from[1] + to[1]) / 2 + (from[0] - to[0]) * bow,
  ];
  return {
    line: `M${text(from)}Q${text(bend)} ${text(towards(to, bend, vertexRadius + 12))}`,
    head: arrowhead(towards(to, bend, vertexRadius + 2), bend),
  };
}

export function Edge({
  shape,
  look,
  onClick,
}: {
  shape: EdgeShape;
  look: string;
  onClick?(event: Event): void;
}) {
  const { line, head } = edgePaths(shape);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: by keyboard, an edge is toggled by choosing its two ends
    <g class={`edge ${look}`} onClick={onClick}>
      {onClick && <path class="reach" d={line} />}
      <path class="line" d={line} />
      {head && <path class="head" d={head} />}
    </g>
  );
}
