import type { ComponentProps } from "preact";
import { Badge } from "../Badge.tsx";
import type { Mark } from "../marks.ts";
import { upperRight } from "./badge-corners.ts";
import { type Point, vertexRadius } from "./geometry.ts";

type VertexProps = ComponentProps<"g"> & {
  text: string;
  place: Point;
  look: string;
  mark?: Mark;
  corner?: Point;
};

export function Vertex({ text, place: [x, y], look, mark, corner = upperRight, ...rest }: VertexProps) {
  const letters = [...text];
  const label = letters.length > 9 ? `${letters.slice(0, 8).join("")}…` : text;
  return (
    <g
      class={`vertex ${look} ${mark?.kind ?? "unknown"}`}
      style={{ "--mark": mark?.colour ?? "var(--edge)" }}
      transform={`translate(${x.toFixed(1)} ${y.toFixed(1)})`}
      data-vertex={text}
      {...rest}
    >
      <circle class="halo" r={vertexRadius + 9} />
      <circle class="disc" r={vertexRadius} />
      <text font-size={Math.min(21, 76 / Math.min(letters.length, 9))}>{label}</text>
      {label !== text && <title>{text}</title>}
      {mark && (
        <Badge
          mark={mark}
          x={corner[0] * (vertexRadius - 1)}
          y={corner[1] * vertexRadius}
          r={12}
          away={corner}
        />
      )}
    </g>
  );
}
