// The results of studies over many graphs.

import type { Row } from "../../solver/protocol.ts";
import { ask, refusalOf } from "../../solver/solver.ts";
import { tellRefusal } from "../../state/notices.ts";
import { playerColour } from "../../ui/PlayerChip.tsx";
import { Chart, type ChartProps, type Point } from "./chart/Chart.tsx";
import { DataTable, headingOf } from "./DataTable.tsx";
import { Notes, type ResultProps } from "./Notes.tsx";
import { playPosition } from "./open-study.ts";

/** Player 1's own colour comes first; the others are those of seats that are seldom taken. */
const seriesColours = [1, 4, 3, 5, 6, 7, 8].map(playerColour);
const shareAxis = { label: "Player 1's share", of: "shares" } as const;

function shareChart(rows: Row[], groups: string[], players: number): Omit<ChartProps, "label"> {
  const x = groups.at(-1) ?? "";
  const by = groups.at(-2) ?? "";
  if (x === "nimber") {
    const points = rows.map((row) => ({ x: String(row.nimber ?? "none"), y: Number(row.graphs) }));
    return {
      look: "bars",
      x: { label: "Nimber", of: "names" },
      y: { label: "Graphs", of: "counts" },
      series: [{ name: "all", colour: "var(--edge)", points }],
    };
  }
  const shown = rows.filter((row) => row.share !== null && row[x] !== null);
  const nameOf = (row: Row) =>
    row[by] == null ? "all" : by === "parity" ? `${row[by]} |V|` : `${by} ${row[by]}`;
  const pointOf = (row: Row): Point => ({
    x: String(row[x]),
    y: Number(row.share),
    bar: row.low === undefined ? undefined : [Number(row.low), Number(row.high)],
  });
  const areNames = shown.some((row) => Number.isNaN(Number(row[x])));
  return {
    look: areNames ? "dots" : "lines",
    keyed: true,
    evenShare: 1 / players,
    x: { label: headingOf(x), of: areNames ? "names" : x === "density" ? "numbers" : "wholes" },
    y: shareAxis,
    series: [...new Set(shown.map(nameOf))].map((name, index) => ({
      name,
      colour: seriesColours[index % seriesColours.length] ?? "",
      points: shown.filter((row) => nameOf(row) === name).map(pointOf),
    })),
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
                  <Chart label={`Chart of ${position}`} {...shareChart(rows, keys, players)} />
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
  const series = seats.slice(0, seats.length === 2 ? 1 : undefined).map((seat, index) => ({
    name: `Player ${index + 1}`,
    colour: playerColour(index + 1),
    points: shown.map((row) => ({ x: Number(row[seat]), y: name(row) })),
  }));
  const columns = report.columns.filter((column) => column !== "unknown" || rows.some((row) => row.unknown));
  return (
    <>
      <Notes report={report} />
      {rows.length > 0 && (
        <div class="card stack">
          <Chart
            label="The fairest orders"
            look="stems"
            keyed
            height={60 + 22 * shown.length}
            evenShare={1 / seats.length}
            x={seats.length === 2 ? shareAxis : { ...shareAxis, label: "Share of the wins" }}
            y={{ of: "names" }}
            series={series}
          />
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
