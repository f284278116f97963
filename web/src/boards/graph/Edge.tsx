import { pressable } from "../pressable.ts";
import { bendOf, type EdgeShape, onLoop } from "./edge-shape.ts";
import { type Point, towards, vertexRadius } from "./geometry.ts";

/** More would be a solid blot, and slow to paint. */
export const mostEdges = 5000;

const text = ([x, y]: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

function arrowhead(tip: Point, from: Point): string {
  const [x, y] = towards(tip, from, 17);
  const [dx, dy] = [(y - tip[1]) * 0.42, (tip[0] - x) * 0.42];
  return `M${text(tip)}L${text([x + dx, y + dy])}L${text([x - dx, y - dy])}z`;
}

export function edgePaths(shape: EdgeShape): { line: string; head?: string } {
  const { from, to, directed } = shape;
  if (shape.loop !== undefined) {
    const at = (x: number, y: number) => onLoop(shape, x, y);
    const line = `M${text(at(-22, -12))}C${text(at(-85, -45))} ${text(at(-25, -95))} ${text(directed ? at(-10, -34) : at(-7, -24))}`;
    return { line, head: directed ? arrowhead(at(-7, -26), at(-25, -80)) : undefined };
  }
  const bend = bendOf(shape);
  if (!directed) return { line: `M${text(from)}${shape.bow ? `Q${text(bend)} ` : "L"}${text(to)}` };
  return {
    line: `M${text(from)}Q${text(bend)} ${text(towards(to, bend, vertexRadius + 12))}`,
    head: arrowhead(towards(to, bend, vertexRadius + 2), bend),
  };
}

interface EdgeProps {
  shape: EdgeShape;
  look: string;
  onClick?(): void;
  /** Makes it a button. Otherwise the keyboard parts an edge by choosing its two ends. */
  label?: string;
  /** Where its caption stands, which is pressed for it. */
  caption?: Point;
}

export function Edge({ shape, look, onClick, label, caption }: EdgeProps) {
  const { line, head } = edgePaths(shape);
  return (
    <g class={`edge ${look}`} {...(label ? pressable(label, onClick) : { onClick })}>
      {onClick && <path class="reach" d={line} />}
      {onClick && caption && <circle class="reach" cx={caption[0]} cy={caption[1]} r={16} />}
      <path class="line" d={line} />
      {head && <path class="head" d={head} />}
    </g>
  );
}
