// Draws and edits any graph. What its vertices mean in play is up to the game's board.
import "./graph.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { GraphView } from "../../solver/protocol.ts";
import type { Layout } from "../../state/game.ts";
import { BoardScroll } from "../BoardScroll.tsx";
import { fingerRoom } from "../finger-room.ts";
import type { Mark } from "../marks.ts";
import { pressable } from "../pressable.ts";
import { badgeCorners } from "./badge-corners.ts";
import { bendsOf, bulgesOf, shapesWith } from "./bends.ts";
import { captionPlaces, weightPlaces } from "./caption-places.ts";
import { Edge, mostEdges } from "./Edge.tsx";
import type { EdgeShape } from "./edge-shape.ts";
import { distance, type Frame, origin, type Point, vertexRadius } from "./geometry.ts";
import { layoutOf, placesOf } from "./places.ts";
import {
  freshName,
  type Sketch,
  takenVertices,
  withJoin,
  withoutEdge,
  withoutVertex,
  withVertex,
} from "./sketch.ts";
import { useDrag } from "./use-drag.ts";
import { useViewport } from "./use-viewport.ts";
import { Vertex } from "./Vertex.tsx";
import { VertexBin } from "./VertexBin.tsx";
import { Zoom } from "./Zoom.tsx";

export interface VertexLook {
  mark?: Mark;
  /** Extra CSS classes. */
  look?: string;
  /** What pressing it does in play, and how that is said. */
  action?: { label: string; run(): void };
}

/** Where everything stands. */
export interface Drawn {
  places: Point[];
  shapes: EdgeShape[];
  /** Each edge's label. */
  captioned: Map<number, Point>;
  frame: Frame;
}

export interface EdgeSelection {
  edge: number;
  /** Where its caption is on the screen. */
  anchor(): Point;
  onDelete(): void;
  onClose(): void;
}

export interface GraphCanvasProps {
  graph: GraphView;
  label: string;
  layout?: Layout;
  editing?: boolean;
  /** Whether it says what to do while it is empty. */
  invitesDrawing?: boolean;
  /** Whether joining two vertices again adds another edge. */
  mayRepeat?: boolean;
  /** How far apart the nearest targets are, for a board that is played by touch. */
  pitchOf?(places: Point[], shapes: EdgeShape[]): number;
  vertexLook?(vertex: number): VertexLook;
  /** Extra CSS classes. */
  edgeLook?(from: number, to: number, index: number): string;
  /** Drawn beneath the edges, and above the vertices. */
  under?(places: Point[]): ComponentChildren;
  over?(drawn: Drawn): ComponentChildren;
  /** The vertex under the pointer or the focus. */
  onPoint?(vertex: number | undefined): void;
  /** The vertex selected for editing. */
  onSelect?(name: string | undefined): void;
  onSketch?(change: (sketch: Sketch) => Sketch): unknown;
  /** With these, pressing an edge selects it for them, rather than deletes it. */
  edgeTools?(selection: EdgeSelection): ComponentChildren;
  onArrange?(layout: Layout, merge?: string): unknown;
}

const nudges: Record<string, Point> = {
  ArrowLeft: [-15, 0],
  ArrowRight: [15, 0],
  ArrowUp: [0, -15],
  ArrowDown: [0, 15],
};

