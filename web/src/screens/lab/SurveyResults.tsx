// The results of studies over many graphs.

import { barY, dot, line, type PlotOptions, ruleX, ruleY } from "@observablehq/plot";
import type { Row } from "../../solver/protocol.ts";
import { ask, refusalOf } from "../../solver/solver.ts";
import { tellRefusal } from "../../state/notices.ts";
import { playerColour } from "../../ui/PlayerChip.tsx";
import { Chart, wholeTick } from "./Chart.tsx";
import { DataTable, headingOf } from "./DataTable.tsx";
import { Notes, type ResultProps } from "./Notes.tsx";
import { playPosition } from "./open-study.ts";

/** Player 1's own colour comes first; the others are those of seats that are seldom taken. */
const seriesColours = [1, 4, 3, 5, 6, 7, 8].map(playerColour);
const shareAxis = {
  label: "Player 1's share",
  labelArrow: "none",
  domain: [0, 1],
  tickFormat: "%",
  grid: true,
} as const;
// Plot's usual cross would be lost on an error bar.
const symbols = ["circle", "square", "triangle", "diamond", "star", "wye"];
const evenShare = { stroke: "var(--edge)", strokeDasharray: "4 4" };

function shareChart(rows: Row[], groups: string[], players: number): PlotOptions {
  const x = groups.at(-1) ?? "";
  const by = groups.at(-2) ?? "";
  if (x === "nimber") {
    const domain = rows.map((row) => row.nimber ?? "none");
    const marks = [
      barY(rows, { x: (row) => row.nimber ?? "none", y: "graphs", fill: "var(--edge)" }),
      ruleY([0]),
    ];
    return {
      x: { label: "Nimber", type: "band", domain },
      y: { label: "Graphs", labelArrow: "none", grid: true },
      marks,
    };
  }
  const shown = rows.filter((row) => row.share !== null && row[x] !== null);
  const series = (row: Row) =>
    row[by] == null ? "all" : by === "parity" ? `${row[by]} |V|` : `${by} ${row[by]}`;
  const domain = [...new Set(shown.map(series))];
  return {
    x: {
      label: headingOf(x),
      labelArrow: "none",
      inset: 12,
      tickFormat: /parity|density/.test(x) ? undefined : wholeTick,
    },
    y: shareAxis,
    color: { domain, range: seriesColours },
    symbol: { domain, range: symbols, legend: domain.length > 1 },
    marks: [
      ruleY([1 / players], evenShare),
      x === "parity" ? null : line(shown, { x, y: "share", stroke: series, strokeOpacity: 0.45 }),
      shown[0]?.low === undefined
        ? null
        : ruleX(shown, { x, y1: "low", y2: "high", stroke: series, strokeWidth: 1.5 }),
      dot(shown, { x, y: "share", fill: series, symbol: series, r: 3.5 }),
    ],
  };
}

function playGraph(pattern: string, graph: string) {
  ask("describe", { position: pattern, graph }).then(
    ({ start }) => playPosition(start),
    (fault) => tellRefusal(refusalOf(fault)),
  );
}

export function CensusResults({ report, study }: ResultProps) {
  const { keys, seats, shares } = report.outline;
  return (
    <>
      <Notes report={report} />
      <div class="lab-sides charts">
        {[...new Set(study.positions)].map((position) => {
          const rows = report.rows.filter((row) => row.position === position);
          const isUsed = (column: string) =>
            rows.some((row) => row[column] !== null && (column !== "unknown" || row[column]));
          const columns = report.columns
            .slice(1)
            .filter((column) => !seats.some(({ example }) => example === column) && isUsed(column));
          const players = seats.filter(({ wins }) => isUsed(wins)).length;
          const example = (column: string, row: Row) => {
            const seat = seats.find(({ wins }) => wins === column);
            const code = seat && row[seat.example];
            if (!code) return null;
            const play = () => playGraph(position, String(code));
            return (
              <button type="button" class="lab-link" title={`Play one of these: ${code}`} onClick={play}>
                {Number(row[column]).toLocaleString("en")}
              </button>
            );
          };
          return (
            <div key={position} class="card stack lab-side">
              <h3 class="notation">{position}</h3>
              {rows.length > 0 && (
                <>
                  <Chart label={`Chart of ${position}`} options={shareChart(rows, keys, players)} />
                  <DataTable
                    label={`Counts for ${position}`}
                    columns={columns}
                    rows={rows}
                    shares={shares}
                    draw={example}
                  />
                  <p class="hint">Press a count to play one of its graphs.</p>
                </>
              )}
            </div>
          );
        })}
      </div>
    </>
  );
}

export function OrderResults({ report }: ResultProps) {
  const { rows } = report;
  const seats = report.outline.seats.map(({ wins }) => wins);
  const shown = rows.filter(
    (row, index) => index < 12 || row.order === "compensation" || /^\(1,2(,3)?\)$/.test(String(row.order)),
  );
  const name = (row: Row) => `${row.order}  #${row.rank}`;
  const points = shown.flatMap((row) =>
    seats
      .slice(0, seats.length === 2 ? 1 : undefined)
      .map((seat, index) => ({ name: name(row), share: row[seat], seat: index + 1 })),
  );
  const player = ({ seat }: { seat: number }) => `Player ${seat}`;
  const domain = [...new Set(points.map(player))];
  const options: PlotOptions = {
    height: 70 + 22 * shown.length,
    marginTop: 10,
    marginLeft: 150,
    x: {
      ...shareAxis,
      label: seats.length === 2 ? shareAxis.label : "Share of the wins",
      ticks: [0, 0.5, 1],
    },
    y: { label: null, domain: shown.map(name), tickSize: 0 },
    color: { domain, range: seats.map((_, index) => playerColour(index + 1)) },
    symbol: { domain, range: symbols, legend: domain.length > 1 },
    marks: [
      ruleX([1 / seats.length], evenShare),
      ruleY(points, { y: "name", x1: 1 / seats.length, x2: "share", stroke: "var(--edge)" }),
      dot(points, { y: "name", x: "share", fill: player, symbol: player, r: 4.5 }),
    ],
  };
  const columns = report.columns.filter((column) => column !== "unknown" || rows.some((row) => row.unknown));
  return (
    <>
      <Notes report={report} />
      {rows.length > 0 && (
        <div class="card stack">
          <Chart label="The fairest orders" options={options} />
          <DataTable label="All the orders" columns={columns} rows={rows} shares={report.outline.shares} />
          <p class="hint">
            The bracket repeats for ever. The gap is the distance from an even share; the worst gap is the
            largest among graphs of one size.
          </p>
        </div>
      )}
    </>
  );
}
