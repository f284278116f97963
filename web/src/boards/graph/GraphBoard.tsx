// The board of any game on a graph. A move is made on a vertex, or on the marker of an edge.

import { useRef, useState } from "preact/hooks";
import type { Target } from "../../solver/protocol.ts";
import { Marker } from "../Marker.tsx";
import { markOf } from "../marks.ts";
import { pressable } from "../pressable.ts";
import { type Spot, useSpots } from "../use-spots.ts";
import { ComponentNimbers, ComponentWashes } from "./Components.tsx";
import { mostEdges } from "./Edge.tsx";
import { EdgeChoice } from "./EdgeChoice.tsx";
import type { EdgeShape } from "./edge-shape.ts";
import { type Drawn, GraphCanvas, type VertexLook } from "./GraphCanvas.tsx";
import { GraphMarks } from "./GraphMarks.tsx";
import { distance, origin, type Point, spacing } from "./geometry.ts";
import { markerPlaces } from "./marker-places.ts";
import { type GraphProps, redraw } from "./redraw.ts";
import { isWeighted, Weight, WeightTools } from "./Weights.tsx";

const mostMeasured = 120;
/** A drawing with targets closer than this is not blown up for their sake. */
const closestPitch = 40;

function labelOf({ graph: { names, removed, directed, mark, marked } }: GraphProps): string {
  const size = `${directed ? "Digraph" : "Graph"} of ${names.length - removed.length} vertices`;
  const on = marked.map((vertex) => names[vertex]).join(", ");
  return mark ? `${size}, ${mark === "ground" ? "on the ground at" : "with tokens on"} ${on}` : size;
}

