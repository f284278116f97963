// The board of any game whose move is the choice of a vertex.
import { useState } from "preact/hooks";
import { markOf } from "../marks.ts";
import type { BoardProps } from "../registry.ts";
import { ComponentNimbers, ComponentWashes } from "./Components.tsx";
import { GraphCanvas } from "./GraphCanvas.tsx";
import { sketchText } from "./sketch.ts";

export function VertexGameBoard(props: BoardProps) {
  const { term, mover, moves, values, editing, onMove, onEdit } = props;
  const [hovered, setHovered] = useState<number>();
  const { graph } = term;
  if (!graph) return null;

  const moveAt = new Map(moves.map((move) => [Number(move.at[0]), move]));
  const underPointer = hovered === undefined || editing || !onMove ? undefined : moveAt.get(hovered);
  const vanishing = new Set((underPointer ?? moves.find(({ move }) => move === props.pointed))?.removes);
  const parts = values && values.parts.length > 1 ? values.parts : undefined;

  return (
    <GraphCanvas
      graph={graph}
      label={`Graph of ${graph.names.length - graph.removed.length} vertices`}
      layout={props.layout}
      editing={editing}
      vertexLook={(vertex) => {
        const move = moveAt.get(vertex);
        if (!move) return { look: graph.removed.includes(vertex) ? "idle" : "" };
        const mark = markOf(move.verdict, mover);
        const label = [`Take vertex ${graph.names[vertex]}`, mark.words].filter(Boolean).join(": ");
        const run = () => {
          setHovered(undefined);
          onMove?.(move.move);
        };
        const action = onMove && { label, run };
        return { mark, action, look: vanishing.has(vertex) ? "vanishing" : "" };
      }}
      edgeLook={(a, b) => (vanishing.has(a) || vanishing.has(b) ? "vanishing" : "")}
      under={(places) => parts && <ComponentWashes graph={graph} places={places} />}
      over={(places) => parts && <ComponentNimbers parts={parts} places={places} />}
      onPoint={setHovered}
      onSketch={(sketch, layout) => onEdit?.(`${term.game}(${sketchText(sketch)})`, { layout })}
      onArrange={props.onArrange}
    />
  );
}
