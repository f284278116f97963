// The board of any game whose move is the choice of an edge.
import { Marker } from "../Marker.tsx";
import type { BoardProps } from "../registry.ts";
import { useSpots } from "../use-spots.ts";
import { ComponentNimbers, ComponentWashes } from "./Components.tsx";
import { GraphCanvas } from "./GraphCanvas.tsx";
import { markerPlaces } from "./marker-places.ts";
import { sketchText } from "./sketch.ts";

export function EdgeGameBoard(props: BoardProps) {
  const { term, moves, prefix, values, editing, onEdit } = props;
  const { spot, previewed = [] } = useSpots(props);
  const { graph } = term;
  if (!graph) return null;
  const parts = values && values.parts.length > 1 ? values.parts : undefined;
  const drawn = editing ? [] : moves.filter(({ at }) => at.length === 2);

  return (
    <GraphCanvas
      graph={graph}
      label={`Graph of ${graph.names.length - graph.removed.length} vertices`}
      layout={props.layout}
      editing={editing}
      vertexLook={(vertex) => ({ look: previewed.includes(vertex) ? "vanishing" : "" })}
      edgeLook={(a, b) => (previewed.includes(a) || previewed.includes(b) ? "vanishing" : "")}
      under={(places) => parts && <ComponentWashes graph={graph} places={places} />}
      over={(places) => (
        <>
          {parts && <ComponentNimbers parts={parts} places={places} />}
          {markerPlaces(
            drawn.map(({ at }) => at.map(Number)),
            places,
          ).map(([x, y], index) => {
            const { move = "", at = [] } = drawn[index] ?? {};
            const label = `Take the edge ${at.map((end) => graph.names[Number(end)]).join(" to ")}`;
            return (
              <Marker
                key={move}
                spot={spot(move.slice(prefix.length), at, label)}
                x={x}
                y={y}
                r={14}
                reach={22}
              />
            );
          })}
        </>
      )}
      onSketch={(sketch, layout) => onEdit?.(`${term.game}(${sketchText(sketch)})`, { layout })}
      onArrange={props.onArrange}
    />
  );
}
