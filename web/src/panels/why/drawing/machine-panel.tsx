// A machine that reads digits, and its run on one position.
import { Graph, layout } from "@dagrejs/dagre";
import type { StudyMachineRun } from "../../../solver/protocol.ts";
import { playerColour, playerTag } from "../../../ui/PlayerChip.tsx";
import { above, caption, type Panel, textWidth } from "./panels.tsx";

type Arc = StudyMachineRun["arcs"][number];
type Spot = { x: number; y: number };

const [radius, pitch, labelSize, labelLine, loopHeight] = [24, 26, 15, 17, 26];
const lettersInLabel = 11;

/** As a letter, so that it is not taken for a digit. */
export const stateName = (state: number) =>
  String.fromCharCode(65 + (state % 26)) + (state < 26 ? "" : Math.floor(state / 26));

function labelLines({ columns }: Arc): string[] {
  const perLine = Math.max(1, Math.floor((lettersInLabel + 1) / ((columns[0]?.length ?? 1) + 1)));
  return columns.flatMap((_, index) =>
    index % perLine ? [] : columns.slice(index, index + perLine).join(" "),
  );
}

function labelRoom(arc: Arc) {
  const lines = labelLines(arc);
  return { width: textWidth(lines[0] ?? "", labelSize), height: lines.length * labelLine };
}

const text = (...spots: Spot[]) => spots.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ");

/** On the rim of a state, facing a spot. */
function rim(centre: Spot, towards: Spot): Spot {
  const angle = Math.atan2(towards.y - centre.y, towards.x - centre.x);
  return { x: centre.x + (radius + 2) * Math.cos(angle), y: centre.y + (radius + 2) * Math.sin(angle) };
}

function drawnArc(arc: Arc, route: Spot[], label: Spot, isTaken: boolean) {
  const [start = label, ...rest] = route;
  const [before = label, tip = label] = route.slice(-2);
  const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  const curves = rest.slice(0, -1).map((spot, index) => {
    const next = rest[index + 1] ?? tip;
    return `Q${text(spot, next === tip ? tip : { x: (spot.x + next.x) / 2, y: (spot.y + next.y) / 2 })}`;
  });
  const [lines, room] = [labelLines(arc), labelRoom(arc)];
  return (
    <g key={`${arc.from} ${arc.to}`} class={isTaken ? "arc taken" : "arc"}>
      <path class="shaft" d={`M${text(start)}${curves.join("")}`} />
      <path class="tip" d="M0 0l-10-4.5v9z" transform={`translate(${text(tip)}) rotate(${angle})`} />
      <rect
        class="backing"
        x={label.x - room.width / 2 - 3}
        y={label.y - room.height / 2}
        width={room.width + 6}
        height={room.height}
        rx={4}
      />
      {lines.map((line, index) => (
        <text
          key={line}
          x={label.x}
          y={label.y + (index - (lines.length - 1) / 2) * labelLine}
          font-size={labelSize}
        >
          {line}
        </text>
      ))}
    </g>
  );
}