export function GraphCanvas(props: GraphCanvasProps) {
  const { graph, layout, editing, mayRepeat, onPoint, onArrange } = props;
  const { names, edges, directed } = graph;
  const resting = useMemo(() => placesOf(graph, layout), [graph, layout]);
  const taken = useMemo(() => takenVertices(graph), [graph]);
  const bends = useMemo(() => bendsOf(graph, resting), [graph, resting]);
  const restingShapes = useMemo(() => shapesWith(graph, resting, bends), [bends]);
  const cut = new Set(graph.cut);
  const captions = new Map(graph.edgeLabels.map(({ at, text }) => [at, text]));
  const [selection, setSelection] = useState<{ name: string; on: GraphView }>();
  // A weight may change while its edge is selected, but not the edges.
  const [pressedEdge, setPressedEdge] = useState<{ edge: number; among: string }>();
  const joins = () => String(edges.map((edge) => edge.map((end) => names[end])));
  const selectedEdge = editing && pressedEdge && pressedEdge.among === joins() ? pressedEdge.edge : undefined;
  function select(name?: string) {
    setSelection(name === undefined ? undefined : { name, on: graph });
    setPressedEdge(undefined);
  }
  const selectedName = selection?.name;
  const [pointer, setPointer] = useState<Point>();
  const viewport = useViewport(resting, {
    bulges: bulgesOf(restingShapes),
    byHand: layout !== undefined,
    editing: Boolean(editing),
  });
  const { svg, frame, viewBox, hold, locate } = viewport;
  const corners = useMemo(() => badgeCorners(resting), [resting]);
  const selected = editing && selectedName !== undefined ? names.indexOf(selectedName) : -1;
  // Once its tools have changed the graph, it was selected for them, and the next tap draws no edge from it.
  const joining = selection?.on === graph ? selected : -1;
  useEffect(() => props.onSelect?.(names[selected]), [names[selected]]);

  const nameOf = (vertex: number) => names[vertex] ?? "";
  const otherAt = (place: Point, moving: number) =>
    resting.findIndex(
      (there, v) => v !== moving && !taken.has(v) && distance(there, place) < vertexRadius * 1.3,
    );

  function redraw(change: (sketch: Sketch) => Sketch) {
    hold();
    select(undefined);
    return props.onSketch?.(change);
  }
  const join = (a: number, b: number) =>
    redraw((sketch) => withJoin(sketch, nameOf(a), nameOf(b), mayRepeat));
  const remove = (vertex: number) => redraw((sketch) => withoutVertex(sketch, nameOf(vertex)));
  function part(edge: number) {
    const [a = 0, b = 0] = edges[edge] ?? [];
    return redraw((sketch) => withoutEdge(sketch, nameOf(a), nameOf(b), edge));
  }

  function pressEdge(edge: number) {
    if (!props.edgeTools) return part(edge);
    hold();
    setPressedEdge({ edge, among: joins() });
  }

  function moveTo(vertex: number, place: Point, merge?: string) {
    hold();
    return onArrange?.(layoutOf(resting.with(vertex, place).map((there, v) => [nameOf(v), there])), merge);
  }

  const { drag, grab, handlers } = useDrag(locate, ({ vertex, place }) => {
    const other = editing ? otherAt(place, vertex) : -1;
    return other >= 0 ? join(vertex, other) : moveTo(vertex, place);
  });
  // Held over another vertex, the dragged one springs back and offers an edge instead.
  const offered = drag && editing ? otherAt(drag.place, drag.vertex) : -1;
  const places =
    drag && offered < 0 && drag.vertex < resting.length ? resting.with(drag.vertex, drag.place) : resting;
  const at = (vertex: number) => places[vertex] ?? origin;
  const shapes = places === resting ? restingShapes : shapesWith(graph, places, bends);
  const captioned = useMemo(
    () => (props.edgeTools ? weightPlaces(shapes, places) : captionPlaces(graph.edgeLabels, shapes)),
    [graph, shapes],
  );
  const band = drag
    ? offered >= 0 && [at(drag.vertex), at(offered)]
    : joining >= 0 && pointer && [at(joining), pointer];

  function addVertex(event: MouseEvent) {
    if (selectedEdge !== undefined) return select(undefined);
    const place = locate(event);
    redraw((sketch) => {
      const name = freshName(sketch);
      const added = withVertex(sketch, name, place);
      return joining >= 0 ? withJoin(added, nameOf(joining), name) : added;
    });
  }

  function editAction(vertex: number): VertexLook["action"] {
    const name = nameOf(vertex);
    if (selected === vertex) return { label: `Deselect vertex ${name}`, run: () => select(undefined) };
    if (joining < 0) return { label: `Select vertex ${name}`, run: () => select(name) };
    return {
      label: `${mayRepeat ? "Join" : "Join or part"} ${selectedName} and ${name}`,
      run: () => join(selected, vertex),
    };
  }

  function onEditKey(event: KeyboardEvent) {
    const vertex = names.indexOf((event.target as SVGElement).dataset.vertex ?? "");
    const nudge = nudges[event.key];
    if (vertex < 0) return;
    if (nudge) moveTo(vertex, [at(vertex)[0] + nudge[0], at(vertex)[1] + nudge[1]], `nudge ${vertex}`);
    else if (event.key === "Delete" || event.key === "Backspace") remove(vertex);
    else if (event.key === "Escape" && selected >= 0) select(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <BoardScroll>
        {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be drawn in */}
        <svg
          ref={svg}
          class={`board graph ${editing ? "editing" : ""} ${viewport.isChosen ? "zoomed" : ""} ${edges.length > 3 * names.length ? "dense" : ""}`}
          viewBox={viewBox}
          style={props.pitchOf && fingerRoom(viewport.fitted, props.pitchOf(resting, restingShapes))}
          role="group"
          aria-label={props.label}
          {...handlers}
          onClick={(event) =>
            editing && event.target === event.currentTarget && event.detail < 2 && addVertex(event)
          }
          onKeyDown={editing ? onEditKey : undefined}
          onPointerMove={(event) => setPointer(joining >= 0 ? locate(event) : undefined)}
          onPointerLeave={() => setPointer(undefined)}
        >
          {props.under?.(places)}
          {(edges.length > mostEdges ? [] : shapes).map((shape, index) => {
            const [a = 0, b = 0] = edges[index] ?? [];
            const gone = taken.has(a) || taken.has(b) || cut.has(index);
            const caption = captions.get(index);
            return (
              <Edge
                key={`${nameOf(a)} ${a} ${b} ${mayRepeat ? index : ""}`}
                shape={shape}
                look={
                  gone ? "gone" : index === selectedEdge ? "selected" : (props.edgeLook?.(a, b, index) ?? "")
                }
                onClick={editing && !gone && selected < 0 ? () => pressEdge(index) : undefined}
                label={
                  mayRepeat
                    ? `${props.edgeTools ? "Select" : "Delete"} ${caption ? `the edge of ${caption}` : "an edge"} from ${nameOf(a)} to ${nameOf(b)}`
                    : undefined
                }
                caption={captioned.get(index)}
              />
            );
          })}
          {band && (
            <Edge shape={{ from: band[0] ?? origin, to: band[1] ?? origin, directed }} look="offered" />
          )}
          {names.map((name, vertex) => {
            if (taken.has(vertex))
              return <Vertex key={name} text={name} place={at(vertex)} look="gone" aria-hidden />;
            const { mark, look = "", action: inPlay } = props.vertexLook?.(vertex) ?? {};
            const action = editing ? editAction(vertex) : inPlay;
            return (
              <Vertex
                key={name}
                text={name}
                place={at(vertex)}
                look={vertex === selected || vertex === offered ? `${look} selected` : look}
                mark={mark}
                corner={corners[vertex]}
                {...pressable(action?.label ?? name, action?.run)}
                onPointerDown={(event) => onArrange && grab(vertex, event)}
                onPointerEnter={(event) => event.pointerType !== "touch" && onPoint?.(vertex)}
                onPointerLeave={() => onPoint?.(undefined)}
                onFocusIn={action && (() => onPoint?.(vertex))}
                onFocusOut={action && (() => onPoint?.(undefined))}
              />
            );
          })}
          {edges.length > mostEdges && (
            <text x="50%" y="50%" transform={`translate(${frame.x} ${frame.y})`} font-size={frame.width / 28}>
              {edges.length} edges: too many to draw
            </text>
          )}
          {props.over?.({ places, shapes, captioned, frame })}
          {/* Beside a token a bin would seem to be for the token, so there the tools delete the vertex. */}
          {selected >= 0 && !drag && !graph.mark && (
            <VertexBin
              name={nameOf(selected)}
              vertex={at(selected)}
              places={places}
              frame={frame}
              onPress={() => remove(selected)}
            />
          )}
        </svg>
      </BoardScroll>
      {onArrange && names.length > 0 && <Zoom viewport={viewport} />}
      {props.invitesDrawing && names.length === 0 && (
        <p class="blank-canvas">
          <strong>{editing ? "Tap anywhere to add a vertex." : "This graph has no vertices."}</strong>
          {editing
            ? "Tap two vertices to join them. You can also paste a graph, or drop its file here."
            : "Draw some under Edit."}
        </p>
      )}
      {selectedEdge !== undefined &&
        props.edgeTools?.({
          edge: selectedEdge,
          anchor: () => viewport.toScreen(captioned.get(selectedEdge) ?? origin),
          onDelete: () => part(selectedEdge),
          onClose: () => select(undefined),
        })}
    </>
  );
}
