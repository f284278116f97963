import type { GraphView, Parts } from "../../solver/protocol.ts";
import { nimberText } from "../marks.ts";
import { origin, type Point, vertexRadius } from "./geometry.ts";

interface ComponentsProps {
  graph: GraphView;
  parts: Parts["terms"][number]["parts"];
  places: Point[];
}

/** A wash behind each component. */
export function ComponentWashes({ graph, places }: Omit<ComponentsProps, "parts">) {
  const removed = new Set(graph.removed);
  const alive = graph.edges.filter((edge) => !edge.some((end) => removed.has(end)));
  return <path class="wash" d={alive.map(([a, b]) => `M${places[a]}L${places[b]}`).join("")} />;
}

/** Each component's nimber, on the shoulder of its topmost vertex. */
export function ComponentNimbers({ parts, places }: Omit<ComponentsProps, "graph">) {
  const height = ([x, y]: Point) => y + x / 20;
  return (
    <>
      {parts.map(({ nimber, vertices }) => {
        if (nimber === null || !vertices?.length) return null;
        const [x, y] = vertices
          .map((v) => places[v] ?? origin)
          .reduce((a, b) => (height(b) < height(a) ? b : a));
        const text = nimberText(nimber);
        const width = 16 + 11 * text.length;
        return (
          <g
            key={vertices[0]}
            class="component-nimber"
            transform={`translate(${x - 22} ${y - vertexRadius - 19})`}
          >
            <title>This component has nimber {nimber}</title>
            <rect x={-width / 2} y={-13} width={width} height={26} rx={7} />
            <text font-size={17}>{text}</text>
          </g>
        );
      })}
    </>
  );
}