function statesPanel({ arcs, winners, path }: StudyMachineRun, read: number): Panel {
  const graph = new Graph();
  graph.setGraph({ rankdir: "LR", nodesep: 12, ranksep: 56, edgesep: 10, marginx: 4, marginy: 6 });
  const states = [...new Set(arcs.flatMap(({ from, to }) => [from, to]))];
  for (const state of states) {
    // A loop stands on its state, which is given as much room below so that it stays in the middle.
    const loop = arcs.find(({ from, to }) => from === state && to === state);
    const { width = 0, height = -loopHeight } = loop ? labelRoom(loop) : {};
    graph.setNode(String(state), {
      width: Math.max(2 * radius, width),
      height: 2 * (radius + loopHeight + height),
    });
  }
  for (const arc of arcs.filter(({ from, to }) => from !== to))
    graph.setEdge(String(arc.from), String(arc.to), { ...labelRoom(arc), labelpos: "c" });
  layout(graph);
  const at = (state: number): Spot => graph.node(String(state));

  function routed(arc: Arc) {
    const isTaken = arc.from === path[read - 1] && arc.to === path[read];
    const { x, y } = at(arc.to);
    if (arc.from === arc.to) {
      const top = y - radius - loopHeight + 4;
      const bends = [-22, 22].map((side) => ({ x: x + side, y: top }));
      const route = [rim({ x, y }, { x: x - 22, y: top }), ...bends, rim({ x, y }, { x: x + 22, y: top })];
      return drawnArc(arc, route, { x, y: top - 3 - labelRoom(arc).height / 2 }, isTaken);
    }
    const edge = graph.edge(String(arc.from), String(arc.to));
    const bends: Spot[] = edge.points.slice(1, -1);
    const route = [rim(at(arc.from), bends[0] ?? edge), ...bends, rim({ x, y }, bends.at(-1) ?? edge)];
    return drawnArc(arc, route, edge, isTaken);
  }

  const { width = 0, height = 0 } = graph.graph();
  const content = (
    <>
      {arcs.map(routed)}
      {states.map((state) => {
        const winner = winners[state];
        return (
          <g
            key={state}
            class={state === path[read] ? "state current" : "state"}
            transform={`translate(${text(at(state))})`}
          >
            <circle class="box" r={radius} />
            <text class="strong" y={winner ? -8 : 0} font-size={17}>
              {stateName(state)}
            </text>
            <text class="strong" y={10} font-size={14} style={{ fill: playerColour(winner || 1) }}>
              {winner ? playerTag(winner) : ""}
            </text>
          </g>
        );
      })}
    </>
  );
  const lowest = Math.max(...states.map((state) => at(state).y + radius + 14));
  const edgesReach = graph
    .edges()
    .flatMap((edge) => graph.edge(edge).points.map(({ y }: Spot) => y + labelLine));
  return { width, height: Math.min(height, Math.max(lowest, ...edgesReach)), content };
}

/** Up to `room` columns of digits round the one just read, and under each the state that it leads to. */
function digitsPanel({ names, columns, path }: StudyMachineRun, read: number, room: number): Panel {
  const first = Math.max(0, Math.min(read - Math.ceil(room / 2), columns.length - room));
  const drawn = columns.slice(first, first + room);
  const left = textWidth("state", 16) + pitch;
  const height = (names.length + 1) * pitch;
  const column = (signs: string[], x: number, look?: string) =>
    signs.map((sign, row) => (
      <text
        key={`${x} ${row}`}
        class={look ?? (row === names.length ? "strong" : undefined)}
        x={x}
        y={(row + 0.5) * pitch}
        font-size={look ? 16 : sign.length > 1 ? 13 : 19}
      >
        {sign}
      </text>
    ));
  const x = (place: number) => left + (place - first + 0.5) * pitch;
  const dots = (place: number) => columns[place] && column(Array(names.length).fill("…"), x(place), "muted");
  const content = (
    <g transform="translate(0 8)">
      {read > 0 && <rect class="band" x={x(read - 1) - pitch / 2} width={pitch} height={height} rx={4} />}
      {column([...names, "state"], (left - pitch) / 2, "muted")}
      {dots(first - 1)}
      {drawn.map((digits, index) => {
        const place = first + index;
        return column([...digits, place < read ? stateName(path[place + 1] ?? 0) : ""], x(place));
      })}
      {dots(first + room)}
    </g>
  );
  return { width: left + (drawn.length + 1) * pitch, height: height + 8, content };
}

/** The machine, and the digits of which it has `read` so many. */
export function machineParts(run: StudyMachineRun, read: number, room: number): [Panel, Panel] {
  const states =
    run.arcs.length > 0 ? statesPanel(run, read) : caption(`A machine of ${run.winners.length} states`, 340);
  return [states, digitsPanel(run, read, room)];
}

export const machinePanel = (run: StudyMachineRun, read: number) => above(...machineParts(run, read, 30));
