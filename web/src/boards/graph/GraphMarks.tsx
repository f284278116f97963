// What a game puts on its graph: tokens, the ground, and labels.
import "./marks.css";
import type { Caption, GraphView } from "../../solver/protocol.ts";
import { playerColour } from "../../ui/PlayerChip.tsx";
import { origin, type Point, vertexRadius } from "./geometry.ts";

const pawn = "M0-17a7 7 0 0 1 4 12.7c1 6 3 9 7 12v5h-22v-5c4-3 6-6 7-12a7 7 0 0 1 4-12.7z";
const earth = "M-46 0h92M-34 0l-10 12M-16 0l-10 12M2 0l-10 12M20 0l-10 12M38 0l-10 12";

function Pawn({ place: [x, y], count }: { place: Point; count: number }) {
  return (
    <g class="pawn" transform={`translate(${x - vertexRadius * 0.75} ${y - vertexRadius * 1.2})`}>
      <path d={pawn} transform="scale(1.25)" />
      {count > 1 && (
        <text x={-24} y={-8} font-size={16}>
          {count}×
        </text>
      )}
    </g>
  );
}

function Label({ caption: { text, player }, x, y }: { caption: Caption; x: number; y: number }) {
  return (
    <text class="graph-label" x={x} y={y} font-size={16} style={{ fill: player && playerColour(player) }}>
      {text}
    </text>
  );
}

export function GraphMarks({
  graph,
  places,
  captioned,
}: {
  graph: GraphView;
  places: Point[];
  captioned: Map<number, Point>;
}) {
  const { mark, marked, vertexLabels, edgeLabels } = graph;
  return (
    <>
      {vertexLabels.map((caption) => {
        const [x, y] = places[caption.at] ?? origin;
        return <Label key={caption.at} caption={caption} x={x} y={y + vertexRadius + 15} />;
      })}
      {edgeLabels.map((caption) => {
        const [x, y] = captioned.get(caption.at) ?? origin;
        return <Label key={`edge ${caption.at}`} caption={caption} x={x} y={y} />;
      })}
      {[...new Set(marked)].map((vertex) => {
        const [x, y] = places[vertex] ?? origin;
        return mark !== "ground" ? (
          <Pawn
            key={`token ${vertex}`}
            place={[x, y]}
            count={marked.filter((other) => other === vertex).length}
          />
        ) : (
          <path
            key={`ground ${vertex}`}
            class="earth"
            d={earth}
            transform={`translate(${x} ${y + vertexRadius + 2})`}
          />
        );
      })}
    </>
  );
}
