import { shapesOf } from "../../../boards/graph/bends.ts";
import { bendOf, type EdgeShape } from "../../../boards/graph/edge-shape.ts";
import { frameAround, origin, type Point } from "../../../boards/graph/geometry.ts";
import type { GameNode } from "../../../solver/protocol.ts";
import { playerTag } from "../../../ui/PlayerChip.tsx";
import { shortened } from "../../../ui/words.ts";
import type { PlacedGraph } from "../account.ts";
import { depthOf, type GameGraphLayout, type LaidArc, layOutGameGraph } from "./game-graph-layout.ts";
import { type Panel, textWidth } from "./panels.tsx";

export interface NodeLabel {
  text: string;
  /** Fills the label. Without it the label is hollow. */
  colour?: string;
}

export interface GameGraphPicture {
  nodes: GameNode[];
  labels: NodeLabel[];
  showsMovers: boolean;
  /** Where nodes are drawn as what remains of this graph. */
  thumbnails?: PlacedGraph;
}

const [labelHeight, thumbnailSide] = [26, 56];
const captionOf = (node: GameNode) => shortened(node.caption, 22);
const pathOf = (points: Point[]) => points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ");

const moverOf = (node: GameNode) => (node.options.length > 0 ? `${playerTag(node.mover)}: ` : "");

/** A node's box holds its position and its label: side by side, or if `isStacked` one above the other. */
function boxOf(
  { showsMovers, thumbnails }: GameGraphPicture,
  node: GameNode,
  label: string,
  isStacked: boolean,
) {
  const moverWidth = showsMovers ? textWidth(moverOf(node), 15) : 0;
  const bodyWidth =
    moverWidth + Math.max(thumbnails ? thumbnailSide : textWidth(captionOf(node), 17) + 12, 28);
  const bodyHeight = thumbnails ? thumbnailSide : isStacked ? 26 : 32;
  const labelWidth = Math.max(26, textWidth(label, 16) + (label.length > 4 ? 18 : 8));
  const width = isStacked ? Math.max(bodyWidth, labelWidth + 6) : bodyWidth + labelWidth + 4;
  const height = bodyHeight + (isStacked ? labelHeight + 3 : 0);
  const body: Point = isStacked ? [0, (bodyHeight - height) / 2] : [(bodyWidth - width) / 2, 0];
  const labelAt: Point = isStacked ? [0, (height - labelHeight) / 2 - 3] : [(width - labelWidth) / 2 - 4, 0];
  return { width, height, body, bodyWidth, moverWidth, labelAt, labelWidth };
}

type Thumbnails = PlacedGraph & { shapes: EdgeShape[] };

function Thumbnail({ of: { graph, places, shapes }, vertices }: { of: Thumbnails; vertices: number[] }) {
  const inPlay = places.filter((_, vertex) => !graph.removed.includes(vertex));
  const frame = frameAround(inPlay, 0, 1);
  const scale = (thumbnailSide - 14) / Math.max(frame.width, frame.height);
  const shrunk = ([x, y]: Point): Point => [
    (x - frame.x - frame.width / 2) * scale,
    (y - frame.y - frame.height / 2) * scale,
  ];
  const at = (vertex: number) => shrunk(places[vertex] ?? origin);
  if (vertices.length === 0) return <text font-size={17}>∅</text>;
  const edges = shapes.filter((_, index) => graph.edges[index]?.every((end) => vertices.includes(end)));
  const curve = (shape: EdgeShape) =>
    `M${pathOf([shrunk(shape.from)])}Q${pathOf([bendOf(shape), shape.to].map(shrunk))}`;
  return (
    <g class="remains">
      <path d={edges.map(curve).join("")} />
      {vertices.map((vertex) => (
        <circle key={vertex} cx={at(vertex)[0]} cy={at(vertex)[1]} r={2.8} />
      ))}
    </g>
  );
}

/** Gives the panel in which the first `labelled` nodes have their labels. The layout waits until it is needed. */
export function gameGraphPanels(picture: GameGraphPicture): (labelled: number) => Panel {
  const { nodes, labels, showsMovers } = picture;
  const thumbnails = picture.thumbnails && {
    ...picture.thumbnails,
    shapes: shapesOf(picture.thumbnails.graph, picture.thumbnails.places),
  };
  // A long game is laid on its side, to suit a screen.
  const sideways = depthOf(nodes) > (thumbnails ? 5 : 9);
  const boxes = nodes.map((node, index) => ({
    node,
    ...boxOf(picture, node, labels[index]?.text ?? "", sideways || showsMovers),
  }));
  let laidOut: GameGraphLayout | undefined;

  function drawnBox(box: (typeof boxes)[number], index: number, labelled: number, centre: Point) {
    const { node, width, height, body, bodyWidth, moverWidth, labelAt, labelWidth } = box;
    const label = index < labelled ? labels[index] : undefined;
    const isOption = nodes[labelled - 1]?.options.some((option) => option.node === index);
    const look = index === labelled - 1 ? "current" : isOption ? "option" : "";
    return (
      <g key={index} class={`game-node ${look}`} transform={`translate(${pathOf([centre])})`}>
        <rect class="box" x={-width / 2} y={-height / 2} width={width} height={height} rx={8} />
        <g transform={`translate(${body[0] + moverWidth / 2} ${body[1]})`}>
          {thumbnails ? (
            <Thumbnail of={thumbnails} vertices={node.vertices ?? []} />
          ) : (
            <text font-size={17}>{captionOf(node)}</text>
          )}
          {showsMovers && (
            <text class="muted" x={6 - bodyWidth / 2} font-size={15}>
              {moverOf(node)}
            </text>
          )}
        </g>
        <g
          class={label ? `label ${label.colour ? "solid" : ""}` : "blank"}
          style={{ "--label": label?.colour }}
          transform={`translate(${pathOf([labelAt])})`}
        >
          <rect
            x={-labelWidth / 2}
            y={1 - labelHeight / 2}
            width={labelWidth}
            height={labelHeight - 2}
            rx={5}
          />
          {label && (
            <text class="strong" font-size={16}>
              {label.text}
            </text>
          )}
        </g>
      </g>
    );
  }

  return (labelled) => {
    laidOut ??= layOutGameGraph(nodes, boxes, sideways);
    const { width, height, centres, arcs } = laidOut;
    const isCurrent = ({ from }: LaidArc) => from === labelled - 1;
    const drawnArc = (arc: LaidArc) => (
      <g
        key={`${arc.from} ${arc.to}`}
        class={`arc ${!isCurrent(arc) ? "" : nodes[arc.from]?.choice === arc.to ? "chosen" : "open"}`}
      >
        <path class="shaft" d={arc.shaft} />
        <path class="tip" d={arc.head} />
      </g>
    );
    const content = (
      <>
        <g opacity={arcs.length > 4 * nodes.length ? 0.35 : 0.75}>
          {arcs.filter((arc) => !isCurrent(arc)).map(drawnArc)}
        </g>
        {arcs.filter(isCurrent).map(drawnArc)}
        {boxes.map((box, index) => drawnBox(box, index, labelled, centres[index] ?? origin))}
      </>
    );
    return { width, height, content };
  };
}
