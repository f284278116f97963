// Two numbers: a cell for each state. A million of them are too many for shapes, so they lie on a canvas, under an SVG.
import { select } from "d3-selection";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { settings } from "../../../state/store.ts";
import { boxesByShade, numbersIn, type PlotProps, ticksIn } from "./plotting.tsx";
import { cellText } from "./shades.ts";
import { valueAt } from "./use-values.ts";

/** A canvas knows no custom properties, so each colour goes through the page's styles first. */
function pixelOf(colour: string, canvas: HTMLCanvasElement, context: CanvasRenderingContext2D): number {
  canvas.style.color = colour;
  context.fillStyle = getComputedStyle(canvas).color;
  context.fillRect(0, 0, 1, 1);
  return new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0;
}

function useSystemIsDark(): boolean {
  const media = useRef(matchMedia("(prefers-color-scheme: dark)")).current;
  const [isDark, setDark] = useState(media.matches);
  useLayoutEffect(() => {
    const follow = () => setDark(media.matches);
    media.addEventListener("change", follow);
    return () => media.removeEventListener("change", follow);
  }, []);
  return isDark;
}

export function MapCanvas({ values, shading, view }: Pick<PlotProps, "values" | "shading" | "view">) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, rows, cells } = values;
  useLayoutEffect(() => {
    const element = canvas.current;
    const context = element?.getContext("2d", { willReadFrequently: true });
    if (!element || !context) return;
    const palette = shading.shades.map(({ colour }) => pixelOf(colour, element, context));
    const image = context.createImageData(width, rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < cells.length; at++) pixels[at] = palette[shading.of(cells[at] ?? 0)] ?? 0;
    context.putImageData(image, 0, 0);
  }, [values, settings.value.theme, useSystemIsDark()]);
  const share = (states: number) => `${(100 * states) / view.span}%`;
  const style = { left: share(-view.x), bottom: share(-view.y), width: share(width), height: share(rows) };
  // Where a state is smaller than a pixel, the nearest one alone would hide the others.
  return (
    <canvas
      ref={canvas}
      width={width}
      height={rows}
      style={{ ...style, imageRendering: view.span > 330 ? "auto" : "pixelated" }}
    />
  );
}

export function PlaneMap(props: PlotProps & { name: string }) {
  const { values, shading, view, width, height, pointed, options, name } = props;
  const pitch = width / view.span;
  const x = (state: number) => (state + 0.5 - view.x) * pitch;
  const y = (state: number) => height - (state + 0.5 - view.y) * pitch;
  const isInView = ([column = 0, row = 0]: number[]) =>
    x(column) >= 0 && x(column) <= width && y(row) >= 0 && y(row) <= height;
  const exported = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const layer = exported.current;
    const done = new AbortController();
    function drawShapes(): void {
      const within = (level: number) => Math.min(height, Math.max(0, level));
      const rows = numbersIn(view.y, view.span).map((row) => ({
        row,
        top: within(y(row) - pitch / 2),
        bottom: within(y(row) + pitch / 2),
      }));
      // A capture is made while its dialog renders, when Preact can render nothing else.
      boxesByShade(props, rows).forEach((path, shade) => {
        if (path)
          select(layer)
            .append("path")
            .attr("d", path)
            .style("fill", shading.shades[shade]?.colour ?? "");
      });
    }
    layer?.ownerSVGElement?.addEventListener("capturestart", drawShapes, done);
    layer?.ownerSVGElement?.addEventListener("captureend", () => layer.replaceChildren(), done);
    return () => done.abort();
  });
  const labelled =
    pitch < 17
      ? []
      : numbersIn(view.y, view.span).flatMap((row) =>
          numbersIn(view.x, view.span).map((column) => [column, row] as [number, number]),
        );
  const reach = Math.max(2, pitch * 0.22);
  const inPlane = options.filter(([, , third]) => third === pointed?.[2]).filter(isInView);
  return (
    <>
      <g ref={exported} />
      {labelled.filter(isInView).map(([column, row]) => (
        <text
          key={`${column} ${row}`}
          class="value"
          x={x(column)}
          y={y(row)}
          style={{ fill: shading.shades[shading.of(valueAt(values, column, row))]?.ink }}
        >
          {cellText(valueAt(values, column, row), values)}
        </text>
      ))}
      <rect class="rim" width={width} height={height} />
      <g class="axis">
        {ticksIn(view.y, view.span, height / 36).map((tick) => (
          <text key={tick} x={-6} y={y(tick)} text-anchor="end">
            {tick}
          </text>
        ))}
        <text class="name" x={-6} y={-11} text-anchor="start">
          ↑ {name}
        </text>
      </g>
      {pointed && isInView(pointed) && (
        <g class="pointed">
          <path
            class="targets"
            d={inPlane
              .map(
                ([column = 0, row = 0]) =>
                  `M${x(column) - reach} ${y(row)}l${reach} ${reach}l${reach} ${-reach}l${-reach} ${-reach}z`,
              )
              .join("")}
          />
          <rect
            x={x(pointed[0] ?? 0) - Math.max(pitch, 5) / 2}
            y={y(pointed[1] ?? 0) - Math.max(pitch, 5) / 2}
            width={Math.max(pitch, 5)}
            height={Math.max(pitch, 5)}
          />
        </g>
      )}
    </>
  );
}
