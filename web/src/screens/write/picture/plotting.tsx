// What the strip and the map share.
import type { Shading } from "./shades.ts";
import type { Values } from "./use-values.ts";
import type { View } from "./use-view.ts";

export interface PlotProps {
  values: Values;
  shading: Shading;
  view: View;
  /** Of the drawn area, in the SVG's units. */
  width: number;
  height: number;
  /** The state under the pointer, and those that its moves leave. */
  pointed?: number[];
  options: number[][];
}

/** The whole numbers from `from` on that lie at least partly within a span. */
export function numbersIn(from: number, span: number, step = 1): number[] {
  const first = Math.ceil(Math.floor(from) / step);
  return Array.from(
    { length: Math.ceil((from + span) / step) - first },
    (_, index) => (first + index) * step,
  );
}

/** Round numbers, at most so many. */
export function ticksIn(from: number, span: number, most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, span / most)));
  const step = power * ([1, 2, 5].find((factor) => span / (factor * power) <= most) ?? 10);
  return numbersIn(from, span, step).filter((tick) => tick + 0.5 >= from && tick + 0.5 <= from + span);
}

/** The outlines of the cells in view, by shade. Neighbours in a row that share one are one box. */
export function boxesByShade(
  { values, shading, view, width }: PlotProps,
  rows: { row: number; top: number; bottom: number }[],
): string[] {
  const paths = shading.shades.map(() => "");
  const edge = (x: number) => Math.min(width, Math.max(0, ((x - view.x) / view.span) * width)).toFixed(2);
  const [first, end] = [Math.floor(view.x), Math.min(values.width, Math.ceil(view.x + view.span))];
  for (const { row, top, bottom } of rows.filter(({ row }) => row < values.rows)) {
    const shadeAt = (x: number) => shading.of(values.cells[row * values.width + x] ?? 0);
    for (let [from, to] = [first, first]; from < end; from = to) {
      while (to < end && shadeAt(to) === shadeAt(from)) to += 1;
      paths[shadeAt(from)] +=
        `M${edge(from)} ${top.toFixed(2)}H${edge(to)}V${bottom.toFixed(2)}H${edge(from)}z`;
    }
  }
  return paths;
}

export function XAxis({
  view,
  width,
  height,
  name,
}: Pick<PlotProps, "view" | "width" | "height"> & { name: string }) {
  return (
    <g class="axis">
      {ticksIn(view.x, view.span, width / 36).map((tick) => (
        <text key={tick} x={((tick + 0.5 - view.x) / view.span) * width} y={height + 12} text-anchor="middle">
          {tick}
        </text>
      ))}
      <text class="name" x={width} y={height + 28} text-anchor="end">
        {name} →
      </text>
    </g>
  );
}
