import "./chart.css";
import {
  symbol,
  symbolCircle,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from "d3-shape";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Axis, type Place, type Scale, scaleOf } from "./scale.ts";

export interface Point {
  x: Place;
  y: Place;
  /** The ends of an error bar. */
  bar?: [number, number];
  /** Shown while the pointer is near. */
  words?: string;
  onPick?(): void;
}

export interface Series {
  name: string;
  colour: string;
  points: Point[];
}

export interface ChartProps {
  /** For those who cannot see it. The same numbers stand in a table. */
  label: string;
  x: Axis;
  y: Axis;
  series: Series[];
  /** Stems run across, from the even share. */
  look: "dots" | "lines" | "bars" | "stems";
  /** Whether a legend names the series, each with a shape of its own. */
  keyed?: boolean;
  /** A dashed line on the axis of shares. */
  evenShare?: number;
  height?: number;
}

const shapes = [symbolCircle, symbolSquare, symbolTriangle, symbolDiamond, symbolStar, symbolWye];
const shapeOf = (index: number) => symbol(shapes[index % shapes.length], 52)() ?? "";
const [inset, letterWidth, reach] = [10, 7.5, 30];

function useWidth() {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  return { frame, width };
}

function marks({ series, look, keyed, evenShare = 0 }: ChartProps, x: Scale, y: Scale) {
  const count = series.reduce((total, { points }) => total + points.length, 0);
  return series.map(({ name, colour, points }, index) => {
    const outline = (part: (point: Point, at: string) => string) =>
      points.map((point) => part(point, `${x.at(point.x).toFixed(1)} ${y.at(point.y).toFixed(1)}`)).join("");
    const bars = outline(({ x: place, bar }) =>
      bar ? `M${x.at(place)} ${y.at(bar[0])}V${y.at(bar[1])}` : "",
    );
    return (
      <g key={name} stroke={colour} fill="none">
        {look === "bars" && <path stroke-width={0.85 * x.step} d={outline((_, at) => `M${at}V${y.at(0)}`)} />}
        {look === "stems" && <path class="stem" d={outline((_, at) => `M${at}H${x.at(evenShare)}`)} />}
        {look === "lines" && (
          <path class="line" d={outline((point, at) => (point === points[0] ? "M" : "L") + at)} />
        )}
        {bars && <path stroke-width={1.5} d={bars} />}
        {look !== "bars" && !keyed && (
          <path
            stroke-linecap="round"
            stroke-width={count > 1000 ? 2.4 : 6}
            d={outline((_, at) => `M${at}h0`)}
          />
        )}
        {keyed &&
          points.map((point) => (
            <path
              key={`${point.x} ${point.y}`}
              fill={colour}
              stroke="none"
              d={shapeOf(index)}
              transform={`translate(${x.at(point.x)} ${y.at(point.y)})`}
            />
          ))}
      </g>
    );
  });
}

function Plot({ chart, width }: { chart: ChartProps; width: number }) {
  const { height = 280, evenShare } = chart;
  const [pointed, setPointed] = useState<Point>();
  const { points, x, y, left, top, bottom, drawn } = useMemo(() => {
    const points = chart.series.flatMap((each) => each.points);
    const [top, bottom] = [chart.y.label ? 30 : 0, height - 40];
    const y = scaleOf(
      chart.y,
      points.map((point) => point.y),
      chart.y.of === "names" ? [top, bottom] : [bottom - 6, top],
      40,
    );
    const left = Math.min(width / 2, 12 + letterWidth * Math.max(...y.ticks.map(({ text }) => text.length)));
    const x = scaleOf(
      chart.x,
      points.map((point) => point.x),
      [left + inset, width - 2.4 * inset],
      80,
    );
    return { points, x, y, left, top, bottom, drawn: marks(chart, x, y) };
  }, [chart, width]);
  function nearest({ offsetX, offsetY }: MouseEvent): Point | undefined {
    const gap = (point: Point) => Math.hypot(x.at(point.x) - offsetX, y.at(point.y) - offsetY);
    const best = points.reduce((a, b) => (gap(b) < gap(a) ? b : a));
    return best.words && gap(best) < reach ? best : undefined;
  }
  const isAcross = chart.x.of === "shares";
  return (
    <>
      <svg
        width={width}
        height={height}
        aria-hidden="true"
        style={{ cursor: pointed ? "pointer" : undefined }}
        onPointerMove={(event) => setPointed(nearest(event))}
        onPointerLeave={() => setPointed(undefined)}
        onClick={(event) => nearest(event)?.onPick?.()}
      >
        <path
          class="grid"
          d={
            isAcross
              ? x.ticks.map(({ at }) => `M${at} ${top}V${bottom}`).join("")
              : y.ticks.map(({ at }) => `M${left} ${at}H${width}`).join("")
          }
        />
        {evenShare && (
          <path
            class="even"
            d={isAcross ? `M${x.at(evenShare)} ${top}V${bottom}` : `M${left} ${y.at(evenShare)}H${width}`}
          />
        )}
        {y.ticks.map(({ at, text }) => (
          <text key={text} x={left - 6} y={at + 4} text-anchor="end">
            {text}
          </text>
        ))}
        {x.ticks.map(({ at, text }) => (
          <text key={text} x={at} y={bottom + 16} text-anchor="middle">
            {text}
          </text>
        ))}
        <text y={14}>{chart.y.label}</text>
        <text x={width} y={height - 5} text-anchor="end">
          {chart.x.label}
        </text>
        {drawn}
        {pointed && <circle class="pointed" cx={x.at(pointed.x)} cy={y.at(pointed.y)} r={7} />}
      </svg>
      {pointed && <p class="chart-tip">{pointed.words}</p>}
    </>
  );
}

export function Chart(chart: ChartProps) {
  const { frame, width } = useWidth();
  const { label, series, keyed } = chart;
  return (
    <div ref={frame} class="lab-chart" role="img" aria-label={label}>
      {keyed && series.length > 1 && (
        <p class="chart-legend">
          {series.map(({ name, colour }, index) => (
            <span key={name}>
              <svg width={14} height={14} viewBox="-7 -7 14 14" aria-hidden="true">
                <path d={shapeOf(index)} fill={colour} />
              </svg>
              {name}
            </span>
          ))}
        </p>
      )}
      {width > 0 && series.some(({ points }) => points.length > 0) && <Plot chart={chart} width={width} />}
    </div>
  );
}
