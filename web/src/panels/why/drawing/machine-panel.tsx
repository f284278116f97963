// A machine that reads digits, and its run on one position.
import { Graph, layout } from "@dagrejs/dagre";
import type { StudyMachineRun } from "../../../solver/protocol.ts";
import { playerColour } from "../../../ui/PlayerChip.tsx";
import { above, caption, type Panel, textWidth } from "./panels.tsx";

const radius = 22;
const pitch = 24;
const columnsInLine = 30;

/** As a letter, so that it is not taken for a digit. */
const stateName = (state: number) =>
  String.fromCharCode(65 + (state % 26)) + (state < 26 ? "" : Math.floor(state / 26));

function statesPanel({ arcs, winners }: StudyMachineRun, current: number): Panel {
  const graph = new Graph();
  graph.setGraph({ rankdir: "LR", nodesep: 46, ranksep: 34, edgesep: 14, marginx: 26, marginy: 46 });
  const states = [...new Set(arcs.flatMap(({ from, to }) => [from, to]))];
  for (const state of states) graph.setNode(String(state), { width: 2 * radius, height: 2 * radius });
  for (const { from, to, columns } of arcs.filter((arc) => arc.from !== arc.to))
    graph.setEdge(String(from), String(to), {
      width: textWidth(columns.join(" "), 13),
      height: 14,
      labelpos: "c",
    });
  layout(graph);
  function arc({ from, to, columns }: StudyMachineRun["arcs"][number]) {
    const { x = 0, y = 0 } = graph.node(String(to));
    const edge = from === to ? undefined : graph.edge(String(from), String(to));
    const loop = [
      { x: x - 12, y: y - 19 },
      { x: x - 12, y: y - 34 },
      { x: x + 12, y: y - 34 },
      { x: x + 12, y: y - 19 },
    ];
    const points: { x: number; y: number }[] = edge?.points ?? loop;
    const [before = { x, y }, tip = { x, y }] = points.slice(-2);
    const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
    return (
      <g key={`${from} ${to}`}>
        <path class="rule" d={`M${points.map((point) => `${point.x} ${point.y}`).join("L")}`} />
        <path
          d="M0 0l-9-4v8z"
          fill="var(--edge)"
          transform={`translate(${tip.x} ${tip.y}) rotate(${angle})`}
        />
        <text x={edge?.x ?? x} y={(edge?.y ?? y - 34) - 9} font-size={13}>
          {columns.join(" ")}
        </text>
      </g>
    );
  }
  const { width = 0, height = 0 } = graph.graph();
  const content = (
    <>
      {arcs.map(arc)}
      {states.map((state) => {
        const { x, y } = graph.node(String(state));
        const winner = winners[state];
        return (
          <g key={state} class={state === current ? "current" : undefined} transform={`translate(${x} ${y})`}>
            <circle class="box" r={radius} />
            <text class="strong" y={winner ? -7 : 0} font-size={15}>
              {stateName(state)}
            </text>
            <text y={9} font-size={12} style={{ fill: playerColour(winner || 1) }}>
              {winner ? `P${winner}` : ""}
            </text>
          </g>
        );
      })}
    </>
  );
  return { width, height, content };
}

/** Each column of digits, and under it the state that it leads to. */
function digitsPanel({ names, columns, path }: StudyMachineRun, read: number): Panel {
  const lineHeight = (names.length + 1.7) * pitch;
  const lines = Math.max(1, Math.ceil(columns.length / columnsInLine));
  const left = textWidth("state", 15) + 20;
  const content = (
    <>
      {[...names, "state"].map((name, row) => (
        <text key={row} class="muted" x={left / 2} y={(row + 0.5) * pitch} font-size={15}>
          {name}
        </text>
      ))}
      {columns.map((column, place) => (
        <g
          key={place}
          transform={`translate(${left + ((place % columnsInLine) + 0.5) * pitch} ${Math.floor(place / columnsInLine) * lineHeight})`}
        >
          {place === read - 1 && (
            <rect class="band" x={-pitch / 2} width={pitch} height={(names.length + 1) * pitch} rx={4} />
          )}
          {[...column, place < read ? stateName(path[place + 1] ?? 0) : ""].map((sign, row) => (
            <text
              key={row}
              class={row === names.length ? "strong" : undefined}
              y={(row + 0.5) * pitch}
              font-size={sign.length > 1 ? 11 : 16}
            >
              {sign}
            </text>
          ))}
        </g>
      ))}
    </>
  );
  return {
    width: left + Math.min(columns.length, columnsInLine) * pitch,
    height: lines * lineHeight,
    content,
  };
}

/** After so many columns. */
export function machinePanel(run: StudyMachineRun, read: number): Panel {
  const states =
    run.arcs.length > 0
      ? statesPanel(run, run.path[read] ?? 0)
      : caption(`A machine of ${run.winners.length} states`, 340);
  return above(states, digitsPanel(run, read));
}
