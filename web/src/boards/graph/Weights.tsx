// The numbers on the edges of a weighted graph, and their editor.
import "./weights.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TermView } from "../../solver/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { Badge } from "../Badge.tsx";
import { CountField } from "../CountField.tsx";
import type { Spot } from "../use-spots.ts";
import type { EdgeSelection } from "./GraphCanvas.tsx";
import type { Point } from "./geometry.ts";
import { layoutOf, placesOf } from "./places.ts";
import type { GraphProps } from "./redraw.ts";

/** Where a token walks, an edge's label is its weight, which is edited as the setting of that edge's number. */
export const isWeighted = ({ graph }: TermView) => graph?.mark === "walker" && graph.edgeLabels.length > 0;

const weightOf = ({ graph }: TermView, edge: number) =>
  graph?.edgeLabels.find(({ at }) => at === edge)?.text ?? "1";

interface WeightProps {
  text: string;
  place: Point;
  /** What pressing it does, in play. */
  spot?: Spot;
}

/** It stands on its edge, and hides the line there. */
export function Weight({ text, place: [x, y], spot }: WeightProps) {
  const size = text.length > 4 ? Math.max(7, 80 / text.length) : 18;
  const half = Math.max(14, 5 + 0.33 * size * text.length);
  return (
    <g
      class={`weight ${spot ? `playable ${spot.mark.kind}` : ""}`}
      transform={`translate(${x.toFixed(1)} ${y.toFixed(1)})`}
      {...spot?.handlers}
    >
      {spot && <circle class="reach" r={22} />}
      <rect x={-half} y={-14} width={2 * half} height={28} rx={8} />
      <text font-size={size}>{text}</text>
      {spot && <Badge mark={spot.mark} x={half + 2} y={-16} r={9} />}
    </g>
  );
}

/** Floats over the weight, or under it at the top of the board. */
export function WeightTools({
  term,
  graph,
  index,
  edge,
  anchor,
  onEdit,
  onDelete,
  onClose,
}: GraphProps & EdgeSelection) {
  const tools = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const frame = tools.current?.offsetParent?.getBoundingClientRect();
    if (!tools.current || !frame) return;
    const { offsetWidth, offsetHeight, style } = tools.current;
    const [x, y] = anchor();
    const above = y - frame.top - offsetHeight - 30;
    style.left = `${Math.max(0, Math.min(frame.width - offsetWidth, x - frame.left - 80))}px`;
    style.top = `${Math.max(0, Math.min(frame.height - offsetHeight, above < 0 ? y - frame.top + 30 : above))}px`;
  });
  useLayoutEffect(
    () => tools.current?.querySelector<HTMLElement>("button:enabled")?.focus({ preventScroll: true }),
    [edge],
  );

  const weigh = (change: (weight: bigint) => bigint) =>
    onEdit?.(
      (now, layout) => {
        const drawn = now.graph ?? graph;
        const places = placesOf(drawn, layout);
        const weight = change(BigInt(weightOf(now, edge)));
        return {
          setting: { name: String(edge), value: String(weight > 0n ? weight : 1n) },
          layout: layoutOf(places.map((place, vertex) => [drawn.names[vertex] ?? "", place])),
        };
      },
      { merge: `weight ${index} ${edge}` },
    );
  const ends = graph.edges[edge]?.map((vertex) => graph.names[vertex]).join(" to ");
  const weight = weightOf(term, edge);
  return (
    <fieldset
      ref={tools}
      class="weight-tools card"
      aria-label={`The edge from ${ends}`}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <Button icon="minus" label="Lower the weight" onClick={() => weigh((now) => now - 1n)} />
      <Button icon="plus" label="Raise the weight" onClick={() => weigh((now) => now + 1n)} />
      <CountField label="Weight" count={weight} least={1n} onCount={(typed) => weigh(() => typed)} />
      <Button once icon="trash" label="Delete this edge" onClick={onDelete} />
    </fieldset>
  );
}