export function GraphBoard(props: GraphProps) {
  const { term, graph, mover, moves, values, verdict, prospects, editing, onMove } = props;
  const { names, edges, directed } = graph;
  const { spot, previewed: pointed } = useSpots(props);
  const [hovered, setHovered] = useState<number>();
  const [opened, setOpened] = useState<{ on: string; edge: number }>();
  const pitch = useRef<number>(undefined);
  const weighted = isWeighted(term);
  const hasTokens = graph.mark === "token" || graph.mark === "walker";

  const edgeNumbers = new Map(edges.map((edge, index) => [String(edge), index]));
  const edgeOf = (target?: Target) => target?.edge ?? edgeNumbers.get(String(target?.vertices));
  const onVertex = new Map(
    moves.filter(({ vertices }) => vertices.length === 1).map((move) => [move.vertices[0], move]),
  );
  // Tokens on one vertex have the same moves, so each edge is marked once.
  const onEdge = new Map(
    editing
      ? []
      : moves.filter(({ vertices }) => vertices.length === 2).map((move) => [edgeOf(move) ?? -1, move]),
  );

  const choicesOn = (edge?: number) =>
    moves.filter((move) => move.caption !== undefined && move.edge === edge);
  const openEdge = opened?.on === term.text && onEdge.has(opened.edge) ? opened.edge : undefined;

  const previewed = (hovered !== undefined && !editing && onMove && onVertex.get(hovered)) || pointed;
  const vanishing = new Set(previewed?.removes);
  const previewedEdge = edgeOf(previewed);
  const path = new Set(verdict?.path?.map((name, step) => JSON.stringify([verdict.path?.[step - 1], name])));
  const parts = values && values.parts.length > 1 && !graph.mark ? values.parts : undefined;

  /** A token can also be slid by pressing where it is to go, if only one can get there. */
  function tokenLook(vertex: number): VertexLook {
    const [only, ...more] = [...onEdge.values()].filter(({ vertices }) => vertices[1] === vertex);
    const look = `${graph.marked.includes(vertex) ? "occupied" : ""} ${prospects ? `prospect-${prospects[vertex]}` : ""}`;
    if (!only || more.length > 0 || choicesOn(only.edge).length > 1 || !onMove) return { look };
    return { look, action: { label: `Slide to ${names[vertex]}`, run: () => onMove(only.move) } };
  }

  function vertexLook(vertex: number): VertexLook {
    if (hasTokens) return tokenLook(vertex);
    const look = vanishing.has(vertex) ? "vanishing" : graph.removed.includes(vertex) ? "idle" : "";
    const move = onVertex.get(vertex);
    if (!move) return { look };
    const mark = markOf(move.verdict, mover);
    const run = () => {
      setHovered(undefined);
      onMove?.(move.move);
    };
    return {
      mark,
      look,
      action: onMove && { label: [move.words, mark.words].filter(Boolean).join(": "), run },
    };
  }

  function edgeLook(a: number, b: number, index: number): string {
    if (directed)
      return index === previewedEdge || path.has(JSON.stringify([names[a], names[b]])) ? "chosen" : "";
    return index === previewedEdge || vanishing.has(a) || vanishing.has(b) ? "vanishing" : "";
  }

  function markersOn(places: Point[], shapes: EdgeShape[]): Map<number, Point> {
    const marked = [...onEdge.keys()].filter((edge) => shapes[edge]);
    const markers = markerPlaces(
      marked.flatMap((edge) => shapes[edge] ?? []),
      places,
    );
    return new Map(marked.map((edge, index) => [edge, markers[index] ?? origin]));
  }

  function pitchOf(places: Point[], shapes: EdgeShape[]): number {
    const vertices = onVertex.size > 0 || hasTokens ? places : [];
    const targets = [...vertices, ...markersOn(places, shapes).values()].slice(0, mostMeasured);
    const gaps = targets.flatMap((place, index) =>
      targets.slice(0, index).map((other) => distance(place, other)),
    );
    const nearest = gaps.reduce((least, gap) => Math.max(closestPitch, Math.min(least, gap)), spacing);
    // Moves take markers away and bring others, and the board must keep its size.
    if (!props.isHeld || pitch.current === undefined) pitch.current = nearest;
    return pitch.current;
  }

  /** What pressing an edge does: its one move, or to offer its several. */
  function spotOn(edge: number): Spot | undefined {
    const [move, choices] = [onEdge.get(edge), choicesOn(edge)];
    if (!move || openEdge !== undefined) return undefined;
    if (choices.length < 2) return spot(move);
    const marks = choices.map((choice) => markOf(choice.verdict, mover));
    const mark =
      marks.find(({ kind }) => kind === "win") ??
      marks.find(({ kind }) => kind !== "loss") ??
      markOf(move.verdict, mover);
    const open = onMove && (() => setOpened({ on: term.text, edge }));
    const press = pressable(`Choose among the moves like this: ${choices[0]?.words}`, open);
    return { mark, handlers: { style: { "--mark": mark.colour }, ...press } };
  }

  function over({ places, shapes, captioned, frame }: Drawn) {
    const markers = weighted ? captioned : markersOn(places, shapes);
    const placeOn = (edge: number) => markers.get(edge) ?? origin;
    return (
      <>
        {parts && <ComponentNimbers parts={parts} places={places} />}
        <GraphMarks
          graph={weighted ? { ...graph, edgeLabels: [] } : graph}
          places={places}
          captioned={captioned}
        />
        {weighted
          ? graph.edgeLabels
              .slice(0, edges.length > mostEdges ? 0 : undefined)
              .map(({ at, text }) => (
                <Weight
                  key={at}
                  text={text}
                  place={placeOn(at)}
                  spot={onEdge.has(at) ? spotOn(at) : undefined}
                />
              ))
          : [...onEdge].map(([edge, { move }]) => {
              const [[x, y], pressed] = [placeOn(edge), spotOn(edge)];
              return pressed && <Marker key={move} spot={pressed} x={x} y={y} r={14} reach={22} />;
            })}
        {openEdge !== undefined && (
          <EdgeChoice
            moves={choicesOn(openEdge)}
            mover={mover}
            place={placeOn(openEdge)}
            frame={frame}
            spot={spot}
            onClose={() => setOpened(undefined)}
          />
        )}
      </>
    );
  }

  return (
    <GraphCanvas
      graph={graph}
      label={labelOf(props)}
      layout={props.layout}
      editing={editing}
      invitesDrawing={props.onEdit && props.played.length === 0}
      mayRepeat={term.material.startsWith("multi")}
      pitchOf={props.compact && !editing ? pitchOf : undefined}
      vertexLook={vertexLook}
      edgeLook={edgeLook}
      under={(places) => parts && <ComponentWashes graph={graph} places={places} />}
      over={over}
      edgeTools={weighted ? (selection) => <WeightTools {...props} {...selection} /> : undefined}
      onPoint={setHovered}
      onSelect={props.onSelect}
      onSketch={(change) => redraw(props, change)}
      onArrange={props.onArrange}
    />
  );
}
